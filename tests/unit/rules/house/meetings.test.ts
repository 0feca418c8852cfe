import { describe, expect, test } from 'vitest';
import { RULE_SETS, ruleSetNamed } from '../../../../src/rules';
import type { Step } from '../../../../src/rules/own/file';
import { noHouseRules } from '../../../../src/ui/rules/draft';
import { playDay } from '../../support/day';
import { always, step } from '../own/files';

const WOLVES = { foes: { stealth: 2, perception: 3 } };
const SURPRISE = ['How far', 'Party surprised', 'Foes surprised'];
/** What each rule set's own encounters say: on the way, and in camp. */
const FACTS = {
  'half-the-fun': [
    ['On watch', ...SURPRISE],
    ['Awake', ...SURPRISE],
  ],
  'red-hack': [
    ['Sight', 'Surprise'],
    ['Sight', 'Surprise', 'Awake'],
  ],
  'hit-dice': [
    ['Warning', 'In position'],
    ['On guard', 'In position'],
  ],
};
const ROLES = {
  'half-the-fun': ['navigator', 'watch', 'scout', 'inspiration'],
  'red-hack': ['leader'],
  'hit-dice': ['leader', 'scout', 'defender'],
};

describe.each(RULE_SETS)('an encounter that a house rule draws in $name', (base) => {
  function day(when: Step['when'] | null, entry: object = WOLVES, activity?: string) {
    const steps = when ? [step('ambush', { when, bands: always({ do: 'draw' }) })] : [];
    const turns = [
      playDay({
        ruleSet: ruleSetNamed(base.id, { ...noHouseRules(base), steps }),
        land: { terrain: 'plains', danger: 0 },
        party: ROLES[base.id].map((role) => ({ role, stats: { survival: 40, travel: 6 } })),
        orders: activity ? { activity } : {},
        chance: (sides) => (sides === 20 ? 10 : Math.min(5, sides)),
        entries: Array(9).fill(entry),
      }),
    ];
    while (turns.at(-1).journey.part) turns.push(turns.at(-1).next());
    const [scene] = turns.flatMap(({ scenes }) => scenes).filter(({ title }) => title === 'Wolves');
    return {
      facts: scene?.facts ?? [],
      asked: new Set(turns.flatMap(({ asked }) => asked)),
      checks: turns.map(({ events }) =>
        events
          .flatMap((event) => (event.kind === 'check' && event.shows !== 'nothing' ? event.dice : []))
          .toSorted(),
      ),
    };
  }
  const labels = ({ facts }) => facts.map(({ label }) => label);

  test.each(['dawn', 'turn', 'hex', 'camp'] as const)(
    'at “%s” is met by the rule set’s own rolls',
    (when) => {
      const [met, quiet] = [day(when), day(null)];
      expect(labels(met)).toEqual(expect.arrayContaining(FACTS[base.id][Number(when === 'camp')]));
      expect(met.facts).not.toContainEqual({ label: 'On watch', value: 'Nobody' });
      // Another die on a phone, or another check in the journal, would tell of it.
      expect([met.asked, met.checks]).toEqual([quiet.asked, quiet.checks]);
    },
  );

  test('asks nothing more of a party that stays where it is', () => {
    const [met, quiet] = [day('turn', WOLVES, 'stay'), day(null, WOLVES, 'stay')];
    expect(met.facts).not.toEqual([]);
    expect([met.asked, met.checks]).toEqual([quiet.asked, quiet.checks]);
  });

  test('has no surprise if it has no foes', () => {
    expect(labels(day('turn', {}))).toEqual([]);
  });
});
