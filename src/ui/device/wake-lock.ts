import { type Accessor, createSignal, onCleanup } from 'solid-js';
import { untilCleanup } from '../shell/until-cleanup';

/** Keeps the screen on, because its links sleep with it. Gives true while the browser refuses to. */
export function keepAwake(): Accessor<boolean> {
  const [refused, setRefused] = createSignal(false);
  const signal = untilCleanup();
  let held: WakeLockSentinel | undefined;

  function hold(lock: WakeLockSentinel): void {
    // One tap can ask twice, and an answer can come after the campaign is closed.
    if (held || signal.aborted) return void lock.release();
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
    document.addEventListener(type, request, { capture: true, signal });
  onCleanup(() => void held?.release());
  return refused;
}
