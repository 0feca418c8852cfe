import { expect, test } from 'vitest';
import { drawFrom, howMany } from '../../../src/engine/mechanics/draws';
import { rollText } from '../../../src/engine/runner/procedure';
import { playThrough } from '../../../src/engine/runner/run';

const highest = ({ dice }) => Array(dice.count).fill(dice.sides);
const rolled = (text) => playThrough(rollText({ id: '', label: '', rule: '' }, text), highest as never).text;

test.each([
  'takes 2d6 fire damage',
  'takes 7 (2D6) bludgeoning damage',
  '1d6 + 2 points of nonlethal damage',
  '(11d6 fire, 20-foot radius)',
  'deals 1d8+1d6 cold damage',
  'Dmg: 1d8',
  'lose 1d4 hp',
  'bite +5 (1d6+2 plus trip)',
  '1d2 Con damage',
  'or take 3d6.',
])('“%s” stays as typed', (text) => {
  expect(rolled(text)).toBe(text);
});

test.each([
  ['2d6 wolves', '12 wolves'],
  ['2d6 fire beetles', '12 fire beetles'],
  ['it takes 1d4 hours', 'it takes 4 hours'],
  ['1d4 boars damage the tents', '4 boars damage the tents'],
  ['Storms damage 1d4 tents', 'Storms damage 4 tents'],
  ['Wolves (2d6)', 'Wolves (12)'],
  ['d6 damage from each of 1d4 imps', 'd6 damage from each of 4 imps'],
])('“%s” is rolled', (text, expected) => {
  expect(rolled(text)).toBe(expected);
});

test.each([
  [{ text: 'For 2d6 damage, 1d4 imps.' }, '4'],
  [{ text: 'Imps', notes: '1d8 coins' }, undefined],
  [{ text: '1d6 miles off', notes: '1d8 coins and 2d4+1 imps', amount: '2d4+1' }, '9'],
  [{ text: 'Imps', amount: '1d10' }, '10'],
])('the foes of %j number %s', (row, count) => {
  const drawn = playThrough(drawFrom('t', { id: '', dark: false, rule: '' }), (request) =>
    request.kind === 'dice' ? highest(request) : { name: 'Imps', weight: 1, row: 0, foes: {}, ...row },
  );
  expect(howMany(drawn)[0]?.value).toBe(count);
});
