import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { afterEach, expect, test } from 'vitest';
import { writeSite } from '../../../src/campaign/moves/keying';
import { draftOrders } from '../../../src/campaign/moves/play';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { GmContext } from '../../../src/ui/gm/gm';
import { SceneOutcome } from '../../../src/ui/gm/scene/SceneOutcome';
import { markUntold, TellLate } from '../../../src/ui/gm/scene/Untold';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { uniformLands } from '../support/day';
import '../support/jsdom';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

afterEach(cleanup);

function show(solo: Solo, screenOf: () => unknown) {
  const gm = { record: () => solo.game.record, play: (move) => solo.play(move) };
  render(() => (
    <NoticeBoard>
      <GmContext.Provider value={gm as never}>{screenOf() as never}</GmContext.Provider>
    </NoticeBoard>
  ));
}

test('a hidden site is told late by its name and text, and revealed alone, until that is undone', () => {
  const sample = sampleJourney();
  const world = { ...sample.world, lands: uniformLands({ terrain: 'plains', danger: 0 }) };
  const solo = new Solo(calmRandom(), newCampaign({ ...sample, lore: [], world }, OWNER, calmRandom()));
  const site = { kind: 'cave', opens: 'first', description: 'Steps go down.', notes: 'A wight.' };
  for (const [name, tier] of [
    ['Vault', 'secret'],
    ['Barrow', 'hidden'],
  ])
    solo.play(writeSite({ q: 0, r: -1 }, { ...site, id: name.toLowerCase(), name, tier }));
  solo.play(draftOrders({ course: { heading: 0 } })).finishDay();
  const [{ events, told }] = solo.game.record.history.finished;
  const before = project(solo.game);
  show(solo, () => <TellLate lines={markUntold(events, told)} turn={{ day: 1, part: 0 }} />);
  fireEvent.click(screen.getByRole('button', { name: /Tell late/ }));
  fireEvent.click(screen.getByRole('button', { name: 'Tell them this' }));
  const after = project(solo.game);
  expect(after.journal[0].lines.find(({ kind }) => kind === 'scene').text).toBe('Barrow. Steps go down.');
  expect(JSON.stringify(after.map)).toContain('Barrow');
  expect(JSON.stringify(after)).not.toMatch(/Vault|wight/);
  expect(project(solo.play(undoDecision).game)).toEqual(before);
});

test.each([
  ['Mussels', { effect: { kind: 'provisions', values: {} } }, ['Add words']],
  ['Wolves', { foes: {} }, ['Talked', 'Fought', 'Evaded', 'Loot', 'Add words', 'Pin a lair']],
])('%s are offered the outcomes that they can have', (name, more, offered) => {
  const scene = { id: 'a', meeting: { name, text: '', notes: '', dark: false, ...more } };
  show(new Solo(), () => <SceneOutcome scene={scene as never} />);
  expect(screen.getAllByRole('button').map((each) => each.textContent.trim())).toEqual(offered);
});
