import { describe, expect, test } from 'vitest';
import { LEFT_OUT } from '../../../src/formats/format';
import { readFile, readText } from '../../../src/formats/read';
import { date, workbook } from '../support/workbook';

const rowsOf = (text: string) => readText(text).tables.flatMap(({ entries }) => entries);
const textsOf = (text: string) =>
  readText(text).tables.map(({ name, entries }) => `${name}: ${entries.map((row) => row.text).join(', ')}`);
const warningsOf = (text: string) => readText(text).warnings.join('\n');

describe('columns that pasting has run together', () => {
  test.each(['d4 Day Night', 'Roll By day By night', 'd4 Encounter Treasure', 'd4 Forest Swamp Hills'])(
    'are warned of under “%s”',
    (header) => expect(warningsOf(`${header}\n1-2 Elk Wolves\n3-4 Boar A hag`)).toContain('run together'),
  );

  test.each(['d4 Night Encounters', 'd4 Forest Night', 'd4 Forest Treasure', 'Day and Night (d4)'])(
    'are not seen in the title “%s”',
    (title) => expect(warningsOf(`${title}\n1-2 Red elk\n3-4 Wild boar`)).toBe(''),
  );
});

describe('weights', () => {
  test('may have exponents', () => {
    const rows = rowsOf('Encounter,Weight\nElk,4e+00\nBoar,1.00E+01\nHag,1e0');
    expect(rows.map(({ weight }) => weight)).toEqual([4, 10, 1]);
  });

  test('that are words are warned of', () => {
    expect(warningsOf('Encounter,Frequency\nElk,Often\nHag,Seldom')).toMatch(/“Frequency”.*equal odds/);
  });
});

describe('a line in lower case between two tables', () => {
  test.each(['\n', '\n\n'])('is a title, after %j', (gap) => {
    expect(textsOf(`d6 Moor\n1-3 Elk\n4-6 Boar${gap}the fen\n1-3 Eel\n4-6 Hag`)).toEqual([
      'Moor: Elk, Boar',
      'the fen: Eel, Hag',
    ]);
  });

  test.each(['A boar with', 'A boar that roots among the oldest'])('carries on “%s”', (start) => {
    const [moor] = textsOf(`d6 Moor\n1-3 Elk\n4-6 ${start}\nacorns\n1-3 Eel\n4-6 Hag`);
    expect(moor).toBe(`Moor: Elk, ${start} acorns`);
  });
});

describe('what is plainly the GM’s is not read aloud', () => {
  test.each(['Night notes', 'Hidden at night', 'Night (GM only)'])('a column “%s”', (heading) => {
    const [elk] = rowsOf(`d4,Encounter,${heading}\n1-2,Elk,A druid\n3-4,Boar,A prince`);
    expect([elk.text, elk.night, elk.notes]).toEqual(['Elk', undefined, `${heading}: A druid`]);
  });

  test('a CR for the day and one for the night', () => {
    const rows = rowsOf('d4,Day,Day CR,Night,Night CR\n1-2,Elk,1,Wolf,3\n3-4,Boar,2,Hag,7');
    expect(rows.map(({ text, night }) => `${text} ${night?.text}`)).toEqual(['Elk Wolf', 'Boar Hag']);
    expect(rows[1].notes).toContain('Night CR: 7');
  });

  test.each(['(GM only: a spy)', '[DM: a spy]', '%%a spy%%', '<!-- a spy -->', '- Secret: a spy'])(
    'the aside %s',
    (aside) => {
      const [row] = rowsOf(`d4\n1-2 A pedlar ${aside}\n3-4 Elk`);
      expect([row.name, row.text]).toEqual(['A pedlar', 'A pedlar']);
      expect(row.notes).toContain('a spy');
    },
  );

  test.each(['Not for players', 'Do not read aloud'])('a key’s column “%s”', (heading) => {
    const { map } = readText(`Hex,Terrain,${heading}\n0101,Forest,Gold\n0102,Hills,Trolls`);
    expect(map.hexes[0].entries).toEqual([{ notes: 'Gold' }]);
  });
});

