import { onCleanup } from 'solid-js';

/** Keeps the GM's screen on during play: every link sleeps with it. */
export function keepAwake(): void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser takes the lock back whenever the page is hidden, and may refuse it to save the battery.
  const request = (): void => {
    if (!document.hidden) held = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  onCleanup(() => {
    document.removeEventListener('visibilitychange', request);
    void held?.then((lock) => lock?.release());
  });
}
