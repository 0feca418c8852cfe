import { expect, test } from 'vitest';
import { draftOrders } from '../../../src/campaign/moves/play';
import { pinLair } from '../../../src/campaign/moves/scenes';
import { addScene } from '../../../src/campaign/moves/stepping-in';
import { undoFrom } from '../../../src/campaign/moves/undo';
import { migrate } from '../../../src/campaign/record/migrate';
import { sceneKey } from '../../../src/engine/runner/procedure';
import { STAYING } from '../../../src/engine/travel/orders';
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