describe('a Markdown table', () => {
  test('keeps a cell that has no heading', () => {
    const [elk] = rowsOf('| d4 | Encounter |\n|---|---|\n| 1-2 | Elk | a druid |\n| 3-4 | Boar |');
    expect([elk.text, elk.notes]).toEqual(['Elk', 'a druid']);
    const key =
      '| Hex | Terrain | Notes |\n|-|-|-|\n| 0101 | Forest | A shrine | gold |\n| 0102 | Hills | Goats |';
    expect(JSON.stringify(readText(key).map)).toContain('gold');
  });

  test('is read though its rule is a column short', () => {
    const table = (title: string, rule: string) =>
      `# ${title}\n| d4 | Encounter | CR |\n${rule}\n| 1-2 | Elk | 1 |\n| 3-4 | Boar | 2 |\n\n`;
    expect(textsOf(table('Moor', '|-|-|-|') + table('Fen', '|-|-|'))).toHaveLength(2);
  });

  test('is a key inside a quotation too', () => {
    const { map } = readText('> | Hex | Notes |\n> |-|-|\n> | 0101 | A shrine |\n> | 0102 | Goats |');
    expect(map.hexes[0].entries).toEqual([{ text: 'A shrine' }]);
  });
});

describe('a sheet that cannot be read', () => {
  const FEN = [
    ['d4', 'Encounter'],
    ['1-3', 'Eels'],
    [4, 'A hag'],
  ];
  test.each([
    ['Cell B1', [[1, { formula: 'A1+1' }]]],
    ['Cell A3', [['d12'], [1], [date(2026, 5, 9)], [12]]],
  ])('leaves the others readable, and names %s', async (cell, Sums) => {
    const book = workbook({ Sums, Fen: FEN });
    const { tables, warnings } = await readFile(book, 'a.xlsx');
    expect(tables.map(({ name }) => name)).toEqual(['Fen']);
    expect(warnings).toEqual([expect.stringContaining(cell)]);
    expect((await readFile(book, 'a.xlsx', { sheets: { 0: LEFT_OUT } })).warnings).toEqual([]);
  });
});

describe('a text with a key and a table', () => {
  const PROSE = '0101 Old Wood. A shrine.\n0102 Goat Hill. Goats.\n0201 Eel Fen. A hag.\n';
  const HEADED = PROSE.replace(/^(.*?)\. /gm, '## $1\n');
  const GRID = '| Hex | Notes |\n|-|-|\n| 0101 | A shrine |\n| 0102 | Goats |\n| 0201 | A hag |\n';
  const LINES = 'Beasts (d8)\n1 Elk\n2 Boar\n3 Hare\n4 Owl\n5 Fox\n6 Bat\n7 Rat\n8 Newt\n';
  const TABLE = '## Beasts\n| d4 | Encounter |\n|-|-|\n| 1-2 | Elk |\n| 3-4 | Boar |\n';

  test.each([
    [LINES, PROSE],
    [PROSE, LINES],
    [HEADED, TABLE],
    [HEADED, `## ${LINES}`],
    [TABLE, HEADED],
    [GRID, TABLE],
    [`## ${LINES}`, `## Key\n${GRID}`],
  ])('gives both at once, case %#', (first, second) => {
    const { map, tables, warnings } = readText(`${first}\n${second}`);
    expect(map?.hexes).toHaveLength(3);
    expect(tables.map(({ name, entries }) => [name, entries[0].text])).toEqual([['Beasts', 'Elk']]);
    expect(warnings).toEqual([]);
  });

  test('makes no table of a foreword’s steps, nor of one inside a hex', () => {
    const inside = HEADED.replace('Goats.', `Goats.\n\n${LINES}`);
    const { tables, warnings } = readText(`# How to play\n1. Walk\n2. Look\n3. Camp\n\n${inside}`);
    expect(tables).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('3 lines')]);
  });
});

test('the CR and treasure that share a Foundry row’s range are the GM’s', () => {
  const results = ['1 bat swarm', '1/2', 'Incidental'].map((text) => ({
    type: 0,
    text,
    range: [1, 2],
    weight: 1,
  }));
  const [row] = rowsOf(JSON.stringify({ name: 'Wood', formula: '1d2', results }));
  expect([row.text, row.notes]).toEqual(['1 bat swarm', '1/2 — Incidental']);
});

test('rows of CSV whose results begin with numbers are no hex key', () => {
  expect(textsOf('1,Otters\n2,2 carts\n3,4 wolves\n4,2 hags')).toEqual([
    'Table: Otters, 2 carts, 4 wolves, 2 hags',
  ]);
});

test.each([
  '1,3 wolves\n2,2 carts\n3,5 bandits\n4,Otters',
  'Encounter\n1,2 wolves\n2,Otters\n3,5 bandits\n4,2 hags',
])('nor is %j', (text) => expect(rowsOf(text)).toHaveLength(4));
