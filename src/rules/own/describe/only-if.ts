import type { Comparison, Test } from '../file';
import { describeSource, describeValue } from './amounts';
import { anyOf, MISSING, nameIn } from './names';
import type { Vocabulary } from './vocabulary';

export const COMPARISONS: Record<Comparison, string> = {
  is: 'is',
  'is-not': 'is not',
  'at-least': 'is at least',
  'at-most': 'is at most',
};

/** The words for each fact when it is true, and when it is false. */
export const PLAIN_FACTS = {
  dark: ['it is dark', 'it is light'],
  lost: ['the party is lost', 'the party is not lost'],
  'first-visit': ['it is the first visit', 'the party has been here before'],
  'in-town': ['the party is in a town', 'the party is not in a town'],
  fed: ['fed by other means', 'not fed by other means'],
} as const;

function describeTest(test: Test, names: Vocabulary): string {
  if (test.fact === 'number')
    return `${describeSource(test.source, names)} ${COMPARISONS[test.comparison]} ${describeValue(test.value, test.source, names)}`;
  if (!('values' in test)) return PLAIN_FACTS[test.fact][test.is ? 0 : 1];
  const is = test.is ? 'is' : 'is not';
  if (test.fact === 'option') {
    const choice = names.choices.find(({ id }) => id === test.choice);
    return `${choice?.name ?? MISSING} ${is} ${anyOf(test.values.map((id) => nameIn(choice?.options, id)))}`;
  }
  const word = (id: string): string =>
    test.fact === 'role' ? nameIn(names.roles, id) : id.replace('-', ' ');
  return `the ${test.fact} ${is} ${anyOf(test.values.map(word))}`;
}

export function describeTests(tests: readonly Test[] | undefined, names: Vocabulary): string {
  return tests?.length ? `if ${tests.map((test) => describeTest(test, names)).join(' and ')}` : '';
}
