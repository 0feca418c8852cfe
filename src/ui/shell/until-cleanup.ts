import { onCleanup } from 'solid-js';

/** Aborts when the component or effect that asks for it is cleaned up. For listeners, and for work that can be stopped. */
export function untilCleanup(): AbortSignal {
  const controller = new AbortController();
  onCleanup(() => controller.abort());
  return controller.signal;
}
