import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plotCourse } from '../../../src/engine/travel/course';
import { RouteBook } from '../../../src/forecast/route-book';
import { hexToKey, offsetsWithin } from '../../../src/hex/hex';
import { BLANK_CHART, drawnAt } from '../../../src/world/chart';

const GRID = 5;
const HOME = { q: 0, r: 0 };

const knownHex = fc.record({
  terrain: fc.constantFrom('plains', 'lake'),
  paths: fc.constantFrom({}, { road: [0, 3] }, { road: [1, 4] }),
  sites: fc.constant([]),
});
const question = fc.record({
  redrawn: fc.option(fc.tuple(fc.constantFrom(...offsetsWithin(1)), knownHex)),
  within: fc.constantFrom(HOME, { q: 1, r: 0 }),
  course: fc.constantFrom({ heading: 0 }, { destination: { q: 0, r: -2 } }, { destination: { q: 2, r: -1 } }),
  reach: fc.constantFrom(undefined, 9),
});

test('a kept route is the one that a fresh search gives, however the chart and the orders change', () => {
  fc.assert(
    fc.property(fc.array(question, { minLength: 30, maxLength: 30 }), (questions) => {
      const [book, chart] = [new RouteBook(), { ...BLANK_CHART, known: {} }];
      for (const { redrawn, within, course, reach } of questions) {
        if (redrawn) chart.known[hexToKey(redrawn[0])] = redrawn[1];
        const terms = [{ hex: HOME, within }, { course, values: { travel: 'foot' } }, GRID, reach] as const;
        expect(book.plot(chart, ...terms)).toEqual(plotCourse((hex) => drawnAt(chart, hex), ...terms));
      }
    }),
    { numRuns: 20 },
  );
});

test('a like chart is not searched again', () => {
  const book = new RouteBook();
  const plot = () =>
    book.plot(
      { ...BLANK_CHART, known: { '0,0': { terrain: 'plains', paths: {}, sites: [] } } },
      { hex: HOME, within: HOME },
      { course: { destination: { q: 0, r: -2 } }, values: {} },
      GRID,
    );
  expect(plot()).toBe(plot());
});
