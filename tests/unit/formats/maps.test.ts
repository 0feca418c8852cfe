import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { draftToAtlas } from '../../../src/formats/maps/map-draft';
import { readFile, readText } from '../../../src/formats/read';
import { makeTextMapper } from '../../../src/formats/maps/text-mapper';
import { keyToHex } from '../../../src/hex/hex';
import { cellToLabel, hexToCell } from '../../../src/hex/numbering';
import { SITE_KINDS } from '../../../src/world/land';
import { blankAtlas, CLIMATES, generate } from '../../../src/world/generator/generate';

const byLabel = ({ lands, numbering }, part) =>
  Object.fromEntries(
    Object.entries(lands).map(([key, land]) => [
      cellToLabel(hexToCell(numbering, keyToHex(key))),
      part(land),
    ]),
  );

test('Text Mapper: the GM names an unknown terrain, and includes are not fetched', () => {
  const { map, warnings } = readText(
    'include other.txt\n0101 green forest\n0102 mushrooms\n0103 grass town "Eelby"\n0101-0103 road',
  );
  expect(warnings.join()).toMatch(/Unknown terrain “mushrooms”.*not fetched/);
  const ground = ({ terrain, unpainted, paths }) => [unpainted ?? terrain, paths.road?.length];
  expect(byLabel(draftToAtlas(map), ground)['0102']).toEqual([true, 2]);
  const atlas = draftToAtlas(map, new Map([['mushrooms', 'swamp']]));
  expect(byLabel(atlas, ground)).toEqual({
    '0101': ['forest', 1],
    '0102': ['swamp', 2],
    '0103': ['plains', 1],
  });
  expect(atlas.lands['0,0'].sites).toMatchObject([{ name: 'Eelby', kind: 'town' }]);
});

test('a site with no label is not named by its hex’s number', () => {
  expect(readText('0907 grass thorp').map.hexes[0].sites[0].name).toBe('Thorp');
});

test('a map written as Text Mapper text reads back the same', () => {
  const ground = ({ terrain, sites, paths }) => [
    terrain,
    sites.map(({ name, kind, tier }) => [name, kind, tier === 'hidden']),
    Object.entries(paths)
      .map(([kind, sides]) => `${kind} ${sides.toSorted()}`)
      .toSorted(),
  ];
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(...Object.keys(CLIMATES)),
      fc.boolean(),
      (seed, climate, pointy) => {
        const { lands, numbering } = generate({ seed, climate, size: 'small' });
        const atlas = { lands, numbering: { ...numbering, pointy } };
        const { map } = readText(makeTextMapper(lands, atlas.numbering));
        expect(byLabel(draftToAtlas(map), ground)).toEqual(byLabel(atlas, ground));
      },
    ),
    { numRuns: 20 },
  );
});

function textOf(home) {
  const { lands, numbering } = blankAtlas('small');
  return makeTextMapper({ '0,0': { ...lands['0,0'], ...home } }, numbering);
}
const homeIn = (text: string) => draftToAtlas(readText(text).map).lands['0,0'];

test('every site of a hex reads back with its name, its text and its secrecy', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('"A" <b>|\n0101 town', ' \u2028', 'Cave'),
  );
  const site = fc.record({
    name: text,
    kind: fc.constantFrom(...SITE_KINDS),
    tier: fc.constantFrom('landmark', 'hidden', 'secret'),
    notes: fc.constant(''),
    description: text,
  });
  fc.assert(
    fc.property(fc.array(site, { minLength: 1, maxLength: 4 }), (sites) => {
      const home = homeIn(textOf({ name: 'The Fen', sites }));
      expect(home).toMatchObject({ name: 'The Fen', sites });
      expect(new Set(home.sites.map(({ id }) => id)).size).toBe(sites.length);
    }),
  );
});

test('a site that is edited in Text Mapper stays hidden, and a damaged comment is refused', () => {
  const text = textOf({
    sites: [{ name: 'Owl Keep', kind: 'ruin', tier: 'hidden', notes: '', description: '' }],
  });
  expect(homeIn(text.replace('ruin "Owl Keep"', 'tower "Owlery"')).sites).toMatchObject([
    { name: 'Owlery', kind: 'tower', tier: 'hidden', notes: '' },
  ]);
  expect(homeIn(text.replace(' ruin "Owl Keep"', '')).sites).toEqual([]);
  expect(() => readText(text.replace('"tier":"hidden",', ''))).toThrow(/# hexfare 1007.*is damaged/);
});

test('a hex with two sites on its line has both', () => {
  expect(homeIn('0101 grass town tower "Eelby"')).toMatchObject({
    terrain: 'plains',
    sites: [{ name: 'Eelby', kind: 'town' }, { kind: 'tower' }],
  });
});

test('Worldographer: tiles by column, and features by position', async () => {
  const xml = `<?xml version='1.0' encoding='utf-16'?><map type="WORLD" hexOrientation="COLUMNS">
<terrainmap>Blank\t0\tClassic/Hills\t1\tWater Sea\t2</terrainmap>
<tiles tilesWide="2" tilesHigh="2"><tilerow>\n0\t1\n2\t1\n</tilerow><tilerow>\n1\t1\n1\t1\n</tilerow></tiles>
<features><feature type="Classic/Ruins" isGMOnly="true"><location x="375" y="600"/><label>Owl Keep</label></feature></features></map>`;
  const { map } = await readFile(gzipSync(Buffer.from(`\uFEFF${xml}`, 'utf16le').swap16()), 'fen.wxx');
  expect(byLabel(draftToAtlas(map), (land) => [land.unpainted ?? land.terrain, ...land.sites])).toMatchObject(
    {
      '0101': [true],
      '0102': ['ocean'],
      '0201': ['hills'],
      '0202': ['hills', { name: 'Owl Keep', kind: 'ruin', tier: 'hidden', notes: '' }],
    },
  );
  expect(() => readText(xml.replace('tilesWide="2"', 'tilesWide="60000"'))).toThrow('the most is 100000');
});
