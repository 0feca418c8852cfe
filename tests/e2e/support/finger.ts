import { setTimeout as pause } from 'node:timers/promises';
import { type CDPSession, expect, type FileChooser, type Locator, type Page } from '@playwright/test';
import { look, type Point } from './sight';

// Playwright's own actions scroll to anything and leave the last field, so they pass where a hand would fail.

export type { Point };

interface Patience {
  /** How long a control may stay hidden, covered or out of reach, in milliseconds. */
  timeout?: number;
}

/** A tap this soon after the last and this near to it would be half of a double tap. */
const DOUBLE = { ms: 450, pixels: 48 };
const DOUBLE_TAP_GAP_MS = 120;
/** A finger that rests so long before it lifts does not fling the page. */
const REST_MS = 100;
const MOST_DRAGS = 100;
/** Longer text is pasted. */
const MOST_KEYSTROKES = 64;

const screens = new WeakMap<Page, Promise<CDPSession>>();
const lastTaps = new WeakMap<Page, Point & { time: number }>();

async function touch(page: Page, type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[] = []) {
  if (!screens.has(page)) screens.set(page, page.context().newCDPSession(page));
  const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
  await (await screens.get(page)).send('Input.dispatchTouchEvent', { type, touchPoints });
}

async function strike(page: Page, point: Point) {
  // Sent together, or a busy page would take it for a long press.
  await Promise.all([touch(page, 'touchStart', [point]), touch(page, 'touchEnd')]);
  lastTaps.set(page, { ...point, time: performance.now() });
}

/** Says whether it had to wait. */
async function avoidDoubleTap(page: Page, { x, y }: Point) {
  const last = lastTaps.get(page);
  const near = last && Math.hypot(last.x - x, last.y - y) <= DOUBLE.pixels;
  const left = near ? last.time + DOUBLE.ms - performance.now() : 0;
  if (left > 0) await pause(left);
  return left > 0;
}

/**
 * Runs in the page. If the screen changes while the finger is on its way, the touch is withheld, as a person would
 * see the change and aim again. Once the finger is down, whatever happens is the app's doing.
 */
function watchLanding(control: Element) {
  const over = new AbortController();
  const options = { capture: true, passive: false, signal: over.signal };
  let missed = false;
  const landed = new Promise<boolean>((resolve) => {
    const finish = () => {
      over.abort();
      resolve(!missed);
    };
    addEventListener('pointerdown', ({ target }) => (missed = !control.contains(target as Node)), options);
    for (const type of ['pointerdown', 'pointerup', 'touchstart', 'touchend'])
      addEventListener(
        type,
        (event) => {
          if (!missed) return;
          event.preventDefault();
          event.stopPropagation();
        },
        options,
      );
    addEventListener('click', finish, options);
    // Not every tap makes a click.
    for (const type of ['touchend', 'touchcancel'])
      addEventListener(type, () => setTimeout(finish, 250), options);
  });
  return { landed };
}

/** A told scene fills a phone, and a player who is reaching for something else closes it first. */
async function putsAwayTale(control: Locator) {
  const isBehind = (element: Element) => !element.closest('.tale') && !!document.querySelector('.tale[open]');
  if (!(await control.evaluate(isBehind))) return false;
  await tap(control.page().locator('.tale button').last());
  return true;
}

async function find(control: Locator, mustWork: boolean, { timeout = 20_000 }: Patience) {
  let [drags, deadline] = [0, 0];
  for (;;) {
    const sight = await control.evaluate(look, mustWork);
    if ('point' in sight) return sight.point;
    if (await putsAwayTale(control)) continue;
    if ('drag' in sight && drags++ < MOST_DRAGS) {
      await drag(control.page(), sight.drag);
      continue;
    }
    deadline ||= performance.now() + timeout;
    const problem = 'problem' in sight ? sight.problem : `${MOST_DRAGS} drags did not uncover it`;
    if (performance.now() > deadline) throw new Error(`A finger cannot reach ${control}: ${problem}.`);
    await pause(30);
  }
}

