import { type JSX, Show } from 'solid-js';
import * as Y from 'yjs';
import type { Backup } from '../../campaign/backup/backup';
import { DAYS_IN_THE_BIN } from '../../storage/bin';
import { putInBin, restoreCampaign } from '../../storage/shelf';
import { ConfirmButton } from '../parts/Dialog';
import { follow } from '../parts/follow';
import { useNotices } from '../parts/notices';
import { Problem } from '../parts/Problem';
import { useGm } from './gm';

/** Shown in place of the game once this device has stepped down. */
export function Overtaken(): JSX.Element {
  const gm = useGm();
  const { host, referee, database, device, doc } = gm.session;
  const notices = useNotices();
  const laterPlay = follow(host, () => host.laterPlay);

  async function catchUp(backup: Backup): Promise<void> {
    // Leaving the campaign releases it, so that it can be replaced.
    location.hash = '#/';
    await restoreCampaign(database, backup);
    location.hash = `#/gm/${backup.record.id}`;
  }

  async function carryOn(): Promise<void> {
    if (host.laterPlay) {
      await putInBin(database, host.laterPlay);
      // The phones' next edits build on this.
      Y.applyUpdate(doc, host.laterPlay.document);
    }
    host.laterPlay = null;
    await referee.takeOver(device);
  }

  return (
    <Problem
      title="The table has moved on"
      text={`The table has been played from another device, or farther than this one knows. This device has stepped down at day ${gm.desk.day()}, and has changed nothing on the phones.`}
    >
      <Show when={laterPlay()}>
        {(backup) => (
          <button class="primary large" onClick={() => notices.attempt(catchUp(backup()))}>
            Catch up to day {backup().record.turn.start.day} from the phone
          </button>
        )}
      </Show>
      <ConfirmButton
        label="Carry on from this device"
        title={`Go back to day ${gm.desk.day()}?`}
        action="Take the table back"
        text={`Phones that pair with this device will lose sight of the later days. ${laterPlay() ? `A copy of those days stays on the first screen for ${DAYS_IN_THE_BIN} days.` : 'The device that played them still has them.'}`}
        onConfirm={() => notices.attempt(carryOn())}
      />
    </Problem>
  );
}
