import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faceFrom } from '../../../src/campaign/random';
import { D20 } from '../../../src/dice/dice';
import { formulaName, splitOnDice } from '../../../src/dice/notation';
import { parseFaces } from '../../../src/dice/typed-faces';

const read = (text) =>
  splitOnDice(text)
    .map((part) => (typeof part === 'string' ? part : `[${formulaName(part)}]`))
    .join('');

test.each([
  ['1D6 wolves', '[1d6] wolves'],
  ['d66 and 1d100 + 0', '[d66] and [1d100]'],
  ['d% and d00', '[1d100] and [1d100]'],
  ['2d6×10, 2d6 x 10', '[2d6×10], [2d6×10]'],
  ['1d4 − 1', '[1d4−1]'],
  ['1d4 + 2d6', '[1d4] + [2d6]'],
  ['(2d4+1).', '([2d4+1]).'],
  ['and20 3rd6 1001d6 1d0', 'and20 3rd6 1001d6 1d0'],
])('finds the dice in “%s”', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test('a formula reads back as it is written', () => {
  const formula = fc.record({
    count: fc.integer({ min: 1, max: 1000 }),
    sides: fc.integer({ min: 1, max: 100 }).filter((sides) => sides !== 66),
    times: fc.integer({ min: 1, max: 100 }),
    plus: fc.integer({ min: -9, max: 9 }),
  });
  fc.assert(fc.property(formula, (given) => void expect(splitOnDice(formulaName(given))).toEqual([given])));
});

test.each([
  ['21', 'cannot be 21'],
  ['0', 'cannot be 0'],
  ['-3', 'cannot be -3'],
  ['1.5', 'not a whole number'],
  ['ten', '“ten”'],
  ['', 'needs one number'],
  ['3 4', 'you gave 2'],
])('refuses “%s” for a d20', (typed, message) => {
  expect(parseFaces(D20, typed).refusal).toContain(message);
});

test('reads several faces however they are parted', () => {
  expect(parseFaces({ count: 3, sides: 6 }, ' 1, 6;3 ')).toEqual({ faces: [1, 6, 3] });
});

test('live dice pass over the words that would favour low faces', () => {
  const words = [2 ** 32 - 16, 2 ** 32 - 1, 2 ** 32 - 17];
  expect(faceFrom(() => words.shift(), 20)).toBe(20);
});
