import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { draftToAtlas } from '../../../src/formats/maps/map-draft';
import { readFile, readText } from '../../../src/formats/read';
import { makeTextMapper } from '../../../src/formats/maps/text-mapper';
import { guessTerrain } from '../../../src/formats/maps/map-words';
import { drawPath, painted, unpaintedLand } from '../../../src/world/editing';
import { keyToHex } from '../../../src/hex/hex';
import { cellToLabel, hexToCell } from '../../../src/hex/numbering';
import { PATH_KINDS, SITE_KINDS, TERRAINS } from '../../../src/world/land';
import { blankAtlas, generate, MAP_CLIMATES } from '../../../src/world/generator/generate';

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
      fc.constantFrom(...Object.keys(MAP_CLIMATES)),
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

const input = (name: string) => readFileSync(`tests/fixtures/inputs/${name}`, 'utf8');
const terrainsIn = (text: string) =>
  Object.values(draftToAtlas(readText(text).map).lands).map((land) => land.unpainted ?? land.terrain);

test('Text Mapper text needs no known terrain, and may have capitals', () => {
  expect(terrainsIn(input('26-text-mapper-missed.txt'))).toEqual([true, true, true, true]);
  expect(readText(input('26-text-mapper-missed.txt'))).toMatchObject({ format: 'text-mapper', warnings: [] });
  for (const text of ['0101 Green Forest\n0102 Hill Town "Anby"', '0101 wald\n0102 sumpf'])
    expect(readText(text).format).toBe('text-mapper');
  expect(readText('0101 forest\nA shrine stands here.\n0102 hills\nGoats graze.').format).toBe('hex-key');
});

test('a word that every object has is an unknown terrain like any other', () => {
  expect(terrainsIn(input('42-object-words.txt'))).toEqual(['forest', 'hills', 'swamp', true]);
  expect(readText(input('42-object-words.txt')).warnings).toEqual(['Unknown terrain “constructor” in 1 hex']);
});

test('words are matched whole, and a hex is named by its first label', () => {
  expect(byLabel(draftToAtlas(readText(input('43-terrain-words.txt')).map), (land) => land)).toMatchObject({
    '0101': { terrain: 'tundra' },
    '0201': { terrain: 'coast', sites: [{ kind: 'tower', name: 'Gull Light' }] },
    '0202': { name: 'Anby' },
  });
  const phrases = [
    'Flat Snowfields',
    'street',
    'chill',
    'battlefield',
    'Flat Forest Mixed Heavy',
    'Grassy Hills',
    'swamp2',
  ];
  expect(phrases.map(guessTerrain)).toEqual([
    'tundra',
    undefined,
    undefined,
    undefined,
    'deep-forest',
    'hills',
    'swamp',
  ]);
});

test('Text Mapper can draw every word and path of the export, which reads back', () => {
  const inItsLibrary =
    'light-green green dark-green light-grey dark-grey white soil sand dust water ocean grass fields bushes forest hill forest-hill mountains swamp desert lake town castle tower trail river';
  let lands = Object.fromEntries(
    [...TERRAINS, undefined].map((terrain, q) => {
      const sites = SITE_KINDS.slice(q, q + 1).map((kind) => ({
        id: kind,
        name: 'A',
        kind,
        tier: 'landmark' as const,
        description: '',
        notes: '',
      }));
      return [`${q},0`, { ...(terrain ? painted(unpaintedLand(), terrain) : unpaintedLand()), sites }];
    }),
  );
  for (const kind of PATH_KINDS)
    lands = drawPath(lands, kind, [
      { q: 0, r: 0 },
      { q: 16, r: 0 },
    ]);
  const atlas = {
    lands,
    numbering: { pointy: false, shoved: 'even' as const, origin: [92, -4] as [number, number] },
  };
  const text = makeTextMapper(lands, atlas.numbering);
  const defined = [...text.matchAll(/id="(\S+)"|^(\S+) (?:path )?attributes /gm)].map(
    ([, id, word]) => id ?? word,
  );
  const drawn = text.split('\n').filter((line) => /^\d/.test(line));
  expect(drawn.filter((line) => !line.includes(' '))).toEqual([]);
  const words = drawn.flatMap((line) => line.replace(/ ".*/, '').split(' ').slice(1));
  expect(words.filter((word) => ![...inItsLibrary.split(' '), ...defined].includes(word))).toEqual([]);
  expect(text).toMatch(/^99\.00\.00-100\.00\.00 river$/m);
  const ground = ({ terrain, unpainted, paths, sites }) => [unpainted ?? terrain, paths, sites[0]?.kind];
  expect(byLabel(draftToAtlas(readText(text).map), ground)).toEqual(byLabel(atlas, ground));
});

test('Worldographer: notes are the GM’s and open a scene, and deeper levels are left out', () => {
  const page = (text: string) =>
    `<notetext><![CDATA[<html dir="ltr"><head></head><body>${text}</body></html>]]></notetext>`;
  const { map, warnings } =
    readText(`<map type="WORLD" hexOrientation="COLUMNS"><terrainmap>Hills\t0</terrainmap>
<tiles viewLevel="WORLD" tilesWide="1" tilesHigh="3"><tilerow>\n0\n0\n0\n</tilerow></tiles><features>
<feature type="Castle" uuid="a" isWorld="true"><location viewLevel="WORLD" x="150" y="150"/><label>Owl Keep</label></feature>
<feature type="Town" isWorld="true"><location viewLevel="KINGDOM" x="150" y="450"/></feature>
<feature type="Town" isWorld="false"><location viewLevel="WORLD" x="150" y="450"/></feature></features><notes>
<note viewLevel="WORLD" x="150" y="150" parent="a" title="Garrison">${page('<p>Six &amp; a dog.</p><p>Asleep.</p>')}</note>
<note viewLevel="WORLD" x="150" y="450" parent="null" title="Wolf Cave">${page('Wolves.')}</note>
<note title="Ford">${page('Wet.')}<location viewLevel="WORLD" x="150" y="750"/></note>
<note viewLevel="KINGDOM" x="150" y="750" title="Inn">${page('Beer.')}</note></notes></map>`);
  expect(map.hexes.map(({ sites }) => sites)).toMatchObject([
    [{ name: 'Owl Keep', description: '', notes: '**Garrison**\n\nSix & a dog.\n\nAsleep.' }],
    [{ name: 'Wolf Cave', kind: 'cave', tier: 'secret', opens: 'first', notes: 'Wolves.' }],
    [{ name: 'Ford', notes: 'Wet.' }],
  ]);
  expect(warnings.join()).toContain('leaves out 3');
});
