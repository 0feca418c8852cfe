import { expect, test } from 'vitest';
import { isRolledWith } from '../../../src/engine/contract/role-odds';
import { sceneKey } from '../../../src/engine/runner/procedure';
import { roleOddsFor } from '../../../src/forecast/advice';
import { worldOf } from '../../../src/forecast/guess';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { hitDice } from '../../../src/rules/hit-dice';
import { redHack } from '../../../src/rules/red-hack';
import { playDay, type Scenario, uniformLands } from '../support/day';
import { forecastInputOf } from '../support/forecast-input';

test.each([
  [halfTheFun, ['navigator', 'forager', 'forager'], ['navigate/a', 'forage/b', 'forage/c']],
  [redHack, ['leader', 'foraging'], ['forage/b']],
  [hitDice, ['leader', 'guide', 'gatherer'], ['travel/a', 'travel/b', 'gather/c']],
])('%#: a preview names the dice that are then asked for', (ruleSet, roles, dice) => {
  const scenario = { ruleSet, party: roles.map((role) => ({ role })), chance: () => 4 };
  const [input, plan] = forecastInputOf(scenario);
  const previews = roleOddsFor(input, plan).previews(plan.roles);
  const named = playDay(scenario).asked.filter((id) => previews.some((each) => isRolledWith(each, id)));
  expect(named).toEqual(dice);
});

test('Red Hack: other mishaps in the same place are another scene', () => {
  const keyIn = (terrain, face) =>
    sceneKey(
      playDay({
        ruleSet: redHack,
        land: { terrain, danger: 0 },
        party: [{ role: 'leader' }],
        dice: { 'travel-0/a': face },
      }).scenes[0],
    );
  expect(new Set([keyIn('hills', 1), keyIn('hills', 2), keyIn('forest', 1)]).size).toBe(3);
});

const exploring: Scenario[] = [
  { party: [{ role: 'watch', stats: { survival: 30 } }], orders: { activity: 'explore' } },
  {
    ruleSet: hitDice,
    party: [{ role: 'leader' }, { role: 'explorer' }],
    chance: (sides) => Math.min(5, sides),
  },
  {
    ruleSet: redHack,
    party: [{ role: 'leader' }],
    orders: { activity: 'explore' },
    journey: { within: { q: 0, r: 1 }, believedWithin: { q: 0, r: 1 } },
  },
];

test.each(exploring)(
  '%#: a site that is added after the exploring is found by exploring again',
  (scenario) => {
    const site = (id) =>
      ({ id, name: 'Cave', kind: 'cave', tier: 'hidden', notes: '', description: '' }) as const;
    const lands = uniformLands({ terrain: 'plains', danger: 0 });
    lands['0,0'].sites = [site('first')];
    const first = playDay({ ...scenario, lands });
    lands['0,0'].sites = [site('first'), site('second')];
    const second = playDay({ ...scenario, lands, chart: first.chart });
    expect([first, second].map(({ scenes }) => scenes.map(sceneKey))).toEqual([
      ['discovery/first'],
      ['discovery/second'],
    ]);
  },
);

test('HitDice: the dice that were added stand when another is', () => {
  const addedWith = (details) =>
    playDay({
      ruleSet: hitDice,
      party: [{ role: 'leader' }, { role: 'lookout' }, { role: 'gatherer' }],
      land: { details },
      orders: { gatherFor: 'reagents' },
      chance: () => 4,
    }).answered.flatMap(({ request }) => (request.id.startsWith('gather/c/added') ? request : []));
  const [fewer, more] = [addedWith({}), addedWith({ spire: true })];
  expect([fewer.length, more.length]).toEqual([1, 2]);
  expect(more[0]).toEqual(fewer[0]);
});

test('HitDice: a phone’s forecast knows the features that the party has learnt', () => {
  const scenario = {
    ruleSet: hitDice,
    party: [{ role: 'leader' }],
    land: { details: { spire: true } },
    chance: () => 4,
  };
  const input = { ...forecastInputOf(scenario)[0], chart: playDay(scenario).chart, world: null };
  expect(worldOf(input).lands['0,0'].details).toEqual({ spire: true });
});
