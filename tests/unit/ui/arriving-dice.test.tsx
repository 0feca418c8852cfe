import { createRoot } from 'solid-js';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as Y from 'yjs';
import { setOut } from '../../../src/campaign/moves/play';
import { Referee } from '../../../src/campaign/sync/referee';
import { followDice } from '../../../src/ui/gm/arriving-dice';
import { follow } from '../../../src/ui/shell/follow';
import { calmRandom } from '../support/random';
import { copyInto, sampleRecord, seatTable } from '../support/table';

/** A table that has set out, and then has a phone's roll on a GM's device whose save has not finished. */
async function rolledUnsaved(isWanted: (ask) => boolean, forged?: { faces: number[]; byAnother?: boolean }) {
  const table = await seatTable(sampleRecord().party.members.map(({ id }) => id));
  await table.referee.play(setOut);
  await table.sync();
  const [doc, save] = [new Y.Doc(), vi.fn(async () => {})];
  copyInto(doc, table.doc);
  const referee = new Referee(table.referee.game.record, doc, save, calmRandom('again'));
  await referee.start();
  const dice = createRoot((dispose) => {
    onTestFinished(dispose);
    return followDice({ game: follow(referee, () => referee.game), session: { referee } });
  });
  const ask = referee.view.today.asks.find((each) => !each.thrown && isWanted(each));
  const phone = table.phones.find(({ character }) => (character === ask.character) !== !!forged?.byAnother);
  let finish;
  save.mockClear().mockReturnValue(new Promise((resolve) => (finish = resolve)));
  const { turn } = referee.view.today;
  if (forged)
    phone.player.send({
      kind: 'roll',
      turn,
      character: ask.character,
      dice: [{ key: ask.id, faces: forged.faces }],
    });
  else await phone.player.roll([ask], { [ask.id]: [7] });
  copyInto(doc, phone.doc);
  await vi.waitFor(() => expect(save).toHaveBeenCalled());
  return {
    onScreen: () =>
      dice().find(({ request }) => request.roller === ask.character && request.label === ask.label).faces,
    isPublished: () => referee.view.today.asks.find(({ id }) => id === ask.id).thrown,
    finishSaving: () => (finish(), referee.review()),
  };
}

test('the GM sees a phone’s die before it is saved, and the players only after', async () => {
  const { onScreen, isPublished, finishSaving } = await rolledUnsaved(({ secret }) => !secret);
  expect([onScreen(), isPublished()]).toEqual([[7], false]);
  await finishSaving();
  expect([onScreen(), isPublished()]).toEqual([[7], true]);
});

test('a secret die is shown only once the GM’s device has thrown and saved it, whatever the phone sent', async () => {
  const { onScreen, finishSaving } = await rolledUnsaved(({ secret }) => secret, { faces: [7] });
  expect(onScreen()).toBeNull();
  await finishSaving();
  expect(onScreen()).toHaveLength(1);
});

test.each([
  ['with a face that the die lacks', { faces: [21] }],
  ['from a phone that does not play the character', { faces: [7], byAnother: true }],
])('a roll %s is never shown', async (_how, forged) => {
  const { onScreen, finishSaving } = await rolledUnsaved(({ secret }) => !secret, forged);
  expect(onScreen()).toBeNull();
  await finishSaving();
  expect(onScreen()).toBeNull();
});
