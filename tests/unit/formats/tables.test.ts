import fc from 'fast-check';
import { gzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import { readFile, readText } from '../../../src/formats/read';
import { rowOdds } from '../../../src/world/table-odds';

const rowsOf = (table) => table.entries.map(({ range, text }) => [...(range ?? []), text].join(' '));
const read = (text) => rowsOf(readText(text).tables[0]);

describe('tables as people have them', () => {
  test.each([
    ['hundreds', '01–05 Otters\n06–95 Rain\n96–00 A drake', ['1 5 Otters', '6 95 Rain', '96 100 A drake']],
    ['open ends', '2d6\tMood\n<=3\tCross\n4-11\tShy\n12+\tGlad', ['2 3 Cross', '4 11 Shy', '12 12 Glad']],
    [
      'negative rows',
      '-2\tGale\n-1\tWind\n0\tCalm\n1\tSun',
      ['-2 -2 Gale', '-1 -1 Wind', '0 0 Calm', '1 1 Sun'],
    ],
    [
      'wrapped lines',
      'Fen (d4)\n1-2 A punt with\n2 eels in it\n3-4 Mist',
      ['1 2 A punt with 2 eels in it', '3 4 Mist'],
    ],
    ['ranges last', 'Who,CR,Roll\nOtters,1,1-3\nA drake,5,4-6', ['1 3 Otters', '4 6 A drake']],
    ['a code fence', '```csv\nOtters\nRain\n```', ['1 1 Otters', '2 2 Rain']],
    ['no numbers', 'Otters\nRain\nA drake', ['1 1 Otters', '2 2 Rain', '3 3 A drake']],
    [
      'Markdown',
      '# Fen\n\n| d4 | What |\n|---|---|\n| 1-3 | **Otters** |\n| 4 | Rain |',
      ['1 3 Otters', '4 4 Rain'],
    ],
    [
      'a web page',
      '<table><tr><td>1-3<td>Eels &amp; mud<tr><td>4<td>Rain</table>',
      ['1 3 Eels & mud', '4 4 Rain'],
    ],
  ])('%s', (_, text, rows) => expect(read(text)).toEqual(rows));

  test('a range column for each terrain, and a result column for each season', () => {
    expect(
      readText('Who\tForest\tHills\nElk\t1-4\t1-2\nGoats\t—\t3-6\nOwls\t5-6\t—').tables.map(rowsOf),
    ).toEqual([
      ['1 4 Elk', '5 6 Owls'],
      ['1 2 Elk', '3 6 Goats'],
    ]);
    expect(readText('d4,Summer,Winter\n1-3,Sun,Snow\n4,Storm,Thaw').tables.map(rowsOf)).toEqual([
      ['1 3 Sun', '4 4 Storm'],
      ['1 3 Snow', '4 4 Thaw'],
    ]);
  });

  test('gaps and overlaps are reported and left', () => {
    const { tables, warnings } = readText('d8,What\n1-2,Elk\n4-6,Owls\n6-8,Rain');
    expect(warnings.join()).toMatch(/no row for 3.*more than one row for 6/);
    expect(rowsOf(tables[0])).toEqual(['1 2 Elk', '4 6 Owls', '6 8 Rain']);
  });

  test('the odds follow the dice', () => {
    const odds = (text) => rowOdds(readText(text).tables[0]).map((share) => Math.round(share * 36));
    expect(odds('2d6,What\n2-6,Elk\n7,Owls\n8-12,Rain')).toEqual([15, 6, 15]);
    expect(odds('d66,What\n11-16,Elk\n21-46,Owls\n51-66,Rain')).toEqual([6, 18, 12]);
  });

  test('Foundry results that share a range are one outcome, in old and new files', () => {
    const results = [
      { range: [2, 2], name: '', description: '<p>[[/r 1d4]] owls</p>' },
      { range: [1, 1], text: 'Elk' },
      { range: [1, 1], text: '@UUID[Actor.x]{A hunter}' },
    ];
    expect(read(JSON.stringify({ name: 'Wood', formula: '1d2', results }))).toEqual([
      '1 1 Elk — A hunter',
      '2 2 1d4 owls',
    ]);
  });

  test('however a table is saved, it reads the same', async () => {
    const texts = fc.constantFrom('Otters', '1d4 wolves, hungry', 'Café; shut', 'A "tame" bear', '2 carts');
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), texts), { minLength: 3, maxLength: 10 }),
        fc.record({
          delimiter: fc.constantFrom(',', ';', '\t', '|'),
          newline: fc.constantFrom('\n', '\r\n', '\r'),
          encoding: fc.constantFrom('utf8', 'utf16le', 'latin1'),
          title: fc.boolean(),
          header: fc.boolean(),
          emptyRows: fc.boolean(),
          rangeLast: fc.boolean(),
        }),
        async (given, saved) => {
          let max = 0;
          const rows = given.map(([width, text]) => [max + 1, (max += width), text]);
          const cells = [
            ...(saved.header ? [['Roll', 'Encounter']] : []),
            ...rows.map(([from, to, text]) => [from === to ? `${from}` : `${from}-${to}`, text]),
          ]
            .map((row) => (saved.rangeLast ? row.toReversed() : row))
            .flatMap((row) => (saved.emptyRows ? [row, ['', '']] : [row]));
          const text = Papa.unparse([...(saved.title ? [['The fen', '']] : []), ...cells], saved);
          const bytes = Buffer.from((saved.encoding === 'utf16le' ? '\uFEFF' : '') + text, saved.encoding);
          expect(rowsOf((await readFile(bytes, 'fen.csv')).tables[0])).toEqual(
            rows.map((row) => row.join(' ')),
          );
        },
      ),
      { numRuns: 300 },
    );
  });
});

describe('what cannot be read', () => {
  test.each([
    ['', 'no table, map or stat block'],
    ['Elk\n'.repeat(30_001), '30001 rows'],
    ['%PDF-1.7', 'not a text file'],
    ['{"results": [', 'not valid JSON'],
    ['// Mine\n{"results": []}', 'not valid JSON'],
    ['{"name": "Elk"}', 'JSON of a kind that is not read'],
    ['{"formula": "1d2", "results": [{"range": 1}]}', '“results.0.range” is missing'],
    ['d6,What\n01-Feb,Elk\n03-Apr,Owls\n05-Jun,Rain', 'is a date'],
    [Array.from({ length: 10_001 }, (_, row) => `${row + 1}\tElk`).join('\n'), '10000'],
  ])('case %# names its cause', (text, cause) => expect(() => readText(text)).toThrow(cause));

  test('a compressed file is held to the limit too', async () => {
    await expect(readFile(gzipSync(new Uint8Array(21e6)), 'a.wxx')).rejects.toThrow(
      'unpacks to more than 20 MB',
    );
    await expect(readFile(gzipSync(Buffer.from('<map>'.repeat(99))).slice(0, 20), 'a.wxx')).rejects.toThrow(
      'cut short',
    );
  });

  test('any text gives a reading or a message of ours', () => {
    const unit = fc.constantFrom(
      ...'1|0101|-|–|d6|00|+|,|\t|\n|\n| |"|forest|road|{|<td>|Fort|---|#|.'.split('|'),
      '|',
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
        let kind: unknown = Refusal;
        try {
          readText(text);
        } catch (error) {
          kind = error.constructor;
        }
        expect(kind).toBe(Refusal);
      }),
      { numRuns: 1000 },
    );
  });
});
