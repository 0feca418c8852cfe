import { turnsPlayed } from '../../campaign/record/binding';
import { createResource, createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import { DialogButton } from '../parts/Dialog';
import { fileNameOf, handOver } from '../parts/files';
import { follow } from '../parts/follow';
import { useNotices } from '../parts/notices';
import { isBackupDue, type LastBackup } from './backup-reminder';
import { useGm } from './gm';

export function BackUpButton(): JSX.Element {
  const gm = useGm();
  const notices = useNotices();
  async function backUp(): Promise<void> {
    const [{ name }, turns] = [gm.record().table, turnsPlayed(gm.record())];
    const fileName = fileNameOf(`${name} day ${gm.desk.day()}`, 'hexfare.json');
    const file = new File([await gm.session.backupFile()], fileName, { type: 'application/json' });
    if (await handOver(file)) await gm.session.lastBackup.keep({ at: Date.now(), turns });
  }
  return (
    <button class="primary" onClick={() => notices.attempt(backUp())}>
      Back up
    </button>
  );
}

function useLastBackup(): () => LastBackup | null {
  const { scribe, lastBackup } = useGm().session;
  return follow(scribe, () => lastBackup.kept);
}

export function BackupReminder(): JSX.Element {
  const gm = useGm();
  const last = useLastBackup();
  const satDownAt = Date.now();
  const [now, setNow] = createSignal(satDownAt);
  const [putOff, setPutOff] = createSignal<LastBackup>();
  const clock = setInterval(() => setNow(Date.now()), 60_000);
  onCleanup(() => clearInterval(clock));
  const turns = (): number => turnsPlayed(gm.record());
  const due = (): boolean =>
    [last(), putOff() ?? last()].every((since) => isBackupDue(since, turns(), satDownAt, now()));
  return (
    <Show when={due()}>
      <div class="alarm spread">
        <span class="grow" role="status">
          An evening’s play is not backed up.
        </span>
        <button class="quiet" onClick={() => setPutOff({ at: Date.now(), turns: turns() })}>
          Later
        </button>
        <BackUpButton />
      </div>
    </Show>
  );
}

export function Safekeeping(): JSX.Element {
  const gm = useGm();
  const last = useLastBackup();
  const [persistent] = createResource(() => gm.session.persistent);
  const when = (at: number): string =>
    new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <section class="card stack">
      <h2>Keeping it safe</h2>
      <div class="spread">
        <p>
          <Show when={last()} fallback="Never backed up">
            {(made) => `Last backup: ${when(made().at)}`}
          </Show>
          <small>One file with the whole campaign, secrets and images included.</small>
        </p>
        <BackUpButton />
      </div>
      <div class="spread">
        <p>
          Every phone is a backup
          <small>After each camp, linked phones get a copy that only your phrase opens.</small>
        </p>
        <DialogButton label="Show the phrase" title="Your recovery phrase">
          {() => (
            <>
              <ol class="phrase">
                <For each={gm.record().table.phrase.split(' ')}>{(word) => <li>{word}</li>}</For>
              </ol>
              <p>
                Write it down away from this device, and keep it from your players. With it and any of their
                phones, a new device can restore the campaign.
              </p>
            </>
          )}
        </DialogButton>
      </div>
      <small>
        {persistent()
          ? 'The browser has promised to keep this campaign.'
          : 'The browser may clear this campaign if it runs short of space. Installing the app makes that less likely.'}
      </small>
    </section>
  );
}
