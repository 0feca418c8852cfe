import { type JSX, Show } from 'solid-js';
import { WHY_NOT_OFFLINE } from '../device/offline-words';
import { useInstallation } from '../installation';
import { DialogButton } from '../controls/Dialog';
import { Check, Download } from '../controls/icons';

function InstallGuide(): JSX.Element {
  const { installPrompt } = useInstallation();
  return (
    <>
      <p>Do this once, with the internet. After that Hexfare opens from the home screen, and needs none.</p>
      <Show when={installPrompt()}>
        {(offer) => (
          <button class="primary large" onClick={() => void offer().prompt()}>
            <Download /> Install now
          </button>
        )}
      </Show>
      <section class="card stack tight">
        <h3>iPhone and iPad</h3>
        <p>
          In Safari, tap <strong>Share</strong>, then <strong>Add to Home Screen</strong>.
        </p>
        <small>
          Install first, then open it from the home screen and join. It cannot see what Safari has saved.
        </small>
      </section>
      <section class="card stack tight">
        <h3>Android</h3>
        <p>
          In Chrome or Firefox, open the <strong>⋮</strong> menu and tap <strong>Install</strong> or{' '}
          <strong>Add to Home screen</strong>.
        </p>
      </section>
      <p class="muted">Open it once and wait for “Ready to play offline” before you leave for the game.</p>
    </>
  );
}

/** Whether the app will open with no internet, and how to install it. */
export function Offline(): JSX.Element {
  const { offline, installed } = useInstallation();
  const whyNot = (): (typeof WHY_NOT_OFFLINE)['lan'] | undefined => {
    const state = offline();
    return state === 'ready' ? undefined : WHY_NOT_OFFLINE[state];
  };
  return (
    <footer class="row offline">
      <small classList={{ good: !whyNot() }} role="status">
        <Show when={!whyNot()} fallback={whyNot()?.status}>
          <Check /> Ready to play offline
        </Show>
      </small>
      <Show when={!installed}>
        <DialogButton
          class="quiet"
          label={
            <>
              <Download /> Install
            </>
          }
          title="Install Hexfare"
        >
          {() => (
            <Show when={offline() !== 'saving' && whyNot()} fallback={<InstallGuide />} keyed>
              {({ status, advice }) => (
                <>
                  <p class="alarm">{status}.</p>
                  <p>{advice}</p>
                </>
              )}
            </Show>
          )}
        </DialogButton>
      </Show>
    </footer>
  );
}
