import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { gzipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import { LEFT_OUT } from '../../../src/formats/format';
import { readFile, readSource, readText } from '../../../src/formats/read';
import { openFile } from '../../../src/formats/source';
import { date, workbook, workbookParts, type Written, zipOf } from '../support/workbook';

const input = (name: string) => readFileSync(new URL(`../../fixtures/inputs/${name}`, import.meta.url));
const starting = (hex: string) => Buffer.concat([Buffer.from(hex, 'hex'), Buffer.alloc(600)]);
const cellsOf = async (rows: Written[][]) =>
  (await openFile(workbook({ Fen: rows }), 'a.xlsx')).sheets[0].rows;
const read = (rows: Written[][]) => readFile(workbook({ Fen: rows }), 'a.xlsx');
const FEN = [
  ['d4', 'Encounter'],
  ['1-3', 'Eels'],
  [4, 'A hag'],
];

describe('a file that is not read', () => {
  test.each<[RegExp, string | Uint8Array]>([
    [/Tiled map.*Map image/, input('20-xml-map.tmx')],
    [/YAML.*CSV/, input('22-yaml.yml')],
    [/prose or notes.*number/, input('23-not-a-table.md')],
    [/map\. Only Text Mapper and Worldographer.*image/, input('24-json-refusal.map')],
    [/Tiled map/, '{"tiledversion": "1.10", "layers": []}'],
    [/character or creature.*stat block/, '{"name": "Wren", "system": {"abilities": {}}}'],
    [/calendar.*Dates/, '{"static": {"months": [{"name": "Thaw"}]}}'],
    [/JSON of a kind/, '[\n"Elk",\n"Boar",\n"Hare"\n]'],
    [/hexfare simulate/, '{"rules": "red-hack", "land": {"terrain": "hills"}}'],
    [/backup.*Restore a campaign/, '{"file": "Hexfare backup", "format": 2}'],
    [/backup.*Restore a campaign/, zipOf({ 'campaign.json': '{}' })],
    [/XML of a kind/, '<?xml version="1.0"?>\n<rss>\n<item>Elk</item>\n<item>Boar</item>\n</rss>'],
    [/image.*Map image/, '<svg xmlns="http://www.w3.org/2000/svg">\n<text>0101</text>\n</svg>'],
    [/image.*Map image/, starting('89504e470d0a1a0a')],
    [/image.*Map image/, starting('ffd8ffe000104a464946')],
    [/PDF.*paste/, '%PDF-1.4\n1 0 obj\n2 0 obj\n3 0 obj'],
    [/RTF.*paste/, '{\\rtf1\\ansi\n1 Elk\\par\n2 Boar\\par}'],
    [/Word document.*paste/, zipOf({ 'word/document.xml': '<w/>' })],
    [/\.ods.*\.xlsx/, zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' })],
    [/old Excel.*\.xlsx/, starting('d0cf11e0a1b11ae1')],
    [/ZIP archive\. Unpack/, zipOf({ 'fen.csv': '1,Elk' })],
    [/program’s own/, starting('47435046')],
    [/empty/, ''],
    [/empty/, ' \r\n\t\r\n'],
    [/empty/, workbook({ Sheet1: [] })],
    [/damaged/, workbook({ Fen: FEN }).slice(0, 300)],
    [/damaged/, zipOf({ 'xl/workbook.xml': '<' })],
  ])('case %# is told %s', async (words, file) => {
    await expect(readFile(typeof file === 'string' ? strToU8(file) : file, 'a')).rejects.toThrow(words);
  });

  test('can be read as what the GM says it is', () => {
    const text = input('23-not-a-table.md').toString();
    expect(readText(text, 'Notes', { format: 'list' }).tables).not.toEqual([]);
  });
});

describe('a workbook', () => {
  test('has its cells as they are shown', async () => {
    const row = [{ value: 308, pattern: '0000' }, { value: 3.1, pattern: '00.00' }, 0.1 + 0.2, 'a & b'];
    expect(
      await cellsOf([[], [...row, { value: 7, formula: '3+4' }, { value: 0.25, pattern: '0%' }]]),
    ).toEqual([
      ['', '', '', '', '', ''],
      ['0308', '03.10', '0.3', 'a & b', '7', '25%'],
    ]);
  });

  test('names a formula that has no value', async () => {
    await expect(read([[1, { formula: 'A1+1' }]])).rejects.toThrow('Cell B1 of the sheet “Fen”');
  });

  test.each([
    ['month first', [date(2026, 1, 2), 3, date(2026, 4, 6)], '1-2 3 4-6'],
    ['day first', [date(2026, 2, 1, 'dd/mm/yyyy'), date(2026, 6, 3, 'dd/mm/yyyy')], '1-2 3-6'],
    ['as a month and a year', [date(1940, 1, 1, 'mmm-yy'), '41-00'], '1-40 41-00'],
    ['past twelve', [date(2026, 1, 10), date(2026, 11, 20)], '1-10 11-20'],
  ])('reads back ranges that became dates, %s', async (_, cells, ranges) => {
    const rows = await cellsOf([['Roll'], ...cells.map((cell) => [cell])]);
    expect(rows.slice(1).join(' ')).toBe(ranges);
  });

  test('names a date that does not fit the ranges around it, and leaves a true date alone', async () => {
    await expect(read([['d12'], [1], [date(2026, 5, 9)], [12]])).rejects.toThrow(/Cell A3.*“Fen”.*9-May/);
    const played = [['Played'], [date(2026, 1, 2)], [date(2026, 1, 9)]];
    expect(await cellsOf(played)).toEqual([['Played'], ['2-Jan'], ['9-Jan']]);
  });

  const MIXED = workbook({
    About: [['Made for the Thursday game, and not to be shown to the players.']],
    Fen: FEN,
    Map: [['0101 forest'], ['0102 swamp'], ['0201 hills']],
    Moor: FEN,
  });

  test('gives each sheet to its own format, and says which it left out', async () => {
    const { tables, map, warnings } = await readFile(MIXED, 'Marches.xlsx');
    expect(tables.map(({ entries }) => entries.length)).toEqual([2, 2]);
    expect(map.hexes).toHaveLength(3);
    expect(warnings).toEqual([expect.stringMatching(/“About”: left out/)]);
  });

  test('makes no table of a sheet that tells of the others, unless the GM says to', async () => {
    const file = workbook({
      'Read me': [['Exported on Monday'], ['Ask Sam first'], ['Do not edit']],
      Fen: FEN,
    });
    expect((await readFile(file, 'a.xlsx')).tables).toHaveLength(1);
    expect((await readFile(file, 'a.xlsx', { sheets: { 0: 'spreadsheet' } })).tables).toHaveLength(2);
  });

  test('has no empty margin', async () => {
    expect(await cellsOf([['', '', 'Hex']])).toEqual([['Hex']]);
  });

  test('leaves out the sheets that the GM says to', async () => {
    const source = await openFile(MIXED, 'Marches.xlsx');
    const read = readSource(source, { sheets: { 0: LEFT_OUT, 2: LEFT_OUT, 3: LEFT_OUT } });
    expect(read).toMatchObject({ tables: [{}], map: null, warnings: [] });
  });

  test('gives back any words and whole numbers', async () => {
    const cell = fc.oneof(fc.stringMatching(/^[a-zé<&"]([a-z ,;]*[a-z])?$/), fc.nat(1e9));
    const rows = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(rows, async (all) => {
        expect(await cellsOf(all)).toEqual(all.map((row) => row.map(String)));
      }),
    );
  });

  test('is read or refused, whatever is cut from it', async () => {
    const parts = workbookParts({ Fen: [...FEN, [date(2026, 5, 6), { value: 1, formula: 'A3' }]] });
    const scraps = fc.constantFrom('', '"', '<', '-1', '9999999999', '1e999', ';;;;;', '[', '__proto__');
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(parts)),
        fc.nat(700),
        fc.nat(9),
        scraps,
        async (name, at, cut, scrap) => {
          const file = zipOf({
            ...parts,
            [name]: parts[name].slice(0, at) + scrap + parts[name].slice(at + cut),
          });
          const error = await readFile(file, 'a.xlsx').then(
            () => new Refusal(''),
            (thrown) => thrown,
          );
          expect(error).toBeInstanceOf(Refusal);
        },
      ),
    );
  });
});

describe('the limits', () => {
  const bomb = () => zipOf({ ...workbookParts({ Fen: FEN }), 'xl/sharedStrings.xml': ' '.repeat(21e6) });

  test('hold for a workbook unpacked, whatever size it claims', async () => {
    await expect(readFile(bomb(), 'a.xlsx')).rejects.toThrow('unpacks to more than 20 MB');
    const lying = Buffer.from(bomb());
    const size = Buffer.from(Uint32Array.of(21e6).buffer);
    for (let at = lying.indexOf(size); at >= 0; at = lying.indexOf(size)) lying.writeUInt32LE(10, at);
    await expect(readFile(lying, 'a.xlsx')).rejects.toThrow('unpacks to more than 20 MB');
  });

  test('hold for a sheet with one far cell', async () => {
    const parts = workbookParts({ Fen: FEN });
    parts['xl/worksheets/sheet0.xml'] = parts['xl/worksheets/sheet0.xml'].replace('"B3"', '"XFD99999"');
    await expect(readFile(zipOf(parts), 'a.xlsx')).rejects.toThrow('reaches to cell XFD99999');
  });

  test('are not passed by a formula over a whole sheet, or one that shares another’s', async () => {
    const parts = workbookParts({
      Fen: [
        [
          { value: 1, formula: 'B1' },
          { value: 2, formula: 'C1' },
        ],
      ],
    });
    parts['xl/worksheets/sheet0.xml'] = parts['xl/worksheets/sheet0.xml']
      .replace('<f>', '<f t="array" ref="A1:XFD1048576">')
      .replace('<f>C1</f>', '<f t="shared" si="0"/>');
    expect((await openFile(zipOf(parts), 'a.xlsx')).sheets[0].rows).toEqual([['1', '2']]);
  });

  test('let a compressed table through', async () => {
    expect((await readFile(gzipSync(strToU8('1,Elk\n2,Boar')), 'a.gz')).tables).toHaveLength(1);
  });
});
