import { createResource, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { type Backup, parseBackupFile, tileKeysOf } from '../campaign/backup/backup';
import { Recovery } from '../link/backup/recovery';
import type { Wire } from '../link/transport/wire';
import type { Database } from '../storage/database';
import { reconnecting, unchanged } from '../storage/failures';
import { isDamaged, restoreCampaign } from '../storage/shelf';
import { FileButton } from './controls/FileButton';
import { BackHeader } from './shell/BackHeader';
import { Dialog, DialogButton } from './controls/Dialog';
import { Inviting } from './pairing/Inviting';
import { dayAndTurn } from './shell/day-and-turn';
import { explain } from './shell/explain';
import { createLongJob, JobProgress } from './shell/LongJob';
import { ErrorText, useNotices } from './shell/notices';
import { useOpenStores } from './unsaved';
import { DAYS_KEPT } from '../campaign/retention';

function Confirming(props: { database: Database; backup: Backup }): JSX.Element {
  const stores = useOpenStores();
  // oxlint-disable-next-line solid/reactivity -- this is made anew for each backup
  const { database, backup } = props;
  const { id } = backup.record;
  // If storage cannot be read, restoring will say so.
  const [existing] = createResource(() =>
    reconnecting(database, () => database.campaigns.get(id)).catch(() => undefined),
  );
  const [damaged] = createResource(() => isDamaged(database, id));
  const [refusal, setRefusal] = createSignal('');
  const notices = useNotices();
  const { start } = backup.record.turn;
  const lacksImages = (backup.tiles?.keys.length ?? 0) < tileKeysOf(backup.record).length;
  const job = createLongJob();
  onCleanup(job.cancel);
  async function restore(): Promise<void> {
    try {
      await job.run('Restoring', async (advance) => {
        await stores.refuseIfUnsaved(`gm-${id}`);
        await reconnecting(database, () => restoreCampaign(database, backup, advance));
        // Within the job, for a Cancel that comes once it is stored is too late.
        location.hash = `#/gm/${id}`;
      });
    } catch (error) {
      setRefusal(explain(unchanged(error)));
    }
  }
  return (
    <Show when={!existing.loading && !damaged.loading}>
      <p>
        This is{' '}
        <strong>
          <bdi>{backup.record.table.name}</bdi>
        </strong>
        , at {dayAndTurn(start)}.
      </p>
      <Show when={existing()}>
        {(card) => (
          <p class="alarm">
            This device already has it, at {dayAndTurn(card())}
            {(card().day - start.day || (card().part ?? 0) - (start.part ?? 0)) > 0 &&
              ', which is later'}.{' '}
            {damaged()
              ? 'That one is damaged, and will be replaced for good.'
              : `That one will be replaced, and can be brought back for ${DAYS_KEPT} days.`}
          </p>
        )}
      </Show>
      <Show when={lacksImages}>
        <p class="alarm">
          Its map images are not in this copy. Unless this device has them, lay them again afterwards.
        </p>
      </Show>
      <p class="muted">
        Pair the phones again, and this device runs the table. If they hold later play, you will be offered
        that first.
      </p>
      <ErrorText text={refusal()} />
      <button class="primary" disabled={!!job.state()} onClick={() => notices.attempt(restore())}>
        {existing() ? 'Replace it' : 'Restore it'}
      </button>
      <JobProgress job={job} />
    </Show>
  );
}

function FromPhone(props: { onBackup: (backup: Backup) => void }): JSX.Element {
  const [recovery, setRecovery] = createSignal<Recovery>();
  const [phrase, setPhrase] = createSignal('');
  const [refusal, setRefusal] = createSignal('');
  onCleanup(() => recovery()?.close());
  const link = (wire: Wire): Promise<string> => {
    setRecovery(Recovery.over(wire));
    return Promise.resolve('');
  };
  function pairAgain(): void {
    recovery()?.close();
    setRecovery();
    setRefusal('');
  }
  const fetchCopy = (event: Event): void => {
    event.preventDefault();
    setRefusal('');
    recovery()
      ?.fetch(phrase())
      .then(props.onBackup, (error: unknown) => setRefusal(explain(error)));
  };
  return (
    <Show when={recovery()} fallback={<Inviting onWire={link} />}>
      <form class="stack" onSubmit={fetchCopy}>
        <p class="good">The phone is linked.</p>
        <label>
          Your recovery phrase
          <textarea
            rows={2}
            autocapitalize="off"
            spellcheck={false}
            value={phrase()}
            onInput={(event) => setPhrase(event.currentTarget.value)}
          />
        </label>
        <ErrorText text={refusal()} />
        <button class="primary">Fetch the campaign</button>
        <button type="button" class="quiet" onClick={pairAgain}>
          Pair again, or another phone
        </button>
      </form>
    </Show>
  );
}

export function Restore(props: { database: Database }): JSX.Element {
  const [backup, setBackup] = createSignal<Backup>();
  const [refusal, setRefusal] = createSignal('');
  const job = createLongJob();
  function read(file: File): void {
    setRefusal('');
    job
      .run('Reading the file', (advance) => parseBackupFile(file, advance))
      .then(
        (read) => read && setBackup(read),
        (error: unknown) => setRefusal(explain(error)),
      );
  }
  return (
    <main class="page narrow">
      <BackHeader title="Restore a campaign" />
      <section class="card stack">
        <h2>From a backup file</h2>
        <FileButton label="Choose the file" onFile={read} />
        <JobProgress job={job} />
        <ErrorText text={refusal()} />
      </section>
      <section class="card stack">
        <h2>From a player’s phone</h2>
        <p class="muted">
          Each phone holds a sealed copy from when it was last linked. You need the campaign’s recovery
          phrase.
        </p>
        <DialogButton label="Pair a phone" title="Restore from a phone" wide>
          {(close) => (
            <FromPhone
              onBackup={(found) => {
                close();
                setBackup(found);
              }}
            />
          )}
        </DialogButton>
      </section>
      <Show when={backup()} keyed>
        {(found) => (
          <Dialog title="Restore this campaign?" onClose={() => setBackup()}>
            <Confirming database={props.database} backup={found} />
          </Dialog>
        )}
      </Show>
    </main>
  );
}
