import { expect, test } from 'vitest';
import { editLands } from '../../../../src/campaign/moves/mapmaking';
import { choose, draftOrders, makeCamp, setOut } from '../../../../src/campaign/moves/play';
import { enterDice, rollFor } from '../../../../src/campaign/moves/dice';
import { admit, assignRole, editSheet, reseat } from '../../../../src/campaign/moves/seating';
import { changeSettings } from '../../../../src/campaign/moves/settings';
import { openChoices, pendingChoices } from '../../../../src/campaign/progress';
import { newCampaign } from '../../../../src/campaign/record/new-campaign';
import { project } from '../../../../src/campaign/view/projection';
import { sampleJourney } from '../../../../src/content/sample';
import { layPath } from '../../../../src/world/world';
import { ORIGIN, uniformLands } from '../../support/day';
import { calmRandom } from '../../support/random';
import { OWNER, Solo } from '../../support/table';

/** A, B and C head north through forest, over a river. A leads, and has a phone. */
function start() {
  const [sample, lands] = [sampleJourney('hit-dice'), uniformLands({ terrain: 'forest', danger: 0 })];
  layPath(lands, 'river', [{ q: -1, r: 0 }, ORIGIN, { q: 1, r: 0 }]);
  const characters = ['leader', 'lookout', 'lookout'].map((role, index) => ({
    ...sample.characters[0],
    id: 'abc'[index],
    name: 'ABC'[index],
    role,
    stats: { campRole: ['guard', 'guard', 'crafting'][index] },
  }));
  const random = calmRandom();
  const record = newCampaign(
    { ...sample, characters, lore: [], world: { ...sample.world, lands } },
    OWNER,
    random,
  );
  return new Solo(random, record).play(
    draftOrders({ course: { heading: 0 } }),
    admit('phone', false),
    reseat('a', 'phone'),
  );
}
const progressIn = ({ game }) =>
  Object.fromEntries(project(game).today.progress.map(({ label, value }) => [label, value]));
const cardOf = ({ game }, id, role) => project(game).cards[id][role];

test('before the roll, players see the next step’s cost and the Hits needed, by their own map', () => {
  const solo = start().play(changeSettings({ tileMiles: 30, fastTravel: true }));
  const shown = progressIn(solo);
  expect(shown).toEqual({
    'Next step': 'Costs 21 (forest 4, river +3, ×3 for wide tiles)',
    'Hits needed': '3. Each over is +1, and each short −2',
    Speed: '4. Fast Travel: progress ×3',
    Tokens: '0 from earlier turns',
    Favors: '0 in hand',
  });
  solo.play(editLands((lands) => ({ ...lands, '0,0': { ...lands['0,0'], details: { riverDr: 5 } } })));
  expect(progressIn(solo)).toEqual(shown);
});

test('after it they see what was earned and what each Favor buys, and the GM that the choice is pending', () => {
  const solo = start().play(setOut, enterDice({ 'travel/a': [6, 6, 4, 1, 1, 1] }), rollFor());
  expect(project(solo.game).today.choices[0].field.hint).toContain(
    'By the party’s map. With 0: 0 steps and 4 tokens. With 1: 0 steps and 5 tokens. With 2: 0 steps and 6 tokens.',
  );
  expect(pendingChoices(solo.game).map(({ chooser }) => chooser.name)).toEqual(['A']);
  solo.play(choose(openChoices(solo.game)[0].request, 1));
  expect([progressIn(solo).Earned, progressIn(solo).Favors, pendingChoices(solo.game)]).toEqual([
    'A’s 3 Hits against Difficulty 3. Progress 5 = speed 4, 1 Favor +1.',
    '1 Favor spent, and 1 in hand.',
    [],
  ]);
});

test('a second Leader is shown no roll', () => {
  expect(cardOf(start(), 'b', 'leader')).toMatchObject({
    checks: [],
    actsAs: '',
    remark: expect.stringContaining('today it is A'),
  });
});

test('yesterday’s Leader is told that they lead until somebody else does', () => {
  const solo = start()
    .play(changeSettings({ fastTravel: true }))
    .finishDay()
    .play(assignRole('a', 'hunter'));
  expect(cardOf(solo, 'a', 'hunter')).toMatchObject({ actsAs: 'leader', checks: [{ id: 'travel/a' }] });
  expect(cardOf(solo.play(assignRole('b', 'leader')), 'a', 'hunter')).toMatchObject({
    actsAs: 'adviser',
    checks: [],
  });
});

test('each hero is shown how their night is spent', () => {
  expect(project(start().game).today.nights).toEqual({
    a: 'Guard, Rest, Rest',
    b: 'Rest, Guard, Rest',
    c: 'Crafting, Rest, Rest',
  });
});

test('someone who has picked nothing is told if they will lead', () => {
  expect(cardOf(start().play(assignRole('a', null)), 'a', '')).toMatchObject({ actsAs: 'leader' });
});

test('what a Favor would buy does not tell of a river’s challenge', () => {
  const hintWith = (details) =>
    project(
      start().play(
        editLands((lands) => ({ ...lands, '0,0': { ...lands['0,0'], details } })),
        setOut,
        enterDice({ 'travel/a': [6, 4, 1, 1, 1] }),
        rollFor(),
      ).game,
    ).today.choices[0].field.hint;
  expect(hintWith({ riverDr: 5 })).toBe(hintWith({}));
});

test('progress and nights follow a sheet that is edited in mid-turn', () => {
  const solo = start().play(setOut);
  const { stats } = solo.game.record.party.members[2];
  solo.play(editSheet('c', { stats: { ...stats, speed: 2, campRole: 'rest' } }));
  expect([progressIn(solo).Speed, project(solo.game).today.nights.c]).toEqual(['2', 'Rest, Rest, Rest']);
});

test('a step with nothing added gives its cost once', () => {
  expect(progressIn(start().play(draftOrders({ course: { heading: 2 } })))['Next step']).toBe(
    'Costs 4 (forest)',
  );
});

test('in a turn of rest, the card gives the camp role and the dice that will be asked for', () => {
  const solo = start().play(draftOrders({ values: { activity: 'camp' } }));
  expect([cardOf(solo, 'a', 'leader'), cardOf(solo, 'c', 'lookout')]).toMatchObject([
    { actsAs: 'guard', checks: [] },
    { actsAs: 'crafting', checks: [{ id: 'craft-0/c' }] },
  ]);
  const { fixedRoles, asks } = project(solo.play(setOut).game).today;
  expect([fixedRoles, asks.map(({ label }) => label)]).toEqual([
    { a: 'guard', b: 'rest', c: 'crafting' },
    ['Crafting, turn 1'],
  ]);
});

test('a Guide on a road is told that it does their work', () => {
  const solo = new Solo(calmRandom(), newCampaign(sampleJourney('hit-dice'), OWNER, calmRandom()));
  expect(cardOf(solo, solo.game.record.party.members[0].id, 'guide').idle).toBe(
    'Not rolled if the party follows the road.',
  );
});

test('a whole night’s watches are as the cards had them, whatever rests the day has', () => {
  const solo = start();
  const { nights } = project(solo.game).today;
  solo.play(draftOrders({ values: { activity: 'camp' } }), setOut, rollFor(), makeCamp);
  expect(project(solo.game).today).toMatchObject({ name: 'March Turn 2', nights });
});
