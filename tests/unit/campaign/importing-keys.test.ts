import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importKey } from '../../../src/campaign/moves/importing-keys';
import { replaceMap } from '../../../src/campaign/moves/replacing-maps';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { isolated } from '../../../src/engine/text/words';
import { makeKeyCsv, makeKeyMarkdown } from '../../../src/formats/key-files';
import { type KeyChoices, type KeyedWorld, mergeKey } from '../../../src/formats/keys/merge';
import { readText } from '../../../src/formats/read';
import { hexToKey } from '../../../src/hex/hex';
import { cellToHex, hexToLabel, labelToCell, type Numbering } from '../../../src/hex/numbering';
import { painted, unpaintedLand } from '../../../src/world/editing';
import { keyedHexes } from '../../../src/world/gazetteer';
import { blankAtlas } from '../../../src/world/generator/generate';
import { openingOf } from '../../../src/world/key';
import { type Land, OPENINGS, type Site, SITE_KINDS, TERRAINS, TIERS } from '../../../src/world/land';
import { calmRandom } from '../support/random';
import { sampleRecord, seatTable } from '../support/table';

const numbering: Numbering = { pointy: false, shoved: 'even', origin: [1, 1] };
const EMPTY: KeyedWorld = { lands: {}, numbering, regions: [], terrains: [] };
const keyIn = (text: string) => readText(text).map;
const landAt = (world: KeyedWorld, label: string) =>
  world.lands[hexToKey(cellToHex(world.numbering, labelToCell(label)))];
let ids = 0;
const merge = (world: KeyedWorld, text: string, choices: KeyChoices = {}) =>
  mergeKey(world, keyIn(text), choices, () => `id${ids++}`);

const MILL: Site = {
  id: 'm',
  name: 'Old Mill',
  kind: 'ruin',
  tier: 'hidden',
  description: 'It turns.',
  notes: 'Rats.',
};
const HOME: Land = { ...painted(unpaintedLand(), 'hills'), danger: 3, paths: { road: [1] }, sites: [MILL] };
const MINE = { ...EMPTY, lands: { '0,0': HOME } };

test('an entry is a secret that opens a scene, with its kind from whole words of its name', () => {
  const { world } = merge(EMPTY, '0101 Gull Lighthouse. Dark.\n0102 The Keeper’s House. Shut.');
  expect(landAt(world, '0101').sites).toMatchObject([
    {
      name: 'Gull Lighthouse',
      kind: 'tower',
      tier: 'secret',
      opens: 'first',
      description: '',
      notes: 'Dark.',
    },
  ]);
  expect(landAt(world, '0102')).toMatchObject({ unpainted: true, sites: [{ kind: 'other' }] });
});

test('what is the GM’s stays unless they take the file’s, and what the key does not mention stays anyway', () => {
  const text = '0101 OLD MILL (Swamp). Bats.\n0101 Well. Dry.\n0102 Ford. Wet.';
  const kept = merge(MINE, text);
  expect(kept).toMatchObject({ added: ['0102'], clashes: [{ label: '0101' }] });
  expect(kept.clashes[0].clashes.map(({ mine, theirs }) => `${mine}/${theirs}`)).toEqual([
    'hills/swamp',
    'Rats./Bats.',
  ]);
  expect(kept.world.lands['0,0']).toMatchObject({ ...HOME, sites: [MILL, { name: 'Well' }] });
  const taken = merge(MINE, text, { overwrites: new Set(['0101']), onlyOnMap: true });
  expect(Object.values(taken.world.lands)).toMatchObject([
    { ...HOME, terrain: 'swamp', sites: [{ ...MILL, notes: 'Bats.' }, { name: 'Well' }] },
  ]);
});

test('a key that is imported again changes nothing, however it was marked, and can be marked then', () => {
  const text = '0101 Mill (Hills). Bats.\n0101 Mill. Rats.\n0102 A hag keeps eels here.\n0103 Ford';
  const some = fc.subarray(['0101/0', '0101/1', '0102/0', '0103/0']).map((each) => new Set(each));
  const texts = ({ lands }: KeyedWorld) =>
    Object.values(lands).flatMap(({ sites }) => sites.map(({ id: _id, opens: _opens, ...site }) => site));
  fc.assert(
    fc.property(fc.record({ landmarks: some, aloud: some }), (marks) => {
      const { world } = merge(EMPTY, text, marks);
      for (const again of [{}, marks, { overwrites: new Set(['0101', '0102']) }])
        expect(merge(world, text, again)).toMatchObject({ changed: [], clashes: [] });
      expect(texts(merge(merge(EMPTY, text).world, text, marks).world)).toEqual(texts(world));
    }),
    { seed: 15 },
  );
});

test('making all landmarks does not reveal what the GM has hidden, unless they take the file’s', () => {
  const tierAfter = (overwrites: string[]) =>
    merge(MINE, '0101 Old Mill. Rats.', { landmarks: new Set(['0101/0']), overwrites: new Set(overwrites) })
      .world.lands['0,0'].sites[0].tier;
  expect([tierAfter([]), tierAfter(['0101'])]).toEqual(['hidden', 'landmark']);
});

test('a landmark with no name is not named by text that is the GM’s', () => {
  const named = (choices: KeyChoices) =>
    landAt(merge(EMPTY, '0101 The miller is a werewolf.', choices).world, '0101').sites[0].name;
  expect(named({})).toBe('The miller is a werewolf');
  expect(named({ landmarks: new Set(['0101/0']) })).toBe('Unnamed place');
});

