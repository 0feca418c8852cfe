import { createResource, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { type Backup, parseBackupFile } from '../campaign/backup/backup';
import { Recovery } from '../link/recovery';
import type { Wire } from '../link/wire';
import { DAYS_IN_THE_BIN } from '../storage/bin';
import type { Database } from '../storage/database';
import { restoreCampaign } from '../storage/shelf';
import { BackHeader } from './parts/BackHeader';
import { Dialog, DialogButton } from './parts/Dialog';
import { FileButton } from './parts/Inputs';
import { Inviting } from './parts/Inviting';
import { ErrorText } from './parts/notices';

function Confirming(props: { database: Database; backup: Backup }): JSX.Element {
  const [existing] = createResource(() => props.database.campaigns.get(props.backup.record.id));
  const [refusal, setRefusal] = createSignal('');
  const day = (): number => props.backup.record.turn.start.day;
  async function restore(): Promise<void> {
    try {
      await restoreCampaign(props.database, props.backup);
      location.hash = `#/gm/${props.backup.record.id}`;
    } catch (error) {
      setRefusal(`Nothing was changed. ${(error as Error).message}`);
    }
  }
  return (
    <Show when={!existing.loading}>
      <p>
        This is <strong>{props.backup.record.table.name}</strong>, at day {day()}.
      </p>
      <Show when={existing()}>
        {(card) => (
          <p class="alarm">
            This device already has it, at day {card().day}
            {card().day > day() && ', which is later'}. That one will be replaced, and can be brought back for{' '}
            {DAYS_IN_THE_BIN} days.
          </p>
        )}
      </Show>
      <p class="muted">
        Pair the phones again, and this device runs the table. If they have seen later days, you will be
        offered those first.
      </p>
      <ErrorText text={refusal()} />
      <button class="primary" onClick={() => void restore()}>
        {existing() ? 'Replace it' : 'Restore it'}
      </button>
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
  const fetchCopy = (event: Event): void => {
    event.preventDefault();
    setRefusal('');
    recovery()
      ?.fetch(phrase())
      .then(props.onBackup, (error: Error) => setRefusal(error.message));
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
            onInput={(event) => setPhrase(event.currentTarget.value)}
          />
        </label>
        <ErrorText text={refusal()} />
        <button class="primary">Fetch the campaign</button>
      </form>
    </Show>
  );
}

export function Restore(props: { database: Database }): JSX.Element {
  const [backup, setBackup] = createSignal<Backup>();
  const [refusal, setRefusal] = createSignal('');
  function read(file: File): void {
    setRefusal('');
    parseBackupFile(file).then(setBackup, (error: Error) => setRefusal(error.message));
  }
  return (
    <main class="page narrow">
      <BackHeader title="Restore a campaign" />
      <section class="card stack">
        <h2>From a backup file</h2>
        <FileButton label="Choose the file" onFile={read} />
        <ErrorText text={refusal()} />
      </section>
      <section class="card stack">
        <h2>From a player’s phone</h2>
        <p class="muted">
          Any phone that was linked at the last camp holds a sealed copy. You need the campaign’s recovery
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
      <Show when={backup()}>
        {(found) => (
          <Dialog title="Restore this campaign?" onClose={() => setBackup()}>
            <Confirming database={props.database} backup={found()} />
          </Dialog>
        )}
      </Show>
    </main>
  );
}
