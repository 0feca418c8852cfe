import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeEffect, describeModifier, describeStep, negated } from '../../../src/rules/own/describe';
import { numberOf } from '../../../src/rules/own/figures';
import { presetNamed } from '../../../src/rules/presets';

test.each([
  [
    'fifth-edition',
    'Forage',
    'each Forager rolls 1d20 + Survival against the terrain’s Forage DC; on a pass, ',
  ],
  ['old-school', 'Reaction', 'the GM rolls 2d6, behind the screen; on 2 or less, They attack; on 3 to 5, '],
  ['old-school', 'Another day out', 'At camp, if Resting today is off, gain 1 Days since a rest.'],
  ['watches', 'Gather', 'each Gatherer rolls as many d6 as Woodcraft, counting each 6 or more'],
])('%s: the step “%s” reads as a sentence', (id, name, words) => {
  const preset = presetNamed(id);
  expect(
    describeStep(
      preset.steps.find((step) => step.name === name),
      preset,
    ),
  ).toContain(words);
});

test('a value is given by its name, and what does not exist as missing', () => {
  const preset = presetNamed('fifth-edition');
  expect(
    describeModifier(
      preset.modifiers.find(({ name }) => name === 'Half Speed'),
      preset,
    ),
  ).toBe('If the highest Exhaustion is at least 3, cap Pace at Slow.');
  expect(describeEffect({ do: 'change', counter: 'gone', amount: { base: '-1d6' } }, preset)).toBe(
    'lose 1d6 (missing)',
  );
});

test('a negated amount comes to the opposite', () => {
  const small = fc.integer({ min: 1, max: 9 });
  const figures = fc.tuple(
    fc.constantFrom('', '-', '−', '–'),
    small,
    small,
    fc.constantFrom('/', 'd'),
    fc.constantFrom('', '+2', ' - 1', '×10'),
  );
  fc.assert(
    fc.property(figures, ([sign, a, b, joint, rest]) => {
      const base = `${sign}${a}${joint}${b}${joint === 'd' ? rest : ''}`;
      expect(numberOf(negated({ base }).base)).toBeCloseTo(-numberOf(base));
    }),
  );
});
