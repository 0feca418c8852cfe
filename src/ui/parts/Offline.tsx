import { createResource, type JSX, Show } from 'solid-js';
import { Check } from './icons';

/** Says when the app is installed in the browser's cache, and offers a version that is waiting. */
export function Offline(): JSX.Element {
  const [registration] = createResource(() => navigator.serviceWorker?.ready);

  function update(waiting: ServiceWorker): void {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  return (
    <footer class="stack">
      <Show when={registration()}>
        <small class="good">
          <Check /> Ready to play offline
        </small>
      </Show>
      <Show when={registration()?.waiting}>
        {(waiting) => <button onClick={() => update(waiting())}>Update to the new version</button>}
      </Show>
    </footer>
  );
}
