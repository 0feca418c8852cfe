import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addTables, editTable } from '../../../src/campaign/moves/tables';
import { formulaName, parseFormula, splitOnDice } from '../../../src/dice/notation';
import { oddsOf } from '../../../src/dice/odds';
import { throwFormula } from '../../../src/engine/runner/procedure';
import { playThrough } from '../../../src/engine/runner/run';
import { flawsOf, rowOdds, weighed } from '../../../src/world/table-odds';
import { drawEntry } from '../../../src/world/tables';
import { Solo } from '../support/table';

const onDice = (dice, ranges) =>
  weighed({
    id: 'T',
    name: 'T',
    dice,
    entries: ranges.map((range) => ({ name: String(range), text: '', weight: 1, range })),
  });
const row = (name, weight, text = '') => ({ name, weight, text });

test.each([
  ['d8+d12', '1d8+1d12'],
  [' 1D8 + 1d12 ', '1d8+1d12'],
  ['2d4+d6+d8−2', '2d4+1d6+1d8−2'],
  ['d6+d6', '2d6'],
  ['d6+1+d8', '1d6+1d8+1'],
  ['d8−d12', null],
  ['d8+d12×10', null],
  ['d66+d6', null],
  ['d8+', null],
  ['d8 d12', null],
  ['600d6+600d8', null],
  ['d1000000001', null],
])('“%s” as a table’s dice is %s', (typed, name) => {
  const formula = parseFormula(typed);
  expect(formula && formulaName(formula)).toBe(name);
  if (name) expect(parseFormula(name)).toEqual(formula);
});

test('a sum has the odds of all its dice, and all of them are thrown', () => {
  const table = onDice('d8+d12', [
    [2, 6],
    [7, 15],
    [16, 20],
  ]);
  expect(rowOdds(table).map((odds) => Math.round(odds * 96))).toEqual([15, 66, 15]);
  expect(flawsOf(table)).toEqual([]);
  const throwing = throwFormula({ id: '', label: '', rule: '' }, parseFormula('d8+d12+1'));
  expect(playThrough(throwing, ({ dice }) => [dice.sides])).toBe(21);
});

test('a row weighs what its totals do, and gaps and overlaps are found', () => {
  const end = fc.integer({ min: -2, max: 24 });
  const dice = fc.constantFrom('d20', '2d6', 'd8+d12', '1d4×5');
  fc.assert(
    fc.property(dice, fc.array(fc.tuple(end, end), { maxLength: 6 }), (typed, ranges) => {
      const [table, odds] = [onDice(typed, ranges), [...oddsOf(parseFormula(typed))]];
      const holds = ([min, max], total) => total >= min && total <= max;
      const chances = ranges.map((range) =>
        odds.reduce((all, [total, chance]) => all + (holds(range, total) ? chance : 0), 0),
      );
      const whole = chances.reduce((all, each) => all + each, 0) || 1;
      rowOdds(table).forEach((each, at) => expect(each).toBeCloseTo(chances[at] / whole, 6));
      const counts = odds.map(([total]) => ranges.filter((range) => holds(range, total)).length);
      expect(flawsOf(table).join().includes('no row')).toBe(counts.includes(0));
      expect(flawsOf(table).join().includes('more than one')).toBe(counts.some((count) => count > 1));
    }),
  );
});

test('weights and dice past the limits are refused, with the row named', () => {
  const add = (...entries) => new Solo().play(addTables([{ id: 'T', name: 'T', entries }]));
  expect(() => add(row('Elk', 2), row('Ants', 1e9))).toThrow(/1,000,000,000.*“Ants”/);
  expect(() => add(row('Ants', 1, '1d9999999999 ants'))).toThrow(/“Ants”.*1,000,000,000/);
  const solo = add(row('Elk', 1), row('Ants', 1e9 - 1, '1000d1000000000'));
  const swarm = (table) => ({ ...table, entries: [{ ...row('Gnats', 1), notes: '1001d6' }] });
  expect(() => solo.play(editTable(solo.game.record.world.tables[0].id, swarm))).toThrow('“Gnats”');
});

test('what was stored past the limits never asks for a larger die', () => {
  expect(splitOnDice('1d9999999999 ants')).toEqual(['1d9999999999 ants']);
  const highest = (sides) => (sides <= 2 ** 32 ? sides : expect.unreachable());
  expect(drawEntry([row('Elk', 1e12), row('Ants', 1e12), row('None', 0)], highest).name).toBe('Ants');
});
