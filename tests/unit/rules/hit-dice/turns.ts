import { hitDice } from '../../../../src/rules/hit-dice';
import { playDay, type Scenario } from '../../support/day';

/** Four dice with so many Hits and no sixes. */
export const hits = (count, dice = 4) => Array.from({ length: dice }, (_, index) => (index < count ? 5 : 1));
export const PAIR = [{ role: 'leader' }, { role: 'guide' }];

/** Unless told otherwise, the Leader has 3 Hits, every other d6 misses, and no event comes. */
export const turn = (scenario: Scenario = {}) =>
  playDay({
    ruleSet: hitDice,
    party: PAIR,
    chance: (sides) => (sides === 6 ? 3 : sides),
    ...scenario,
    dice: { 'travel/a': hits(3), ...scenario.dice },
  });
export const onward = (played, changes: Scenario = {}) =>
  played.next({ ...changes, dice: { 'travel/a': hits(3), ...changes.dice } });
export const lines = (check) =>
  Object.fromEntries(check.modifiers.map(({ label, amount }) => [label, amount]));
