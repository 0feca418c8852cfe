import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import type { Hints } from '../../../src/formats/format';
import { HEX_KEY } from '../../../src/formats/keys';
import { hexToReport } from '../../../src/formats/maps/hex-report';
import { readText } from '../../../src/formats/read';
import { cellToLabel } from '../../../src/hex/numbering';

const input = (name: string) => readFileSync(`tests/fixtures/inputs/${name}`, 'utf8');
const isKey = (text: string) => HEX_KEY.claims({ name: '', text });
const entriesIn = (text: string, hints?: Hints) =>
  readText(text, '', hints).map.hexes.flatMap(({ entries }) => entries);

function lines({ map }: { map?: ReturnType<typeof readText>['map'] }): string[] {
  expect(map.isKey).toBe(true);
  return map.hexes.map((hex) => {
    const { label, terrain, name, text } = hexToReport(hex) as Record<string, string>;
    return [label, terrain, name, text].join('|');
  });
}
const read = (text: string, hints?: Hints) => lines(readText(text, '', hints));

describe('a key in prose', () => {
  test.each([
    '0308 Owl Tower. It leans.\n0410 Eel Fen. A hag.',
    '03.08 Owl Tower: It leans.\n\n04.10 Eel Fen: A hag.',
    '3,8 Owl Tower – It leans.\n4,10 Eel Fen – A hag.',
    '(3, 8) Owl Tower. It leans.\n(4, 10) Eel Fen. A hag.',
    '003008 Owl Tower. It leans.\n004010 Eel Fen. A hag.',
    'Hex 0308: Owl Tower\nIt leans.\n\nHex 0410: Eel Fen\nA hag.',
    'HEX C8 - Owl Tower. It leans.\nHEX D10 - Eel Fen. A hag.',
    '0308\nOwl Tower\nIt leans.\n0410\nEel Fen\nA hag.',
    '0308\tOwl Tower. It leans.\n0410\tEel Fen. A hag.',
    '[0308] Owl Tower—It leans.\n[0410] Eel Fen—A hag.',
    '- **0308 Owl Tower.** It leans.\n- **0410 Eel Fen.** A hag.',
    '**0308** *Owl Tower*: It leans.\n\n**0410.** *Eel Fen*: A hag.',
    '---\ntags: key\n---\n# Key\n## 0308: [[Owl Tower]]\n\nIt leans.\n\n---\n## North\n## 0410 - **Eel Fen**\nA hag.',
    '<html><h1>Key</h1><h3>0308 Owl Tower</h3><p>It leans.</p><h3>0410 Eel Fen</h3><p>A hag.</p>',
  ])('%j', (text) => {
    expect(read(text)).toEqual(['0308||Owl Tower|It leans.', '0410||Eel Fen|A hag.']);
    expect(readText(text)).toMatchObject({ tables: [], warnings: [] });
  });

  test.each([
    ['0308 (Hills) Owl Tower. It leans.', 'hills|Owl Tower|It leans.'],
    ['0308 Owl Tower [dense forest]. It leans.', 'deep-forest|Owl Tower|It leans.'],
    ['0308 Hills: Ruined mill. It leans.', 'hills|Ruined mill|It leans.'],
    ['## 0308 Owl Tower - Swamp\nIt leans.', 'swamp|Owl Tower|It leans.'],
    ['## 0308 Owl Tower\n- **Terrain:** Marsh\n\nIt leans.', 'swamp|Owl Tower|It leans.'],
    ['## 0308 Broken Hill\nTerrain: plains\nIt leans.', 'plains|Broken Hill|It leans.'],
    ['### Hex 0308 - Coast\n- **Terrain:** coast\n- Gulls\n- Coves', 'coast||- Gulls\n- Coves'],
    ['0308 Old Wood. It is dark.', '|Old Wood|It is dark.'],
    ['0308 St. Orm’s Well (Ruined). It is dry.', '|St. Orm’s Well|(Ruined). It is dry.'],
    ['0308 A hag keeps eels here. She bites.', '||A hag keeps eels here. She bites.'],
  ])('a name, a terrain and a text are told apart: %j', (text, hex) =>
    expect(read(text)).toEqual([`0308|${hex}`]),
  );

  test('under headings that give only a terrain', () =>
    expect(read(input('28-hex-key-text.md'))).toEqual([
      '0101|forest||A shrine stands here.',
      '0102|hills||Goats graze.',
      '0201|swamp||A hag keeps eels.',
    ]));

  test('as a PDF prints it', () => {
    const reading = readText(`The Grey March
A key for six-mile hexes. Roll 1d6 a day.
0101 Owl Tower (Hills). It leans over the old road, and its cel-
lar holds a chest with
1200 gp in it. The key to the chest lies with the hag in
0203. She will not part with it.
Treasure: a ring.
0102 Ford (Ashland). The toll is a song, sung well or badly to

12
THE GREY MARCH

Orm the ferryman.
0203, 0204 Eel Fen (Swamp). A hag, who knows of
0101 and its chest.
Part Two: Keyed Places 13
0301–0302 Sheep Walk (Plains)
Part Two: Keyed Places 14
Sheep.`);
    expect(lines(reading)).toEqual([
      '0101|hills|Owl Tower|It leans over the old road, and its cellar holds a chest with 1200 gp in it. The key to the chest lies with the hag in 0203. She will not part with it.\nTreasure: a ring.',
      '0102||Ford|The toll is a song, sung well or badly to Orm the ferryman.',
      '0203|swamp|Eel Fen|A hag, who knows of 0101 and its chest.',
      '0204|swamp|Eel Fen|A hag, who knows of 0101 and its chest.',
      '0301|plains|Sheep Walk|Sheep.',
      '0302|plains|Sheep Walk|Sheep.',
    ]);
    expect(reading.warnings.join('\n')).toMatch(/part of no hex.*six-mile.*\n.*“12”.*\n.*“Ashland”/);
  });

  test('a line that ends in mid-air takes in a number that it mentions, but not the next entry', () =>
    expect(
      read('0101 Inn. They let anyone in\n0102 Ford. It faces toward\n0909. Wet.\n0103 Mill. Rats.'),
    ).toEqual([
      '0101||Inn|They let anyone in',
      '0102||Ford|It faces toward\n0909. Wet.',
      '0103||Mill|Rats.',
    ]));

  test('a hex keeps its own lists and subheadings, and an appendix is no part of it', () => {
    const text =
      '## 0101 Mill\n### Loft\n1. Rats\n2. Flour\n0102 Is near.\n## 0102 Ford\nWet.\n## Appendix\nRumours.';
    expect(read(text)).toEqual(['0101||Mill|### Loft\n1. Rats\n2. Flour\n0102 Is near.', '0102||Ford|Wet.']);
    expect(readText(text).warnings.join()).toContain('“Rumours.”');
  });

  test.each([[['1813']], [['1813', '1914']], [['1813', '1812', '1810']], [['1810', '1812', '1813', '9999']]])(
    'named places are hexes, though their numbers could be years: %j',
    (labels) => {
      const key = labels.map((label) => `${label} Owl Tower. It leans.`).join('\n');
      expect(read(key)).toEqual(labels.map((label) => `${label}||Owl Tower|It leans.`));
      const both = readText(`${key}\n\nFen encounters (d4)\n1-2 Wolves\n3 A pedlar\n4 Bandits`);
      expect([both.map.hexes.length, both.tables.length]).toEqual([labels.length, 1]);
    },
  );

  test('a hex with too much text is refused by its number', () =>
    expect(() => readText(`0101 Mill. ${'Flour. '.repeat(3000)}\n0102 Ford. Wet.`)).toThrow('Hex 0101'));
});

