import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import { readText } from '../../../src/formats/read';
import { TABLE_FORMATS } from '../../../src/formats/tables';
import { rowOdds } from '../../../src/world/table-odds';

const SEED = 1;
const NAMES = ['Otters', 'Old Fort', 'Café ruins', 'A tame bear', 'Rain', 'Bog Lights', 'Herons', 'A punt'];
const someRows = fc
  .tuple(
    fc.shuffledSubarray(NAMES, { minLength: 3 }),
    fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 8, maxLength: 8 }),
  )
  .map(([names, weights]) => {
    let max = 0;
    return names.map((text, index) => {
      const [weight, min] = [weights[index], max + 1];
      max += weight;
      return { text, weight, min, max, range: min === max ? `${min}` : `${min}–${max}` };
    });
  });
const lines = (rows, line) => rows.map(line).join('\n');

test.each([
  [
    'roll20',
    true,
    (rows) => lines(rows, (row) => `!import-table-item --Fen --${row.text} --${row.weight} --`),
  ],
  ['hex-describe', true, (rows) => `;fen\n${lines(rows, (row) => `${row.weight},${row.text}`)}`],
  ['perchance', true, (rows) => `fen\n${lines(rows, (row) => `\t${row.text}^${row.weight}`)}`],
  [
    'markdown-tables',
    true,
    (rows) => `Roll | Sight\n-|-\n${lines(rows, (row) => `${row.range} | **${row.text}**`)}`,
  ],
  [
    'web-tables',
    true,
    (rows) => `<table>${lines(rows, (row) => `<tr><td>${row.text}<td>${row.range}`)}</table>`,
  ],
  [
    'spreadsheet',
    true,
    (rows) =>
      Papa.unparse([['Fen'], ['Low', 'High', 'Sight'], ...rows.map((row) => [row.min, row.max, row.text])]),
  ],
  [
    'spreadsheet',
    true,
    (rows) =>
      Papa.unparse([['Sight', 'WEIGHT'], ...rows.map((row) => [row.text, row.weight]), ['Total', 9]], {
        delimiter: ';',
      }),
  ],
  ['numbered-lines', true, (rows) => lines(rows, (row) => `${row.range} ${row.text.replace(' ', '\n')}`)],
  ['numbered-lines', true, (rows) => lines(rows, (row) => `${row.range}\n\n${row.text}\n`)],
  [
    'named-entries',
    false,
    (rows) => lines(rows, (row) => `${row.text}: It is noticed on a DC ${row.max} check.`),
  ],
  ['list', false, (rows) => lines(rows, (row) => `• ${row.text}`)],
])('a table written for %s reads back with its odds (%#)', (format, weighted, write) => {
  fc.assert(
    fc.property(someRows, (rows) => {
      const reading = readText(write(rows));
      expect([reading.format, reading.tables.length, reading.warnings]).toEqual([format, 1, []]);
      const [table] = reading.tables;
      const total = weighted ? rows.at(-1).max : rows.length;
      expect(
        table.entries.map(({ text }, index) => [text, Math.round(rowOdds(table)[index] * total)]),
      ).toEqual(rows.map(({ text, weight }) => [text, weighted ? weight : 1]));
    }),
    { seed: SEED, numRuns: 40 },
  );
});

const PIECES =
  '1~2~3-4~00~<=~+~d6~2d6~,~;~\t~\n~\n~\n\n~ ~"~|~|-|-|~# ~- ~1) ~2) ~Elk~Elk: ~DC 12~Weight~Night~Day~Min~Total~<td>~<tr>~<table>~[[~]]~`dice: ~^~*~constructor~__proto__~!import-table-item --';

test.each(TABLE_FORMATS)('$id gives tables or a refusal for any text and any columns', (format) => {
  const anyText = fc.string({ unit: fc.constantFrom(...PIECES.split('~')), maxLength: 50, size: 'max' });
  fc.assert(
    fc.property(anyText, fc.infiniteStream(fc.nat()), (text, picks) => {
      const source = { name: 'T', text };
      format.claims(source);
      try {
        const { grids } = format.read(source, { format: format.id });
        const columns = Object.fromEntries(
          grids.map(({ id, columns: all, roles }) => [
            id,
            all.map(() => roles[picks.next().value % roles.length]),
          ]),
        );
        const { tables } = format.read(source, { format: format.id, columns });
        expect(new Set(tables.map(({ id }) => id)).size).toBe(tables.length);
        for (const { range = [], weight } of tables.flatMap(({ entries }) => entries))
          expect([weight, ...range].every(Number.isInteger)).toBe(true);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: SEED, numRuns: 150 },
  );
});
