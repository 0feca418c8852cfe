const TICK_MS = 250;
/** A longer gap between ticks means that the page was frozen. */
const SLEPT_MS = 2000;

/** Calls back whenever this device's sockets may have died: after a sleep, and when its network changes. */
export function onWaking(wake: () => void, signal: AbortSignal): void {
  let tickedAt = Date.now();
  const timer = setInterval(() => {
    if (Date.now() - tickedAt > SLEPT_MS) wake();
    tickedAt = Date.now();
  }, TICK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  addEventListener('online', wake, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
  (navigator as { connection?: EventTarget }).connection?.addEventListener('change', wake, { signal });
}