test.each([
  '0001 Elk\n0002 Boar\n0003 Hare',
  '0001-0500 Elk\n0501-0900 Boar\n0901-1000 Hare',
  '0001 Elk\n0002-0900 Boar\n0901 Hare\n0902-1000 Owl',
  'd1000 Finds\n0101 A boot\n0102 A ring',
  'Hex contents\n01 Elk\n02 Boar\n03 Hare',
  '11 Elk\n12 Boar\n21 Hare\n66 Owl',
  '1111 Elk\n1112 Boar\n1121 Hare',
  '1,2 Elk\n3,4 Boar\n5,6 Hare',
  '1,1 Elk\n1,2 Boar\n1,3 Hare\n1,4 Owl\n1,5 Fox\n1,6 Bear',
  '1,3 Wolves\n2,1 Bear\n3,2 Elk',
  '1,40,Elk\n41,75,Boar',
  '1066 A battle\n1215 A charter\n1381 A revolt',
  '1066 Hastings. A battle.\n1215 Runnymede. A charter.\n1381 London. A revolt.',
  '1111 Elk. It is lame.\n1112 Boar. It charges.\n1121 Hare. It runs.',
  '0600 Dawn\n1200 Noon\n1830 Dusk',
  '1.1 Travel\n1.2 Camping\n2.1 Weather',
  'd6,Hex,Rumour\n1,0101,A hag\n2,0203,Gold',
  'Hex,Weather\n1,Rain\n2,Sun\n3,Fog',
  'Roll\tResult\tCR\n0101\tElk\t1\n0102\tBoar\t2',
  'Weight,Item\n0.5,Rope\n1.5,Lamp\n2.05,Tent',
  'Rumours\n1 A hag lives in the fen at\n0203 Eel Fen\n2 Gold\n3 Wolves',
  '0101 green forest\n0102 hills "Anby"',
])('this is no key: %j', (text) => expect(isKey(text)).toBe(false));

