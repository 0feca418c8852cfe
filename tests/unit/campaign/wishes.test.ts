import { expect, test } from 'vitest';
import { rollFor, typeDice } from '../../../src/campaign/moves/dice';
import { choose, draftOrders, setOut, tellScene } from '../../../src/campaign/moves/play';
import { askChoice, decideQuestion } from '../../../src/campaign/moves/questions';
import { admit, assignRole, reseat } from '../../../src/campaign/moves/seating';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { wish } from '../../../src/campaign/moves/wishes';
import { answeredOf, awaited, openChoices, phaseOf } from '../../../src/campaign/progress';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { RULE_SETS } from '../../../src/rules';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, seatTable, Solo, usualMove } from '../support/table';

const made = ({ run }, id: string) => answeredOf(run, 'choice').find(({ request }) => request.id === id);
const offered = (game, id: string) => project(game).today.wishes.find(({ field }) => field.id === id);
const atTheForest = () =>
  new Solo()
    .finishDay()
    .finishDay()
    .play(draftOrders({ course: { heading: 5 } }));
const dishIn = (game) => offered(game, 'recipe').field.options[2].value;

test('the Scout says in the morning where to look, and the GM can overrule it', () => {
  const solo = atTheForest().play(draftOrders({ values: { activity: 'explore' } }));
  const { field, characters } = offered(solo.game, 'survey');
  const [usual, , , wanted] = field.options.map(({ value }) => value);
  expect(characters).toEqual(['pike']);
  solo.play(wish('survey', 'pike', wanted), setOut);
  expect(made(solo.game, 'survey').answer).toBe(wanted);
  solo.play(choose(made(solo.game, 'survey').request, usual), wish('survey', 'pike', wanted));
  expect(made(solo.game, 'survey').answer).toBe(usual);
  expect(made(solo.play(undoDecision).game, 'survey').answer).toBe(wanted);
  expect(() => solo.play(wish('survey', 'wren', wanted))).toThrow(/no longer applies/);
});

test('the cook picks a dish, rolls for it with the day’s one tap, and then cannot pick another', async () => {
  const { referee, phones, sync } = await seatTable(['wren'], calmRandom(), atTheForest().game.record);
  const [{ player, rollAll }, dish] = [phones[0], dishIn(referee.game)];
  const pick = (value) =>
    player.send({ kind: 'wish', turn: referee.view.today.turn, choice: 'recipe', character: 'wren', value });
  pick(dish);
  await sync();
  await referee.play(setOut);
  await sync();
  const cooking = player.state().asks.at(-1);
  await rollAll({ [cooking.id]: [19] });
  await sync();
  expect(phaseOf(referee.game.run)).toBe('camp');
  expect(referee.game.run.events.find(({ id }) => id === 'cook/wren')).toMatchObject({
    faces: [19],
    reckoned: cooking.modifiers,
  });
  pick('none');
  await sync();
  expect(made(referee.game, 'recipe').answer).toBe(dish);
  expect(player.state().refusals).toMatchObject([{ text: expect.stringMatching(/die had been thrown/) }]);
});

test('a cook who has yet to roll sees the same during an untold scene as after it', async () => {
  const { referee } = await seatTable(['wren'], calmRandom(), atTheForest().game.record);
  for (const move of [setOut, rollFor(), typeDice('encounter-dice', [1, 6, 6])]) await referee.play(move);
  await referee.play(wish('recipe', 'wren', dishIn(referee.game)));
  const inTheScene = referee.view;
  expect(phaseOf(referee.game.run)).toBe('scene');
  while (phaseOf(referee.game.run) === 'scene') await referee.play(usualMove);
  expect(awaited(referee.game.run, 'dice')).toMatchObject([{ id: 'cook/wren' }]);
  expect(referee.view).toEqual(inTheScene);
});

test('a wish that comes during a later scene changes nothing, and looks like any other', () => {
  const [late, early] = [
    [6, 1, 6],
    [6, 6, 6],
  ].map((faces) => {
    // With no Scout to hide the camp, the night's die stands.
    const solo = atTheForest().play(assignRole('pike', 'watch'), setOut, typeDice('encounter-dice', faces));
    while (!made(solo.game, 'recipe')) solo.play(usualMove);
    return solo.play(admit('phone', false), reseat('wren', 'phone'));
  });
  const { events } = late.game.run;
  expect([late.phase, early.phase]).toEqual(['scene', 'camp']);
  for (const solo of [late, early]) solo.play(wish('recipe', 'wren', dishIn(solo.game)));
  expect(late.game.run.events).toEqual(events);
  expect(made(early.game, 'recipe').answer).toBe(dishIn(early.game));
  expect(offered(late.game, 'recipe')).toEqual(offered(early.game, 'recipe'));
});

test.each(RULE_SETS)(
  '$name: phones have their say before the GM can hurry, and it decides nothing',
  (ruleSet) => {
    const { value: id } = ruleSet.hurry;
    let met = 0;
    for (let seed = 0; seed < 4; seed++) {
      const random = seededRandom(seed);
      const solo = new Solo(random, newCampaign(sampleJourney(ruleSet.id), OWNER, random));
      for (let turn = 0; turn < 4; turn++) {
        const asked = offered(solo.game, id);
        for (const character of asked?.characters ?? []) solo.play(wish(id, character, true));
        while (solo.phase !== 'camp') solo.play(usualMove);
        const choice = made(solo.game, id);
        if (choice) expect([asked?.field.label, choice.answer]).toEqual([choice.request.field.label, false]);
        met += Number(!!choice);
        solo.finishDay();
      }
    }
    expect(met).toBeGreaterThan(0);
  },
);

test('a scene’s own choice can be told, put to the table, decided and undone', () => {
  const record = atTheForest().game.record;
  const entries = [{ name: 'Wolves', weight: 1, text: 'Wolves', effect: { kind: 'lair', values: {} } }];
  const tables = record.world.tables.map((table) => ({ ...table, dice: undefined, entries }));
  const solo = new Solo(calmRandom('again'), { ...record, world: { ...record.world, tables } });
  solo.play(setOut, typeDice('encounter-dice', [1, 6, 6]), tellScene('Wolves!'));
  const [{ request }] = openChoices(solo.game);
  solo.play(askChoice(request));
  solo.play(decideQuestion(solo.game.record.turn.question.id, 'yes'));
  expect(made(solo.game, request.id).answer).toBe(true);
  solo.play(undoDecision);
  expect([made(solo.game, request.id).answer, solo.game.record.turn.question.decided]).toEqual([false, null]);
});
