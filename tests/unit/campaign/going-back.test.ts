import { expect, test } from 'vitest';
import { draftOrders } from '../../../src/campaign/moves/play';
import { addReminder, finishJob } from '../../../src/campaign/moves/reminders';
import { pinLair } from '../../../src/campaign/moves/scenes';
import { addScene } from '../../../src/campaign/moves/stepping-in';
import { undoFrom } from '../../../src/campaign/moves/undo';
import { migrate } from '../../../src/campaign/record/migrate';
import { sceneKey } from '../../../src/engine/runner/procedure';
import { STAYING } from '../../../src/engine/travel/orders';
import { remindersOf } from '../../../src/world/reminders';
import { onKeyedPlain, sceneNow } from '../support/keyed-world';
import { Solo } from '../support/table';

test.each([0, 40])(
  'going back over %i more days takes away the lairs of the scenes that it erases',
  (days) => {
    const solo = onKeyedPlain('half-the-fun').play(draftOrders({ values: STAYING }));
    function pin(name: string) {
      solo.play(addScene({ title: name, text: '', notes: '' }));
      return solo.play(pinLair(sceneKey(sceneNow(solo)), { name, inKey: true, onTheirMap: true }));
    }
    pin('Before').finishDay();
    pin('Erased').finishDay();
    for (let day = 0; day < days; day++) solo.finishDay();
    pin('Today');
    const saved = migrate(JSON.parse(JSON.stringify(solo.game.record)));
    const { world, history } = new Solo(solo.random, saved).play(undoFrom(1)).game.record;
    expect([
      world.lands['0,0'].sites.map(({ name }) => name),
      history.notes.map(({ title }) => title),
    ]).toEqual([['Before'], ['Before']]);
  },
);

test.each([
  [1, ['Fetch the salt']],
  [2, []],
])('a job done on the second day, after going back to turn %i', (turn, waiting) => {
  const solo = onKeyedPlain('half-the-fun').play(draftOrders({ values: STAYING }));
  solo.play(addReminder({ title: 'Fetch the salt', text: '', notes: '', day: 30 })).finishDay();
  solo.play(finishJob(solo.game.record.world.reminders[0])).finishDay();
  solo.finishDay();
  expect(remindersOf(solo.game.record.world)).toEqual([]);
  const saved = migrate(JSON.parse(JSON.stringify(solo.game.record)));
  const { world, history } = new Solo(solo.random, saved).play(undoFrom(turn)).game.record;
  expect(remindersOf(world).map(({ title }) => title)).toEqual(waiting);
  expect(history.notes).toHaveLength(1 - waiting.length);
});
