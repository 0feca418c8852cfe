import { expect, test } from 'vitest';
import { editByHand } from '../../../src/campaign/moves/edits';
import { draftOrders } from '../../../src/campaign/moves/play';
import { secretCounters } from '../../../src/campaign/moves/secret-counters';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { applicable } from '../../../src/engine/contract/fields';
import { shared } from '../../../src/engine/text/gists';
import { reportOf } from '../../../src/engine/text/sharing';
import { hexToKey } from '../../../src/hex/hex';
import { ruleSetOf } from '../../../src/rules';
import { recapOf } from '../../../src/ui/journal/recap';
import { add, always, counter, D20, failOrPass, n, of, play, rulesWith, step } from '../rules/own/files';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const start = (id: string) => new Solo(calmRandom(), newCampaign(sampleJourney(id), OWNER, calmRandom()));

test('what a night does to several travellers alike is one line, and is left out of the recap', () => {
  const table = start('fifth-edition');
  for (const { id } of table.game.record.party.members)
    table.play(editByHand({ kind: 'track', character: id, track: 'exhaustion', to: 2 }));
  const lines = reportOf(project(table.finishDay().game).today.news).map(
    (line) => 'text' in line && line.text,
  );
  expect(lines.filter((text) => text && text.includes('Exhaustion'))).toEqual([
    'Exhaustion fell to 1 for everyone (Recovering).',
  ]);
  const { game } = table.finishDay();
  expect(recapOf(project(game), ruleSetOf(game.record.rules), 1).story.join()).not.toContain('Exhaustion');
});

const haltOf = ({ game }: Solo) => project(game).today.halt;

test('the morning after a forced march, the orders say that the party must rest', () => {
  const table = start('old-school').play(draftOrders({ values: { forcedMarch: true } }));
  expect(haltOf(table)).toBeUndefined();
  expect(haltOf(table.finishDay())).toBe('A day of rest must follow a forced march.');
  expect(haltOf(table.finishDay())).toBeUndefined();
});

const IS_OWED = [{ fact: 'number', source: { from: 'counter', id: 'owed' }, comparison: 'is', value: 1 }];
const PAY = always(add('owed', -1));
const rest = (more = {}) => step('rest', { onlyIf: IS_OWED, bands: always({ do: 'stop' }), ...more });
const never = [{ fact: 'activity', is: true, values: ['explore'] }];

function owing(blocks) {
  const file = rulesWith({ counters: [counter('owed', { initial: 1 })], ...blocks });
  const scenario = { ...sampleJourney('old-school'), rules: file.id, file, supplies: { owed: 1 } };
  return new Solo(calmRandom(), newCampaign(scenario, OWNER, calmRandom()));
}

test.each([
  ['no step', true, []],
  ['a step that will not be played', true, [step('pay', { onlyIf: never, bands: PAY })]],
  ['a step', false, [step('pay', { bands: PAY })]],
  ['a roll', false, [step('pay', { roll: { ...D20, bonus: n(20) }, bands: failOrPass([], PAY[0].effects) })]],
  [
    'a step at dawn',
    false,
    [step('pay', { when: 'dawn', onlyIf: [{ ...never[0], is: false }], bands: PAY })],
  ],
  [
    'a step that another runs',
    false,
    [
      step('call', { bands: always({ do: 'run', step: 'pay' }) }),
      step('pay', { when: 'called', bands: PAY }),
    ],
  ],
])('a rest that %s can cancel first is announced: %s', (_, isCertain, before) => {
  const table = owing({ steps: [...before, rest()] });
  expect(haltOf(table) !== undefined).toBe(isCertain);
  const { start: morning } = table.finishDay().game.record.turn;
  expect(hexToKey(morning.position) === '0,0').toBe(isCertain);
});

const TONIC = {
  do: 'offer',
  id: 'tonic',
  question: 'Drink?',
  options: [{ id: 'yes', name: 'Yes', step: 'pay' }],
};

test.each([
  [
    'an offer',
    { steps: [step('ask', { bands: always(TONIC) }), step('pay', { when: 'called', bands: PAY }), rest()] },
  ],
  [
    'the step that runs it',
    {
      steps: [
        step('pay', { bands: always(add('owed', -1), { do: 'run', step: 'rest' }) }),
        rest({ when: 'called' }),
      ],
    },
  ],
  [
    'how often it is played',
    { steps: [step('pay', { bands: PAY }), rest({ onlyIf: [], times: of('counter', 'owed') })] },
  ],
  [
    'a modifier of a choice',
    {
      choices: [{ id: 'nap', name: 'Nap', type: 'switch', initial: false }],
      modifiers: [
        {
          id: 'tired',
          name: 'Tired',
          on: { what: 'choice', id: 'nap' },
          does: 'add',
          amount: n(1),
          onlyIf: IS_OWED,
        },
      ],
      steps: [
        step('pay', { bands: PAY }),
        rest({ onlyIf: [{ ...IS_OWED[0], source: { from: 'choice', id: 'nap' } }] }),
      ],
    },
  ],
  [
    'a hex’s counter, which is secret',
    { counters: [counter('owed', { owner: 'hex', shownAs: undefined, initial: 1 })], steps: [rest()] },
  ],
])('no halt is announced that hangs on %s', (_, blocks) => {
  expect(haltOf(owing(blocks))).toBeUndefined();
});

