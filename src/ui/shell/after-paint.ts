import { type Accessor, createSignal } from 'solid-js';

/** A page that is out of sight paints nothing. */
const AT_MOST_MS = 200;

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // Counted from the end of the work in hand, which on a slow device can take as long.
    setTimeout(() => setTimeout(resolve, AT_MOST_MS));
  });
}

/** False until the screen has first been shown: for what nobody needs at once. */
export function createSettled(): Accessor<boolean> {
  const [settled, setSettled] = createSignal(false);
  void afterPaint().then(() => setSettled(true));
  return settled;
}
