import { expect, test } from 'vitest';
import { rollFor } from '../../../src/campaign/moves/dice';
import { setOut } from '../../../src/campaign/moves/play';
import { replaceMap } from '../../../src/campaign/moves/replacing-maps';
import { travelOn } from '../../../src/campaign/moves/travel-on';
import { undoFrom } from '../../../src/campaign/moves/undo';
import { seatTable, Solo } from '../support/table';

async function cutOff(daysPlayed, act, ...meanwhile) {
  const {
    referee,
    phones: [phone],
    sync,
  } = await seatTable(['borrec']);
  await referee.play(travelOn(daysPlayed));
  await sync();
  await act(phone);
  for (const move of meanwhile) await referee.play(move);
  await sync();
  const { notes, refusals } = phone.player.state();
  return [notes, refusals.map(({ text }) => text)];
}

test('a pin made on a map that has since been replaced comes back to its writer', async () => {
  const pin = ({ player }) => player.write({ author: 'Borrec', text: 'Wolves', hex: { q: 1, r: 0 } });
  const replace = (game, random) => replaceMap(game.record.world, 0)(game, random);
  expect(await cutOff(0, pin, replace)).toEqual([[], [expect.stringContaining('It said: Wolves')]]);
});

test('so does a note on a day that has since been erased', async () => {
  const note = ({ player }) => player.write({ author: 'Borrec', text: 'Rain', day: 2 });
  expect(await cutOff(2, note, undoFrom(0))).toEqual([[], [expect.stringContaining('It said: Rain')]]);
});

test('dice and a suggestion for a turn that is over are explained', async () => {
  function act({ player, rollAll }) {
    const { turn, orders } = player.state().view.today;
    player.suggest(turn, orders);
    return rollAll();
  }
  expect(await cutOff(0, act, travelOn(1))).toEqual([
    [],
    [expect.stringContaining('suggestion came too late'), expect.stringContaining('dice came too late')],
  ]);
});

test('so are dice that the GM had thrown already', async () => {
  expect(await cutOff(0, ({ rollAll }) => rollAll(), setOut, rollFor())).toEqual([
    [],
    ['Your dice came too late: the GM had rolled for Borrec.'],
  ]);
});

test.each([
  ['the next turn has ended', ({ record }, random) => new Solo(random, record).finishDay().game.record],
  ['its turn is erased', undoFrom(0)],
])('a refusal goes once %s, unless it quotes a note', async (_when, move) => {
  const {
    referee,
    phones: [{ player, rollAll }],
    sync,
  } = await seatTable(['borrec']);
  const told = () => player.state().refusals.map(({ text }) => text);
  await rollAll();
  await player.write({ author: 'Borrec', text: 'Rain', day: 9 });
  await referee.play(travelOn(1));
  await sync();
  const quote = expect.stringContaining('It said: Rain');
  expect(told()).toEqual([expect.stringContaining('dice came too late'), quote]);
  await referee.play(move);
  await sync();
  expect(told()).toEqual([quote]);
});