test('a terrain is the GM’s own by its name, or is corrected, whatever its word', () => {
  const moor = { id: 'o', name: 'Moor', base: 'hills', colour: '#8a8a8e', glyph: 'fog' } as const;
  const text = 'Hex,Terrain\n0101,moor\n0102,constructor\n0103,forest\n0104,__proto__';
  const paints = new Map([['forest', 'jungle'] as const, ['__proto__', 'lake'] as const]);
  expect(Object.values(merge({ ...EMPTY, terrains: [moor] }, text, { paints }).world.lands)).toMatchObject([
    { terrain: 'hills', own: 'o' },
    { unpainted: true },
    { terrain: 'jungle' },
    { terrain: 'lake' },
  ]);
});

test('the key’s own files read back unchanged, into its campaign and into another', () => {
  const piece = fc.constantFrom(
    ...'\\*_`[]()<>#|~&!=+-@.:;\'", \n\t1aéש',
    '://',
    'www.',
    '&amp;',
    '<b>',
    '\n\n',
    '\n0101 forest\n',
    '\n## 0102 A\n',
    '\n- Tier: landmark',
    '[[a]]',
    '\n```\n',
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  const name = text.map((typed) => isolated(typed.replace(/\s+/g, ' ').trim().slice(0, 50).trim() || 'A'));
  const site = fc.record(
    {
      name,
      kind: fc.constantFrom(...SITE_KINDS),
      tier: fc.constantFrom(...TIERS),
      description: text,
      notes: text,
      opens: fc.constantFrom(...OPENINGS),
      visibleFrom: fc.integer({ min: 1, max: 12 }),
    },
    { requiredKeys: ['name', 'kind', 'tier', 'description', 'notes'] },
  );
  const line = fc.integer({ min: -3, max: 110 });
  const hex = fc.record({
    cell: fc.tuple(line, line),
    paint: fc.constantFrom(...TERRAINS, 0, 1, 0, 1, undefined),
    name: fc.option(name, { nil: undefined, freq: 2 }),
    region: fc.constantFrom('r', 's', undefined),
    sites: fc.array(site, { maxLength: 3 }),
  });
  const keyOf = (world: KeyedWorld) =>
    keyedHexes(world).map(({ cell, land }) => ({
      cell,
      name: land.name,
      terrain: land.unpainted ?? land.terrain,
      own: world.terrains.filter(({ id }) => id === land.own).map(({ id: _id, ...own }) => own),
      region: world.regions.find(({ id }) => id === land.region)?.name,
      sites: land.sites.map((each) => ({ ...each, id: '', opens: openingOf(each) })),
    }));
  fc.assert(
    fc.property(fc.array(hex, { minLength: 1, maxLength: 4 }), name, name, (hexes, region, terrain) => {
      const world: KeyedWorld = {
        numbering,
        lands: {},
        regions: [
          { id: 'r', name: region },
          { id: 's', name: 'The Weald' },
        ],
        terrains: [
          { id: 'a', name: terrain, base: 'barrens', colour: '#8a8a8e', glyph: 'fog' },
          { id: 'b', name: 'Forest', base: 'swamp', colour: '#112233', glyph: 'reed' },
        ],
      };
      for (const { cell, paint, sites, ...more } of hexes) {
        const land = {
          ...unpaintedLand(),
          ...more,
          sites: sites.map((each) => ({ ...each, id: `s${ids++}` })),
        };
        world.lands[hexToKey(cellToHex(numbering, cell))] =
          paint === undefined
            ? land
            : painted(land, typeof paint === 'number' ? world.terrains[paint] : paint);
      }
      fc.pre(keyedHexes(world).length > 0);
      for (const file of [makeKeyCsv(world), makeKeyMarkdown('The March', world)]) {
        expect(readText(file).warnings).toEqual([]);
        expect(merge(world, file)).toMatchObject({ changed: [], clashes: [] });
        expect(keyOf(merge(EMPTY, file).world)).toEqual(keyOf(world));
      }
    }),
    { seed: 15, numRuns: 200 },
  );
});

test('a merge tells the players nothing, keeps the party and what it knows, and is one Undo', async () => {
  const { referee } = await seatTable([], calmRandom(), sampleRecord());
  const [history, before] = [new WorldHistory(), referee.game.record];
  const here = hexToLabel(before.world.numbering, before.turn.start.position);
  const key = keyIn(
    `Hex,Name,Region,Notes\n${here},Zargon’s Lair,Zargonia,Zargon sleeps.\n9090,Far Ford,,Wet.`,
  );
  await referee.play(history.record('Import key', importKey(key)));
  const after = referee.game.record;
  expect(landAt(after.world, here).sites.at(-1).name).toBe('Zargon’s Lair');
  expect(JSON.stringify(referee.view)).not.toContain('Zargon');
  expect([after.turn.start, after.party.chart]).toEqual([before.turn.start, before.party.chart]);
  await referee.play(history.record('Import key', importKey(key)));
  expect(referee.game.record.world).toBe(after.world);
  await referee.play(history.undo);
  expect(referee.game.record.world).toEqual(before.world);
});

test('on a blank map a key makes one, with the party in its town, and Undo gives the blank back', async () => {
  const { referee } = await seatTable([], calmRandom(), sampleRecord());
  await referee.play(replaceMap(blankAtlas('small'), 0));
  const [history, before] = [new WorldHistory(), referee.game.record];
  const key = keyIn('Hex,Terrain,Name,Region\n2101,hills,Eel Village,Weald\n2304,swamp,Ford,');
  await referee.play(history.record('Import key', importKey(key)));
  const { world, turn } = referee.game.record;
  expect(Object.keys(world.lands)).toHaveLength(12);
  expect(hexToLabel(world.numbering, turn.start.position)).toBe('2101');
  expect(JSON.stringify(referee.view)).not.toContain('Eel');
  await referee.play(history.undo);
  expect(referee.game.record.world).toEqual(before.world);
});
