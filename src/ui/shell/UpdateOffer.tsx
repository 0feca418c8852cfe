import { createSignal, type JSX, Show } from 'solid-js';
import { useInstallation } from '../installation';
import { useOpenStores } from '../unsaved';
import { useNotices } from './notices';

/** A new version is only ever offered. It is taken once everything is saved. */
export function UpdateOffer(): JSX.Element {
  const [{ update }, notices, stores] = [useInstallation(), useNotices(), useOpenStores()];
  const [putOff, setPutOff] = createSignal(false);
  async function take(): Promise<void> {
    await stores.refuseReloadIfUnsaved('Not updated');
    update()?.();
  }
  return (
    <Show when={update() && !putOff()}>
      <p class="alarm spread" role="status">
        <span class="grow">A new version is ready. Update between turns if you can.</span>
        <button onClick={() => notices.attempt(take())}>Update</button>
        <button class="quiet" onClick={() => setPutOff(true)}>
          Later
        </button>
      </p>
    </Show>
  );
}
