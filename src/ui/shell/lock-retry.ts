import { type Accessor, createEffect, createSignal } from 'solid-js';
import { LockedRefusal } from '../../storage/lock';
import { untilCleanup } from './until-cleanup';

/**
 * While `error` says that another page has a lock, calls `retry` as soon as it lets go. Only a page in view waits, or a
 * forgotten tab would take the game from one that is reloading.
 */
export function createLockRetry(error: Accessor<unknown>, retry: () => void): void {
  const [hidden, setHidden] = createSignal(document.hidden);
  document.addEventListener('visibilitychange', () => setHidden(document.hidden), { signal: untilCleanup() });
  createEffect(() => {
    const refusal = error();
    if (!(refusal instanceof LockedRefusal) || hidden()) return;
    const signal = untilCleanup();
    // Aborting does nothing once the lock is granted, so check again: a screen that was left must not open a session.
    refusal.lifted(signal).then(
      () => signal.aborted || retry(),
      () => undefined,
    );
  });
}