async function aim(control: Locator, patience: Patience): Promise<Point> {
  const point = await find(control, true, patience);
  return (await avoidDoubleTap(control.page(), point)) ? aim(control, patience) : point;
}

/** Drags until a control is on the screen and uncovered, and gives the point at which to touch it. */
export function reach(control: Locator, patience: Patience = {}) {
  return find(control, false, patience);
}

export async function tap(control: Locator, patience: Patience = {}) {
  for (let attempt = 0; attempt < 5; attempt++) {
    const point = await aim(control, patience);
    const watch = await control.evaluateHandle(watchLanding);
    await strike(control.page(), point);
    // A tap that loads another page takes the watcher with it.
    const landed = await watch.evaluate((each) => each.landed).catch(() => true);
    await watch.dispose();
    if (landed) return;
  }
  throw new Error(`A finger cannot reach ${control}: it moves away from every touch.`);
}

/** The second touch lands on whatever is at that point by then. */
export async function doubleTap(control: Locator, patience: Patience = {}) {
  const point = await aim(control, patience);
  await Promise.all([
    strike(control.page(), point),
    pause(DOUBLE_TAP_GAP_MS).then(() => strike(control.page(), point)),
  ]);
  await nextFrame(control.page());
}

const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

export async function tapAt(page: Page, point: Point) {
  const { width, height } = page.viewportSize();
  if (point.x < 0 || point.y < 0 || point.x >= width || point.y >= height)
    throw new Error(`A finger cannot reach ${point.x}, ${point.y}: it is off the screen.`);
  await avoidDoubleTap(page, point);
  await strike(page, point);
  await nextFrame(page);
}

/** Several fingers at once. Each step gives where all of them are. */
export async function gesture(page: Page, [first, ...steps]: Point[][]) {
  await avoidDoubleTap(page, first[0]);
  await Promise.all([touch(page, 'touchStart', first), touch(page, 'touchMove', steps[0])]);
  for (const step of steps.slice(1)) await touch(page, 'touchMove', step);
  await pause(REST_MS);
  await touch(page, 'touchEnd');
}

/** One finger, in straight lines through the points. */
export function drag(page: Page, points: Point[]) {
  const steps = points.slice(1).flatMap((to, index) => {
    const { x, y } = points[index];
    return [1, 2, 3].map((third) => [{ x: x + ((to.x - x) * third) / 3, y: y + ((to.y - y) * third) / 3 }]);
  });
  return gesture(page, [[points[0]], ...steps]);
}

/** For what a laptop must be able to do as well. */
export async function dragByMouse({ mouse }: Page, from: Point, to: Point) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 4 });
  await mouse.up();
}

/** Replaces a field's text, and stays in the field. */
export async function type(field: Locator, text: string, patience: Patience = {}) {
  const { keyboard } = field.page();
  await tap(field, patience);
  await expect(field).toBeFocused();
  await keyboard.press('ControlOrMeta+a');
  if (text === '') await keyboard.press('Backspace');
  else if (text.length > MOST_KEYSTROKES || /[\t\n]/.test(text)) await keyboard.insertText(text);
  else await keyboard.type(text);
}

/** The Enter key of the keyboard on the screen. */
export function enter(page: Page) {
  return page.keyboard.press('Enter');
}

/** Taps a checkbox or a radio button, unless it is already as wanted. */
export async function tick(box: Locator, checked = true) {
  if ((await box.isChecked()) !== checked) await tap(box);
  await expect(box).toBeChecked({ checked });
}

/** The list of options is the system's, and takes no touches from a test. */
export async function choose(select: Locator, label: string | { index: number }, patience: Patience = {}) {
  await find(select, true, patience);
  await select.focus();
  await select.selectOption(typeof label === 'string' ? { label } : label);
}

export async function chooseFile(control: Locator, file: Parameters<FileChooser['setFiles']>[0]) {
  const [chooser] = await Promise.all([control.page().waitForEvent('filechooser'), tap(control)]);
  await chooser.setFiles(file);
}
