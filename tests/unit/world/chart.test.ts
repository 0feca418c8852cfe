import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sampleJourney } from '../../../src/content/sample';
import { DIRECTIONS, hexToKey, keyToHex, neighbour, opposite } from '../../../src/hex/hex';
import { addSightings, BLANK_CHART, partyMap, type Sighting, stillHidden } from '../../../src/world/chart';
import { archiveChart } from '../../../src/world/chart-archive';
import { redrawSites } from '../../../src/world/chart-sites';
import { applyChartUndos, chartBeforeTurns, chartUndoOf } from '../../../src/world/chart-undo';
import { ORIGIN, uniformLands } from '../support/day';

const lands = uniformLands();
lands['0,1'].terrain = 'swamp';
lands['0,2'].terrain = 'desert';
lands['1,0'].sites.push({
  id: 'town',
  name: 'Town',
  kind: 'town',
  tier: 'landmark',
  notes: '',
  description: '',
});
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

test('a chart undo restores the chart exactly', () => {
  const found = addSightings(lost, lands, [{ lesson: 'way-found' }]);
  expect(applyChartUndos(found, [chartUndoOf(home, lost), chartUndoOf(lost, found)])).toEqual(home);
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

describe('a site that the GM hides', () => {
  const HEX = { q: 0, r: 3 };
  const cave = {
    id: 'cave',
    name: 'Cave',
    kind: 'cave',
    tier: 'landmark',
    notes: '',
    description: '',
  } as const;
  const withSites = (...sites) => ({ ...lands, '0,3': { ...lands['0,3'], sites } });
  const open = withSites(cave);
  const hidden = withSites({ ...cave, tier: 'hidden', notes: '', name: 'SECRET', description: 'SECRET' });
  const seen: Sighting = { lesson: 'seen', hex: HEX };
  const after = (...sightings: Sighting[]) => addSightings(home, open, sightings);
  const sketched = after({ ...seen, drawnAt: { q: 0, r: -3 } });

  test.each([
    ['loose', after(seen)],
    ['archived', archiveChart(after(seen))],
    [
      'archived, and drawn again since',
      addSightings(archiveChart(after(seen)), open, [{ ...seen, lesson: 'visited' }]),
    ],
    ['sketched elsewhere', sketched],
    ['sketched elsewhere and archived', archiveChart(sketched)],
  ])('leaves the chart where it is %s, and seeing the hex does not bring it back', (_, chart) => {
    expect(JSON.stringify(chart)).toContain('Cave');
    const redrawn = redrawSites(chart, open, hidden);
    expect(JSON.stringify([redrawn, addSightings(redrawn, hidden, [seen])])).not.toMatch(/cave|SECRET/);
  });

  test('is not brought back by undoing a turn, not even the one that found it', () => {
    for (const lesson of ['visited', 'explored'] as const) {
      const before = after(seen);
      const later = addSightings(before, open, [{ ...seen, lesson }]);
      const undone = chartBeforeTurns(redrawSites(later, open, hidden), [chartUndoOf(before, later)], hidden);
      expect(partyMap(undone)['0,3']).toEqual({ terrain: 'hills', paths: {}, sites: [] });
    }
  });

  test('stays once found, and follows a rename', () => {
    const renamed = withSites({ ...cave, tier: 'hidden', notes: '', name: 'Grotto', description: 'SECRET' });
    const chart = redrawSites(archiveChart(after({ ...seen, lesson: 'explored' })), open, renamed);
    expect(partyMap(chart)['0,3'].sites).toMatchObject([{ name: 'Grotto', description: '' }]);
    expect(partyMap(addSightings(chart, renamed, [seen]))['0,3'].sites).toMatchObject([{ name: 'Grotto' }]);
  });

  test('is not found for being named like a found one, or for lying in a hex explored earlier', () => {
    const twin = { ...cave, id: 'twin', tier: 'hidden', notes: '', description: 'SECRET' };
    const both = withSites(cave, twin);
    const chart = addSightings(redrawSites(after({ ...seen, lesson: 'explored' }), open, both), both, [seen]);
    expect(JSON.stringify(chart)).not.toContain('SECRET');
    expect(stillHidden(both['0,3'], partyMap(chart)['0,3'])).toEqual([twin]);
  });
});

test('a curse that has been lifted leaves the map when the party is next there', () => {
  const land = (details) => ({ '0,0': { ...lands['0,0'], details } });
  const hex = { q: 0, r: 0 };
  const cursed = addSightings(BLANK_CHART, land({ cursed: true, wild: true }), [
    { lesson: 'seen', hex, features: ['cursed', 'wild'] },
  ]);
  const after = (lesson) =>
    addSightings(cursed, land({ wild: true }), [{ lesson, hex }]).known['0,0'].features;
  expect([after('seen'), after('visited')]).toEqual([['cursed', 'wild'], ['wild']]);
});

test('a lost party draws a far landmark once, however it strays', () => {
  const spire = {
    id: 'spire',
    name: 'Spire',
    kind: 'tower',
    tier: 'landmark',
    description: '',
    visibleFrom: 9,
  };
  const tall = { ...lands, '3,0': { ...lands['3,0'], sites: [spire] } };
  const visits = [20, 22].map((q) => ({ lesson: 'visited', hex: { q: 0, r: 0 }, drawnAt: { q, r: 0 } }));
  expect(Object.keys(addSightings(BLANK_CHART, tall, visits).sketched)).toEqual(['20,0', '23,0', '22,0']);
});
