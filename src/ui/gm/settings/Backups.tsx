import { turnsPlayed } from '../../../campaign/record/archiving';
import { createResource, createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import { Dialog, DialogButton } from '../../controls/Dialog';
import { canShare, download, fileNameOf, share } from '../../shell/files';
import { follow } from '../../shell/follow';
import { createLongJob, JobProgress } from '../../shell/LongJob';
import { ErrorText, useNotices } from '../../shell/notices';
import { timeName } from '../../shell/time';
import { useGm } from '../gm';
import { isBackupDue, type LastBackup } from './backup-reminder';

const WITHOUT_IMAGES =
  'The map images could not all be put in this backup. Everything else is in it. Keep the images’ own files, to lay them again.';

interface Made {
  file: File;
  turns: number;
  lacksImages: boolean;
}

export function BackUpButton(): JSX.Element {
  const gm = useGm();
  const notices = useNotices();
  const job = createLongJob();
  // Made, but not yet handed over.
  const [waiting, setWaiting] = createSignal<Made>();
  const [refusal, setRefusal] = createSignal('');

  function record({ turns, lacksImages }: Made): void {
    setWaiting();
    void gm.session.lastBackup.keep({ at: Date.now(), turns, lacksImages });
  }

  function saveFile(made: Made): void {
    download(made.file);
    record(made);
  }

  async function shareFile(made: Made): Promise<void> {
    const outcome = await share(made.file);
    if (outcome === 'shared') return record(made);
    if (outcome === 'closed') return;
    // The sheet opens only just after a tap, and a large backup takes longer. The dialog asks for another.
    if (waiting()) setRefusal('This device will not share the file. Download it instead.');
    setWaiting(made);
  }

  async function backUp(): Promise<void> {
    const [{ name }, turns] = [gm.record().table, turnsPlayed(gm.record())];
    const fileName = fileNameOf(`${name} day ${gm.partyActions.day()}`, 'hexfare.zip');
    setRefusal('');
    const backup = await job.run('Backing up', (advance) => gm.session.backupFile(advance));
    if (!backup) return;
    const { file, lacksImages } = backup;
    const made = { file: new File([file], fileName, { type: file.type }), turns, lacksImages };
    if (lacksImages) setWaiting(made);
    else if (canShare(made.file)) await shareFile(made);
    else saveFile(made);
  }

  return (
    <>
      <button class="primary" disabled={!!job.state()} onClick={() => notices.attempt(backUp())}>
        Back up
      </button>
      <JobProgress job={job} />
      <Show when={waiting()} keyed>
        {(made) => (
          <Dialog title="Save the backup" onClose={() => setWaiting()}>
            <p>The backup is ready, but it is not saved anywhere yet.</p>
            <Show when={made.lacksImages}>
              <p class="alarm">{WITHOUT_IMAGES}</p>
            </Show>
            <ErrorText text={refusal()} />
            <Show when={canShare(made.file) && !refusal()}>
              <button class="primary" onClick={() => void shareFile(made)}>
                Share it
              </button>
            </Show>
            <button onClick={() => saveFile(made)}>Download it</button>
          </Dialog>
        )}
      </Show>
    </>
  );
}

function useLastBackup(): () => LastBackup | null {
  const { writeQueue, lastBackup } = useGm().session;
  return follow(writeQueue, () => lastBackup.kept);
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

export function Backups(): JSX.Element {
  const gm = useGm();
  const last = useLastBackup();
  const [persistent] = createResource(() => gm.session.persistent);

  return (
    <section class="card stack">
      <h2>Keeping it safe</h2>
      <div class="spread">
        <p>
          <Show when={last()} fallback="Never backed up" keyed>
            {(made) =>
              `Last backup: ${timeName(made.at)}${made.lacksImages ? ', without the map images' : ''}`
            }
          </Show>
          <small>One file with the whole campaign, secrets and images included.</small>
        </p>
        <BackUpButton />
      </div>
      <div class="spread">
        <p>
          Every phone is a backup
          <small>A moment after each change, linked phones get a copy that only your phrase opens.</small>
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