test.each([
  ['old-school', { forcedMarch: true }, { forcedMarch: false }],
  ['fifth-edition', { pace: 'slow', extraHours: 1 }, { pace: 'slow', extraHours: 0 }],
])('in %s, %j is %j the next morning, and Undo brings it back', (id, values, next) => {
  const table = start(id).play(draftOrders({ values })).finishDay();
  expect(table.game.record.party.orders.values).toMatchObject(next);
  expect(table.play(undoDecision).game.record.party.orders.values).toMatchObject(values);
});

test.each([
  ['old-school', 'forcedMarch'],
  ['fifth-edition', 'pace'],
  ['fifth-edition', 'extraHours'],
])('%s offers %s only to a party that travels', (id, choice) => {
  const fields = ruleSetOf(start(id).game.record.rules).orders({});
  const isOffered = (activity: string) => applicable(fields, { activity }).some((each) => each.id === choice);
  expect(['travel', 'explore', 'stay'].map(isOffered)).toEqual([true, false, false]);
});

test('a choice for travelling does nothing while it is out of sight', () => {
  const choices = [{ id: 'run', name: 'Run', type: 'switch', initial: false, travelOnly: true }];
  const steps = [step('tire', { bands: always(add('sweat', of('choice', 'run'))) })];
  const sweatOf = (activity: string) =>
    play({ choices, steps, counters: [counter('sweat')] }, { orders: { activity, run: true } }).journey
      .supplies.sweat ?? 0;
  expect(['travel', 'explore'].map(sweatOf)).toEqual([1, 0]);
});

test('the night watch’s orders say that the party sleeps, unless it goes on', () => {
  const table = start('watches').finishDay();
  expect(haltOf(table)).toBeUndefined();
  expect(haltOf(table.finishDay())).toContain('sleeps through the night watch');
  expect(haltOf(table.play(draftOrders({ values: { byNight: true } })))).toBeUndefined();
});

test('a search that everyone fails is told', () => {
  const failed = step('search', {
    bands: failOrPass([], [{ do: 'reveal', what: 'hidden' }]),
    roll: { ...D20, bonus: n(0), target: n(21) },
  });
  const { events } = play({ steps: [failed] }, { orders: { activity: 'explore' } });
  expect(events).toContainEqual(expect.objectContaining({ what: 'searched' }));
});

test('what befalls several is never told out of order for one of them', () => {
  const level = (name: string, to: number) =>
    ({
      kind: 'note',
      topic: 'health',
      text: `${to} for ${name}.`,
      gist: shared({ name }, `${to} for `, '.'),
    }) as const;
  const lines = [level('Ash', 2), level('Bryn', 1), level('Bryn', 2), level('Cole', 1), level('Cole', 2)];
  expect(reportOf(lines).map(({ text }) => text)).toEqual([
    '2 for Ash.',
    '1 for Bryn and Cole.',
    '2 for Bryn and Cole.',
  ]);
});

test('an encounter’s distance is not among the counters that the GM keeps', () => {
  expect(secretCounters(start('fifth-edition').game)).toEqual([]);
});

test('a turn in which the party looks around twice says so once', () => {
  const look = (id: string) => step(id, { bands: always({ do: 'reveal', what: 'neighbours' }) });
  const looks = (lines) => lines.filter(({ what }) => what === 'lookedAround').length;
  const { events } = play({ steps: [look('scout'), look('view')] });
  expect([looks(events), looks(reportOf(events))]).toEqual([2, 1]);
});

const setAlarm = (amount = n(1)) => ({ do: 'set', counter: 'alarm', amount }) as const;
const rising = { bands: always(setAlarm(of('counter', 'alarm', { base: 1 }))) };
const rolled = { roll: { ...D20, bonus: of('counter', 'alarm') } };
const sometimes = { roll: D20, bands: failOrPass([setAlarm()]) };

test.each([
  ['is raised by each encounter', [rising], true],
  ['is read before it is set', [rolled, { bands: always(setAlarm()) }], true],
  ['is read when it may not have been set', [sometimes, rolled], true],
  ['is always set before it is read', [{ bands: always(setAlarm()) }, rolled], false],
])('a secret counter that %s can be changed by hand, if that counts', (_, before, isKept) => {
  const called = before.map((each, index) => step(`first-${index}`, { when: 'called', ...each }));
  const meet = step('meet', { bands: always({ do: 'draw', first: called.map(({ id }) => id) }) });
  const file = rulesWith({ counters: [counter('alarm', { secret: true })], steps: [meet, ...called] });
  const record = newCampaign({ ...sampleJourney('old-school'), rules: file.id, file }, OWNER, calmRandom());
  expect(secretCounters(new Solo(calmRandom(), record).game)).toHaveLength(+isKept);
});
