import { expect, test } from 'vitest';
import { rollText } from '../../../src/engine/runner/procedure';
import { playThrough } from '../../../src/engine/runner/run';

const rolled = (text: string, face = 1) =>
  playThrough(rollText({ id: '', label: '', rule: '' }, text), (() => [face]) as never).text;

test.each([
  [
    '1d3 very large youngsters are rolling boulders downhill, for fun.',
    '1 very large youngster is rolling boulders downhill, for fun.',
  ],
  ['1d4 wolves', '1 wolf'],
  ['Berries: 1d6 meals.', 'Berries: 1 meal.'],
  ['It climbs 1d3 feet in 1d4 hours.', 'It climbs 1 foot in 1 hour.'],
  ['1d6 gold pieces, in a sock', '1 gold piece, in a sock'],
  ['1d4 men were here.', '1 man was here.'],
  ['1d4 witches.', '1 witch.'],
])('%s agrees with a 1', (text, one) => {
  expect(rolled(text)).toBe(one);
  expect(rolled(text, 2)).toBe(text.replaceAll(/1d\d/g, '2'));
});

test.each([
  '1d4 of the guards are asleep.',
  '1d4 wolves are licking their chops.',
  '1d4 wolves are near, and want meat.',
  '1d4 pilgrims are thieves.',
  'There are 1d4 wolves.',
  '1d4 cyclops.',
  '1d4 octopus',
  '1d4 series.',
])('%s is not guessed at', (text) => expect(rolled(text)).toBe(text.replace('1d4', '1')));
