import { cleanup, fireEvent, render, screen, waitFor } from '@solidjs/testing-library';
import { afterEach, expect, test } from 'vitest';
import { withPartyAt } from '../../../src/campaign/moves/mapmaking';
import { Observable } from '../../../src/campaign/observable';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { sampleQuest } from '../../../src/content/sample';
import { createGm, GmContext } from '../../../src/ui/gm/gm';
import { JobsDone } from '../../../src/ui/gm/scene/JobsDone';
import type { GmSession } from '../../../src/ui/gm/session';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { sitesOf } from '../../../src/world/key';
import '../support/jsdom';
import { calmRandom } from '../support/random';
import { OWNER, seatTable } from '../support/table';

afterEach(cleanup);

test('Job done is offered at the job’s site, and ends the players’ countdown', async () => {
  const record = newCampaign(sampleQuest('half-the-fun'), OWNER, calmRandom());
  const { referee } = await seatTable([], calmRandom('seated'), record);
  const goal = sitesOf(record.world.lands).find(({ site }) => site.id === record.world.reminders[0].site);
  function Campaign() {
    return (
      <GmContext.Provider value={createGm({ referee, host: new Observable() } as unknown as GmSession)}>
        <JobsDone sites={[goal.site.id]} />
      </GmContext.Provider>
    );
  }
  render(() => (
    <NoticeBoard>
      <Campaign />
    </NoticeBoard>
  ));
  expect([screen.queryByRole('button'), referee.view.table.countdowns.length]).toEqual([null, 1]);
  await referee.play((game) => withPartyAt(game.record, goal.hex));
  fireEvent.click(await screen.findByRole('button', { name: /^Job done/ }));
  await waitFor(() => expect(screen.queryByRole('button', { name: /^Job done/ })).toBeNull());
  expect(referee.view.table.countdowns).toEqual([]);
});
