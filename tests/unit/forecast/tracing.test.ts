import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleJourney } from '../../../src/content/sample';
import { Tracing } from '../../../src/forecast/tracing';
import { offsetsWithin } from '../../../src/hex/hex';
import { addSightings, BLANK_CHART } from '../../../src/world/chart';

const { lands } = sampleJourney('hit-dice').world;
const hex = fc.constantFrom(...offsetsWithin(1).slice(0, 3));
const glance = fc.record({
  lesson: fc.constant('seen'),
  hex,
  radius: fc.constantFrom(1, 3),
  only: fc.constantFrom(undefined, 'forest'),
});
const other = fc.record({
  lesson: fc.constantFrom('seen', 'visited', 'explored', 'way-found'),
  hex,
  drawnAt: fc.option(hex, { nil: undefined }),
});

test('a trip’s map is the one that drawing every sighting gives', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(glance, glance, other), { minLength: 1, maxLength: 12 }), (sightings) => {
      const tracing = new Tracing(BLANK_CHART, lands);
      for (const sighting of sightings) tracing.draw(sighting);
      const drawn = { ...tracing.chart, known: { ...tracing.chart.known } };
      expect(drawn).toEqual(addSightings(BLANK_CHART, lands, sightings));
    }),
    { numRuns: 60 },
  );
});