describe('a key in a spreadsheet', () => {
  const KEY = ['0101|forest|Old Wood|A shrine', '0102|hills||', '0210|swamp|Eel Fen|A hag'];
  const rows = (labels: string[], mark = ',') =>
    [
      [labels[0], 'Forest', 'Old Wood', 'A shrine'],
      [labels[1], 'Hills', '', ''],
      [labels[2], 'Swamp', 'Eel Fen', 'A hag'],
    ]
      .map((row) => row.join(mark))
      .join('\n');
  const LABELS = ['0101', '0102', '0210'];

  test('with a row a hex', () => {
    expect(read(input('27-hex-key-sheet.csv'))).toEqual(KEY.map((hex) => hex.replace('0210', '0201')));
    expect(readText(input('27-hex-key-sheet.csv'))).toMatchObject({ tables: [], warnings: [] });
  });

  test.each([
    `Hex #,Terrain,Name,Notes\n${rows(['101', '102', '210'])}`,
    `Coords;Biome;Location;Description\n${rows(['1.01', '1.02', '2.1'], ';')}`,
    `X,Y,Type,Feature,Details\n${rows(['1,1', '1,2', '2,10'])}`,
    `My March 2024,,,\n,,,\nHEX,TERRAIN,NAME,NOTES\n${rows(LABELS)}\n,,,\nTotal,3,,`,
    `Location\tTerrain\tName\tText\n${rows(LABELS, '\t')}`,
    rows(LABELS, '\t'),
    rows(LABELS),
    `# Key\n\n| Hex | Terrain | Name | Notes |\n|---|---|---|---|\n${rows(['**0101**', '0102', '0210'], ' | ')}`,
    `<table><tr><th>Hex<th>Terrain<th>Name<th>Notes<tr><td>${rows(LABELS, '<td>').replaceAll('\n', '<tr><td>')}</table>`,
  ])('%j', (text) => {
    expect(read(text)).toEqual(KEY);
    expect(readText(text).warnings).toEqual([]);
  });

  test('in a workbook’s sheets', () => {
    const sheet = (name: string, text: string) => ({ name, rows: Papa.parse<string[]>(text).data });
    const sheets = [
      sheet('West', `Hex,Terrain,Name,Notes\n${rows(LABELS)}`),
      sheet('East', 'Name,Hex\nFord,901'),
    ];
    expect(HEX_KEY.claims({ name: '', text: '', sheets })).toBe(true);
    expect(lines(HEX_KEY.read({ name: '', text: '', sheets }, {}))).toEqual([...KEY, '0901||Ford|']);
  });

  test('plain headings are obeyed, and other columns are kept for the GM under theirs', () => {
    expect(
      entriesIn(
        'Hex,Name,Tier,Read aloud,GM description,CR\n0101,Mill,Landmark,It turns.,Rats,2\n,Loft,hidden,,,',
      ),
    ).toEqual([
      { name: 'Mill', tier: 'landmark', description: 'It turns.', notes: 'Rats\n\nCR: 2' },
      { name: 'Loft', tier: 'hidden' },
    ]);
    expect(entriesIn('Hex,Notes,Description,Not for players\n0101,Rats,It turns.,Gold')).toEqual([
      { text: 'It turns.', notes: 'Rats\n\nNot for players: Gold' },
    ]);
  });

  test('the GM says what each column is', () => {
    const text = `Hex,Terrain,Name,Notes\n${rows(LABELS)}`;
    const [{ id, columns }] = readText(text).grids;
    expect(columns.map(({ role }) => role)).toEqual(['hex', 'terrain', 'name', 'notes']);
    expect(entriesIn(text, { columns: { [id]: ['hex', 'name', 'omit', 'aloud'] } })[0]).toEqual({
      name: 'Forest',
      description: 'A shrine',
    });
    expect(() => readText(text, '', { columns: { [id]: ['omit'] } })).toThrow('which column');
  });

  test('a row with no hex number is named, and a key that has none is refused', () => {
    expect(readText('Hex,Name\n0101,Mill\n0102,Ford\nTBD,Barrow').warnings.join()).toContain('“TBD Barrow”');
    expect(() => readText('Hex,Terrain\n1,Forest\n2,Hills')).toThrow('column and row');
  });
});

