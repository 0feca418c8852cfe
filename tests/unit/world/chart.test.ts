import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleJourney } from '../../../src/content/sample';
import { DIRECTIONS, hexToKey, keyToHex, neighbour, opposite } from '../../../src/hex/hex';
import { addSightings, BLANK_CHART, partyMap } from '../../../src/world/chart';
import { erase, erasureOf } from '../../../src/world/erasure';
import { ORIGIN, uniformLands } from '../support/day';

const lands = uniformLands();
lands['0,1'].terrain = 'swamp';
lands['0,2'].terrain = 'desert';
lands['1,0'].sites.push({ id: 'town', name: 'Town', kind: 'town', hidden: false, description: '' });
const home = addSightings(BLANK_CHART, lands, [{ lesson: 'seen', hex: ORIGIN, radius: 1 }]);
// It believes that it went north, and went south.
const astray = { hex: { q: 0, r: 1 }, drawnAt: { q: 0, r: -1 } };
const lost = addSightings(home, lands, [
  { lesson: 'visited', ...astray },
  { lesson: 'seen', radius: 1, ...astray },
]);

test('a lost party sketches where it believes it is, never over what it knows', () => {
  const map = partyMap(lost);
  expect([map['0,-1'].terrain, map['0,-1'].visited, map['0,0'].terrain, map['0,2']]).toEqual([
    'hills',
    true,
    'hills',
    undefined,
  ]);
  expect(map['0,-2']).toEqual({ terrain: 'hills', paths: {}, sites: [] });
});

test('a known town is not drawn a second time', () => {
  expect(Object.values(partyMap(lost)).flatMap(({ sites }) => sites)).toHaveLength(1);
});

test('finding the way moves the sketches to their true places', () => {
  const map = partyMap(addSightings(lost, lands, [{ lesson: 'way-found' }]));
  expect([map['0,-2'], map['0,-1'].visited, map['0,1'].visited, map['0,2'].terrain]).toEqual([
    undefined,
    undefined,
    true,
    'desert',
  ]);
});

test('an erasure restores the chart exactly', () => {
  const found = addSightings(lost, lands, [{ lesson: 'way-found' }]);
  expect(erase(erase(found, erasureOf(lost, found)), erasureOf(home, lost))).toEqual(home);
});

test('however a party strays, every path on its map meets its other half', () => {
  const sample = sampleJourney();
  const start = addSightings(BLANK_CHART, sample.world.lands, sample.lore);
  const direction = fc.constantFrom(...DIRECTIONS);
  fc.assert(
    fc.property(fc.array(fc.tuple(direction, direction), { maxLength: 6 }), (steps) => {
      let [hex, drawnAt] = [ORIGIN, ORIGIN];
      const sightings = steps.map(([meant, taken]) => ({
        lesson: 'seen',
        radius: 1,
        hex: (hex = neighbour(hex, taken)),
        drawnAt: (drawnAt = neighbour(drawnAt, meant)),
      }));
      const map = partyMap(addSightings(start, sample.world.lands, sightings));
      for (const [key, { paths }] of Object.entries(map)) {
        for (const [kind, sides] of Object.entries(paths)) {
          for (const side of sides) {
            const next = map[hexToKey(neighbour(keyToHex(key), side))];
            if (next) expect(next.paths[kind]).toContain(opposite(side));
          }
        }
      }
    }),
  );
});
