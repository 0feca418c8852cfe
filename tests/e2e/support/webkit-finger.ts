import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { look, type Point } from './sight';
import type { WebKit } from './webkit';

/** Longer than the two halves of a double tap lie apart. */
const BETWEEN_TAPS_MS = 450;

/** A CSS selector, and what the control's name begins with. */
export type Control = [selector: string, name?: string];

const TALES_BUTTON: Control = ['.tale button:last-of-type'];

/** Runs in the page. While a dialog is open, only what is in it can be reached. */
function find(selector: string, name = '') {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (each: Element) => (each.getAttribute('aria-label') ?? each.textContent).trim();
  const all = [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  return all.find((each) => nameOf(each) === name) ?? all.find((each) => nameOf(each).startsWith(name));
}

/** WebKitGTK's driver has no touch. This looks as the finger does, but turns the wheel to scroll, and presses the mouse. */
export function webkitFinger({ send, evaluate }: WebKit) {
  // A new device each time, because the driver counts each turn of one wheel from the last.
  const act = (type: string, ...actions: object[]) =>
    send('actions', { actions: [{ type, id: type === 'wheel' ? randomUUID() : type, actions }] });
  const whole = ({ x, y }: Point) => ({ x: Math.round(x), y: Math.round(y) });

  async function reach(control: Control) {
    let reached: { element: object; point: Point };
    await expect(async () => {
      const element = await evaluate(find, ...control);
      const sight = element ? await evaluate(look, element, true) : { problem: 'it is not there' };
      if ('point' in sight) return void (reached = { element, point: sight.point });
      if ('drag' in sight) {
        const [from, to] = sight.drag.map(whole);
        await act('wheel', { type: 'scroll', ...from, deltaX: from.x - to.x, deltaY: from.y - to.y });
      }
      throw new Error(`A finger cannot reach ${control.join(' ')}: ${JSON.stringify(sight)}`);
    }).toPass({ intervals: [200], timeout: 20_000 });
    return reached;
  }

  async function tapOn(control: Control, offset: Point = { x: 0, y: 0 }) {
    await pause(BETWEEN_TAPS_MS);
    // A told scene fills a player's screen, and is put away first.
    if (control !== TALES_BUTTON) while (await evaluate(find, ...TALES_BUTTON)) await tapOn(TALES_BUTTON);
    const { x, y } = (await reach(control)).point;
    await act(
      'pointer',
      { type: 'pointerMove', ...whole({ x: x + offset.x, y: y + offset.y }) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    );
  }

  async function typeIn(control: Control, text: string) {
    await tapOn(control);
    await act('key', ...[...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))));
  }

  /** The driver stands in for the system's dialog. */
  async function chooseFile(path: string) {
    const { element } = await reach(['input[type=file]']);
    await send(`element/${Object.values(element)[0]}/value`, { text: path });
  }

  const tapNamed = (name: string) => tapOn(['button, a, label, summary', name]);
  return { tapOn, tapNamed, typeIn, chooseFile };
}
