import { expect, test } from 'vitest';
import { narrationOf } from '../../../../src/engine/text/happenings';
import { compile } from '../../../../src/rules/own';
import { describeStep } from '../../../../src/rules/own/describe';
import { publicPart } from '../../../../src/rules/own/public-part';
import { tell } from '../../../../src/rules/own/sentences';
import { presetNamed } from '../../../../src/rules/presets';
import { counter } from './files';

const fifth = presetNamed('fifth-edition');
const stepOf = (id: string) => fifth.steps.find((step) => step.id === id);
const { reference } = compile(publicPart(fifth));

test('the players read a block’s own text, and no bookkeeping', () => {
  expect(reference['step/extra-hours'][1]).toBe(stepOf('extra-hours').text);
  expect(reference['meal/eat-half'][1]).toContain('everyone takes 1/2 Food');
  expect(JSON.stringify(reference)).not.toMatch(/Short rations|Levels that rest|Levels from/);
});

test('the terrain table has a line for each row, and names its paces', () => {
  const lines = (reference.terrain[1] as (inForce) => string)({ numbers: {} }).split('\n');
  expect(lines).toHaveLength(fifth.terrain.rows.length);
  expect(lines[0]).toMatch(/^Arctic: Top pace Fast · /);
});

test.each([
  ['portion', 'turn “Short rations” off'],
  ['rest', 'lower “Levels that rest can remove” by Levels from hunger'],
])('the step %s reads plainly', (id, words) => expect(describeStep(stepOf(id), fifth)).toContain(words));

test('being worn out is given by its threshold', () => {
  expect(['fifth-edition', 'old-school'].map((id) => compile(presetNamed(id)).wornOut)).toEqual([
    'someone has Exhaustion at 1 or more',
    'someone is weary',
  ]);
});

test.each([
  [counter('Torches'), 10, 9, 'Torches used', 'Torches went down by 1, to 9.'],
  [
    counter('Scouted', { owner: 'hex', min: 0, max: 1 }),
    0,
    1,
    'Scout',
    'This hex is now marked “Scouted” (Scout).',
  ],
])('a change of $name is a sentence', (changed, from, to, cause, words) => {
  expect(narrationOf(tell('countChanged', { counter: changed, from, to, cause, who: [] })).text).toBe(words);
});
