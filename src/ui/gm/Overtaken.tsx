import { createResource, type JSX, Show } from 'solid-js';
import * as Y from 'yjs';
import type { Backup } from '../../campaign/backup/backup';
import { whatDiffers, whatWouldGo } from '../../campaign/backup/comparison';
import { listOf } from '../../engine/text/words';
import { openFound } from '../../link/backup/recovery';
import { reconnecting, unchanged } from '../../storage/failures';
import { putInBin, restoreCampaign } from '../../storage/shelf';
import { ConfirmButton } from '../controls/Dialog';
import { dayAndTurn } from '../shell/day-and-turn';
import { follow } from '../shell/follow';
import { useNotices } from '../shell/notices';
import { Problem } from '../shell/Problem';
import { useOpenStores } from '../unsaved';
import { useGm } from './gm';
import { DAYS_KEPT } from '../../campaign/retention';

function refuse(error: unknown): never {
  throw unchanged(error);
}

/** Shown in place of the game once this device has stepped down. */
export function Overtaken(): JSX.Element {
  const gm = useGm();
  const { referee, database, device, doc, writeQueue, laterPlay } = gm.session;
  const [notices, stores] = [useNotices(), useOpenStores()];
  const [copy] = createResource(
    follow(writeQueue, () => laterPlay.kept),
    (found) => openFound(gm.record().table.phrase, found),
  );

  function cost({ record }: Backup): string {
    const going = whatWouldGo(gm.record(), record);
    const loss =
      going.length > 0
        ? `Catching up would drop ${listOf(going)}.`
        : 'The phone’s copy has every turn, note and character that this device has.';
    const differing = whatDiffers(gm.record(), record);
    const taken =
      differing.length > 0
        ? ` You get its version of ${listOf(differing)}: if you edited those on this device after the two parted, the edits would go.`
        : '';
    return `${loss}${taken} What is here now can be brought back for ${DAYS_KEPT} days.`;
  }

  async function catchUp(backup: Backup): Promise<void> {
    await stores.refuseIfUnsaved(`gm-${backup.record.id}`);
    // Leaving the campaign releases it, so that it can be replaced.
    location.hash = '#/';
    await reconnecting(database, () => restoreCampaign(database, backup));
    location.hash = `#/gm/${backup.record.id}`;
  }

  async function carryOn(): Promise<void> {
    if (laterPlay.kept) {
      const later = await openFound(gm.record().table.phrase, laterPlay.kept);
      await reconnecting(database, () => putInBin(database, later));
      // The phones' next edits build on this.
      Y.applyUpdate(doc, later.document);
    }
    await referee.takeOver(device);
    await laterPlay.keep(null);
  }

  return (
    <Problem
      title="The table has moved on"
      text={`The table has been played from another device, or farther than this one knows. This device has stepped down at ${dayAndTurn(gm.record().turn.start)}, and has changed nothing on the phones.`}
    >
      <Show when={copy()}>
        {(backup) => (
          <>
            <button class="primary large" onClick={() => notices.attempt(catchUp(backup()).catch(refuse))}>
              Catch up to {dayAndTurn(backup().record.turn.start)} from the phone
            </button>
            <p class="muted">{cost(backup())}</p>
          </>
        )}
      </Show>
      <ConfirmButton
        label="Carry on from this device"
        title={`Carry on from ${dayAndTurn(gm.record().turn.start)}?`}
        action="Take the table back"
        text={`Phones that pair with this device will lose sight of the later play. ${copy() ? `A copy of it stays on the first screen for ${DAYS_KEPT} days.` : 'The device that played it still has it.'}`}
        onConfirm={() => notices.attempt(carryOn().catch(refuse))}
      />
    </Problem>
  );
}
