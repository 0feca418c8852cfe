import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js';
import { LockedRefusal } from '../../storage/lock';

/**
 * While `error` says that another page has a lock, calls `retry` as soon as it lets go. Only a page in view waits, or a
 * forgotten tab would take the game from one that is reloading.
 */
export function createLockRetry(error: Accessor<unknown>, retry: () => void): void {
  const [hidden, setHidden] = createSignal(document.hidden);
  const look = (): void => void setHidden(document.hidden);
  document.addEventListener('visibilitychange', look);
  onCleanup(() => document.removeEventListener('visibilitychange', look));
  createEffect(() => {
    const refusal = error();
    if (!(refusal instanceof LockedRefusal) || hidden()) return;
    const waiting = new AbortController();
    onCleanup(() => waiting.abort());
    // The signal no longer stops a lock that has been granted, and a screen that was left would never close what it opens.
    refusal.lifted(waiting.signal).then(
      () => waiting.signal.aborted || retry(),
      () => undefined,
    );
  });
}
