import { expect, test } from 'vitest';
import { addNote } from '../../../src/campaign/moves/notes';
import { draftOrders, setOut } from '../../../src/campaign/moves/play';
import {
  askStance,
  askTable,
  askWhichWay,
  decideQuestion,
  withdrawQuestion,
} from '../../../src/campaign/moves/questions';
import { replaceMap } from '../../../src/campaign/moves/replacing-maps';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { replayTurn } from '../../../src/campaign/replay';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { RULE_SETS } from '../../../src/rules';
import { calmRandom } from '../support/random';
import { OWNER, seatTable, Solo } from '../support/table';

async function asked(move = askStance) {
  const table = await seatTable(['tamsin', 'pike']);
  await table.referee.play(move);
  await table.sync();
  const seen = (seat = 0) => table.phones[seat].player.state().view.today.question;
  const answer = (seat: number, answer: string, character = table.phones[seat].character) =>
    table.phones[seat].player.send({ kind: 'answer', question: seen(seat).id, character, answer });
  return { ...table, seen, answer };
}

test('answers arrive by name and can be changed, and the phones see what is decided', async () => {
  const { referee, sync, seen, answer } = await asked();
  answer(0, '0');
  expect(seen().answers).toEqual({ tamsin: '0' });
  await sync();
  answer(0, '3');
  answer(1, 'no such option');
  answer(1, '1', 'tamsin');
  await sync();
  expect(seen(1).answers).toEqual({ tamsin: '3' });
  const reloaded = replayTurn(migrate(JSON.parse(JSON.stringify(referee.game.record))), calmRandom());
  expect(project(reloaded).today.question).toEqual(seen());
  await referee.play(decideQuestion(seen().id, '1'));
  await sync();
  expect(seen(1)).toMatchObject({ decided: '1', answers: { tamsin: '3' } });
});

test('a phone that was cut off answers the question that it saw, or none', async () => {
  const { referee, phones, sync, seen, answer } = await asked();
  answer(1, '2');
  await referee.play(setOut);
  await sync();
  expect(seen().answers).toEqual({ pike: '2' });
  answer(0, '2');
  await referee.play(askStance);
  await sync();
  expect(seen().answers).toEqual({});
  expect(phones[0].player.state().refusals).toMatchObject([{ text: expect.stringMatching(/too late/) }]);
});

test('undo reopens a question with its answers, and then takes it back', async () => {
  const { referee, sync, seen, answer } = await asked(askTable('What do you say?', ['', ' ']));
  answer(0, ' We come in peace ');
  await sync();
  const open = seen();
  expect(open).toMatchObject({ options: [], answers: { tamsin: 'We come in peace' } });
  for (const move of [decideQuestion(open.id, 'Peace'), withdrawQuestion(open.id), askStance]) {
    await referee.play(move);
    expect(referee.view.today.question).not.toEqual(open);
    await referee.play(undoDecision);
    expect(referee.view.today.question).toEqual(open);
  }
  await referee.play(undoDecision);
  expect(referee.view.today.question).toBeNull();
});

test.each([
  ['', [], /Write the question/],
  ['Well?', ['Yes', 'Yes '], /at least two/],
  ['Well?', [...'123456789'], /at most 8/],
])('"%s" with %j is refused', (text, options, why) => {
  expect(() => new Solo().play(askTable(text, options))).toThrow(why);
});

test('the turn does not wait for a question, which ends with it and comes back with it', () => {
  const solo = new Solo().play(askStance).finishDay();
  expect(project(solo.game).today).toMatchObject({ day: 2, question: null });
  expect(project(solo.play(undoDecision).game).today.question.options).toHaveLength(4);
});

test.each(RULE_SETS)('$name: each way that is offered sets a course, which undo puts back', ({ id }) => {
  const solo = new Solo(calmRandom(), newCampaign(sampleJourney(id), OWNER, calmRandom())).play(
    addNote({ hex: { q: 1, r: -1 }, text: 'Smoke' }),
    addNote({ hex: { q: -1, r: 0 }, text: 'SECRET', secret: true }),
    askWhichWay,
  );
  const { question } = solo.game.record.turn;
  const before = solo.game.record.party.orders;
  expect(question.options.map(({ label }) => label)).toContain('Smoke');
  expect(JSON.stringify(project(solo.game))).not.toMatch(/SECRET|courses/);
  for (const option of question.options) {
    solo.play(decideQuestion(question.id, option.id));
    expect(solo.game.record.party.orders.course).toEqual(question.courses[option.id]);
    expect(solo.play(setOut).phase).not.toBe('orders');
    expect(solo.play(undoDecision, undoDecision).game.record.party.orders).toEqual(before);
  }
  solo.play(decideQuestion(question.id, question.options[0].id), draftOrders({ course: { heading: 3 } }));
  expect(solo.play(undoDecision).game.record.party.orders.course).toEqual({ heading: 3 });
});

test('a question about the way goes with its map, and Undo does not bring it back', () => {
  const solo = new Solo().play(askWhichWay, askWhichWay);
  solo.play(replaceMap(solo.game.record.world, 0));
  expect(solo.game.record.turn.question).toBeNull();
  expect(solo.play(undoDecision).game.record.turn.question).toBeNull();
});
