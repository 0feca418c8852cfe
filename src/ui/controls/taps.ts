/** A touch this soon after a tap, and this near to it, is the second half of a double tap. */
const DOUBLE = { ms: 400, pixels: 48 };

const CONTROLS = 'button, a, summary, label, input, select, textarea, canvas';
/** What is meant to be tapped again and again. Steppers say so with `data-repeats`. */
const REPEATING =
  '[data-repeats], .map-tools button, canvas, textarea, input:is([type=text], [type=number], [type=search])';

interface Touch {
  time: number;
  x: number;
  y: number;
  control: Element | null;
}

/** The latest click or submit that was let through. */
let press: Event | undefined;

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function buttonOf(event: Event): Element | null {
  return event instanceof SubmitEvent ? event.submitter : (event.target as Element).closest('button');
}

function isSecondTap(first: Touch, second: Touch): boolean {
  if (second.control === first.control && second.control?.matches(REPEATING)) return false;
  return (
    second.control !== null &&
    second.time - first.time < DOUBLE.ms &&
    Math.hypot(second.x - first.x, second.y - first.y) <= DOUBLE.pixels
  );
}

/** The button that is being pressed, if one is, takes no more presses until this work is over. */
export function busyUntil(work: Promise<unknown>): void {
  const button = press && press.eventPhase !== Event.NONE && buttonOf(press);
  if (!button || button.matches(REPEATING)) return;
  const address = location.href;
  const release = (): void => button.removeAttribute('aria-busy');
  button.setAttribute('aria-busy', 'true');
  // Work that leads to another screen is over a moment before that screen replaces the button.
  void work.then(
    () => (location.href === address ? release() : void setTimeout(release, DOUBLE.ms)),
    release,
  );
}

/** Keeps the second half of a double tap, and any press of a busy button, from every screen. */
export function guardTaps(signal?: AbortSignal): void {
  const options = { capture: true, signal };
  let lastTap: Touch | undefined;
  /** The finger or mouse button that is down. A click by the keyboard has none. */
  let touch: Touch | undefined;
  let secondTap = false;

  function onDown(event: PointerEvent): void {
    const control = (event.target as Element).closest(CONTROLS);
    touch = { time: event.timeStamp, x: event.clientX, y: event.clientY, control };
    secondTap = !!lastTap && isSecondTap(lastTap, touch);
    if (secondTap) event.stopPropagation();
  }

  function onPress(event: Event): void {
    if (buttonOf(event)?.hasAttribute('aria-busy')) swallow(event);
    else press = event;
  }

  function onClick(event: MouseEvent): void {
    const tap = event.detail > 0 ? touch : undefined;
    if (tap && !secondTap) lastTap = { ...tap, time: event.timeStamp };
    if (tap && secondTap) swallow(event);
    else onPress(event);
    [touch, secondTap] = [undefined, false];
  }

  addEventListener('pointerdown', onDown, options);
  // This is what moves the focus and opens a list of options.
  addEventListener('mousedown', (event) => secondTap && swallow(event), options);
  addEventListener('click', onClick, options);
  addEventListener('submit', onPress, options);
}