test('however a key is written down, it reads the same', () => {
  const hex = fc.record({
    cell: fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 25 })),
    terrain: fc.constantFrom('forest', 'hills', 'swamp'),
    name: fc.constantFrom('Owl Tower', 'The Well of Orm', 'Café Noir'),
    text: fc.constantFrom('It leans; mind the "step".', '2d6 wolves, hungry.', 'See 0101, or 1200 gp.'),
  });
  const keys = fc.uniqueArray(hex, { minLength: 2, selector: ({ cell }) => cell.join() });
  fc.assert(
    fc.property(keys, fc.constantFrom(',', ';', '\t', '|'), (key, delimiter) => {
      const rows = key.map(({ cell, terrain, name, text }) => [cellToLabel(cell), terrain, name, text]);
      for (const text of [
        Papa.unparse([['Hex', 'Terrain', 'Name', 'Notes'], ...rows], { delimiter }),
        rows.map(([label, terrain, name, text]) => `${label} ${name} (${terrain}). ${text}`).join('\n'),
        rows
          .map(([label, terrain, name, text]) => `## ${label} ${name}\nTerrain: ${terrain}\n${text}`)
          .join('\n'),
      ])
        expect(read(text)).toEqual(rows.map((row) => row.join('|')));
    }),
    { seed: 15, numRuns: 60 },
  );
});

test('anything that is said to be a key is read or refused', () => {
  const piece = fc.constantFrom(
    ...'0101 03.08 3,8 Hex Terrain constructor __proto__ Forest Mill ** ## ### ( ) [ | --- > - " , ; . :'.split(
      ' ',
    ),
    ' ',
    '\n',
    '\n',
    '\t',
    '- Kind: x\n- Tier: ',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      try {
        expect(HEX_KEY.read({ name: '', text: pieces.join('') }, {}).map.hexes).not.toEqual([]);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 15, numRuns: 500 },
  );
});
