import { type Accessor, createSignal, onCleanup } from 'solid-js';

/** Keeps the GM's screen on during play: every link sleeps with it. Gives whether the browser will not. */
export function keepAwake(): Accessor<boolean> {
  const [refused, setRefused] = createSignal(false);
  const listening = new AbortController();
  let held: WakeLockSentinel | undefined;

  function hold(lock: WakeLockSentinel): void {
    // One tap can ask twice, and an answer can come after the campaign is closed.
    if (held || listening.signal.aborted) return void lock.release();
    held = lock;
    setRefused(false);
    // The browser takes the lock back whenever the page is hidden, and may do so to save the battery.
    lock.addEventListener('release', () => {
      held = undefined;
      setRefused(!document.hidden);
    });
  }

  function request(): void {
    if (held || document.hidden) return;
    if (!navigator.wakeLock) setRefused(true);
    else navigator.wakeLock.request('screen').then(hold, () => setRefused(!held));
  }

  request();
  // Safari grants a lock only just after a tap, and sends no click for a tap on the map or on plain text.
  for (const type of ['visibilitychange', 'pointerup', 'click', 'keydown'])
    document.addEventListener(type, request, { capture: true, signal: listening.signal });
  onCleanup(() => {
    listening.abort();
    void held?.release();
  });
  return refused;
}
