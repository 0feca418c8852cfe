import { createMemo, createResource, createSignal, For, type JSX, on, Show } from 'solid-js';
import { useInstallation } from '../installation';
import { CopyCode } from '../pairing/Codes';
import { Download, RefreshCw } from '../controls/icons';
import { useNotices } from '../shell/notices';
import { untilCleanup } from '../shell/until-cleanup';
import { useOpenStores } from '../unsaved';
import { Advice } from './Advice';
import { startChecks } from './checks';
import './device.css';
import { type Finding, VERDICTS } from './finding';
import { FILES_LOST } from './offline';
import { makeReport } from './report';

const MARKS = { good: '✓', warning: '!', fault: '✕' };

function Result(props: { name: string; finding: Finding | undefined }): JSX.Element {
  const [installation, notices, stores] = [useInstallation(), useNotices(), useOpenStores()];
  async function saveAgain(): Promise<void> {
    await stores.refuseReloadIfUnsaved('Not reloaded');
    await installation.saveAgain();
  }
  return (
    <li class="stack tight" aria-label={props.name}>
      <div class="spread">
        <h3>{props.name}</h3>
        <Show when={props.finding} fallback={<span class="muted">Checking…</span>} keyed>
          {({ verdict }) => (
            <strong class="verdict" data-verdict={verdict}>
              <span aria-hidden="true">{MARKS[verdict]}</span> {VERDICTS[verdict]}
            </strong>
          )}
        </Show>
      </div>
      <Show when={props.finding} keyed>
        {(finding) => (
          <>
            <p>{finding.found}</p>
            <div class="advice stack tight">
              <Advice {...finding} />
            </div>
            <Show when={finding === FILES_LOST}>
              <button onClick={() => notices.attempt(saveAgain())}>
                <Download /> Reload and save them again
              </button>
            </Show>
          </>
        )}
      </Show>
    </li>
  );
}

export function DeviceCheck(): JSX.Element {
  const [installation, stores] = [useInstallation(), useOpenStores()];
  const [round, setRound] = createSignal(0);
  const rows = createMemo(
    on(round, () =>
      startChecks(installation, stores.unsaved.length > 0, untilCleanup()).map((check) => {
        const [finding] = createResource(check.finding, (coming) => coming);
        return { name: check.name, finding: () => (finding.loading ? undefined : finding()) };
      }),
    ),
  );
  const results = createMemo(() =>
    rows().flatMap(({ name, finding }) => (finding() ? { name, finding: finding() as Finding } : [])),
  );
  const done = (): boolean => results().length === rows().length;
  function summary(): string {
    if (!done()) return 'Checking. If the browser asks for the camera, allow it.';
    const faults = results().filter(({ finding }) => finding.verdict === 'fault');
    if (faults.length > 0) return `There is a problem with: ${faults.map(({ name }) => name).join(', ')}.`;
    const isAllGood = results().every(({ finding }) => finding.verdict === 'good');
    return `No problems were found.${isAllGood ? '' : ' The rows marked Take care could still spoil an evening.'}`;
  }

  return (
    <>
      <div class="spread">
        <p role="status">{summary()}</p>
        <button disabled={!done()} onClick={() => setRound(round() + 1)}>
          <RefreshCw /> Check again
        </button>
      </div>
      <ul class="ledger device-check">
        <For each={rows()}>{(row) => <Result name={row.name} finding={row.finding()} />}</For>
      </ul>
      <Show when={done()}>
        <CopyCode label="For a bug report" code={makeReport(results())} />
        <small>It holds Hexfare’s version, the browser and these results, and no secret or address.</small>
      </Show>
    </>
  );
}
