import { cleanup, fireEvent, render, screen, waitFor, within } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { afterEach, expect, test } from 'vitest';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { sampleJourney } from '../../../src/content/sample';
import { redHack } from '../../../src/rules/red-hack';
import { GmContext } from '../../../src/ui/gm/gm';
import { NumbersEditor } from '../../../src/ui/gm/settings/NumbersEditor';
import { NoticeBoard, useNotices } from '../../../src/ui/shell/notices';
import '../support/jsdom';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

afterEach(cleanup);

test('a number that its row refused counts once another cell makes room for it', async () => {
  const solo = new Solo(calmRandom(), newCampaign(sampleJourney('red-hack'), OWNER, calmRandom()));
  const [record, setRecord] = createSignal(solo.game.record);
  function Editor() {
    const notices = useNotices();
    const play = (move) =>
      notices.attempt(Promise.resolve().then(() => setRecord(solo.play(move).game.record)));
    return (
      <GmContext.Provider value={{ ruleSet: redHack, record, play }}>
        <NumbersEditor id="terrain" table={redHack.numbers.terrain} />
      </GmContext.Provider>
    );
  }
  render(() => (
    <NoticeBoard>
      <Editor />
    </NoticeBoard>
  ));
  const hills = screen.getByText('Hills').closest('fieldset');
  function enter(label: string, value: string) {
    fireEvent.input(within(hills).getByLabelText(label), { target: { value } });
    fireEvent.blur(within(hills).getByLabelText(label));
  }

  enter('Speed on a miss', '7');
  await waitFor(() => expect(hills.textContent).toContain('faster than a pass'));
  enter('Speed on a pass', '6');
  await waitFor(() => expect(solo.game.record.rules.numbers.terrain.hills).toEqual({ fast: 6 }));
  await waitFor(() => expect(hills.textContent).toContain('faster than a pass'));
  enter('Speed on a pass', '8');
  await waitFor(() => expect(solo.game.record.rules.numbers.terrain.hills).toEqual({ fast: 8, slow: 7 }));
  expect(hills.textContent).not.toContain('faster than a pass');
});
