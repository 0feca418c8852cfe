import { expect, test } from 'vitest';
import { narrationOf } from '../../../../src/engine/text/happenings';
import { RULE_SETS, ruleSetOf } from '../../../../src/rules';
import { compile } from '../../../../src/rules/own';
import { describeStep } from '../../../../src/rules/own/describe';
import { publicPart } from '../../../../src/rules/own/public-part';
import { tell } from '../../../../src/rules/own/sentences';
import { presetNamed } from '../../../../src/rules/presets';
import { noHouseRules } from '../../../../src/ui/rules/draft';
import { STARTING_POINTS, withBlocks } from '../../../../src/ui/rules/starting-points';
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

test('a role with no text is described by its step', () => {
  const file = withBlocks(noHouseRules(RULE_SETS[0]), STARTING_POINTS[0].make('Hunter', 'rations'));
  expect(ruleSetOf({ id: file.id, file }).roles.find(({ name }) => name === 'Hunter').summary).toBe(
    'At camp, each Hunter rolls 1d20 + Hunter bonus against 12; on a pass, gain 1d6 Rations.',
  );
});

test('being worn out is given by its threshold', () => {
  expect(['fifth-edition', 'old-school'].map((id) => compile(presetNamed(id)).wornOut)).toEqual([
    'someone has Exhaustion at 1 or more',
    'someone is weary',
  ]);
});

test.each([
  [counter('Torches'), 10, 9, 'Torches used', 'Torches went down by 1, to 9.'],
  [counter('Finds'), 0, 1, 'Finds made', 'Finds went up to 1.'],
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
