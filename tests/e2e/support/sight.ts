export interface Point {
  x: number;
  y: number;
}

/** Where to touch a control, or a drag that brings it nearer, or why there is neither. */
export type Sight = { point: Point } | { drag: [Point, Point] } | { problem: string };

/** Looks for a control as a person would. It runs in the page, so it can use nothing outside itself. */
export async function look(control: Element, mustWork: boolean): Promise<Sight> {
  /** A browser ignores this much of a drag, and takes a shorter one for a tap. */
  const SLOP = 15;
  /** A control taller than this may be touched anywhere that shows, and a shorter one only in its middle. */
  const LARGE = 120;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const root = document.documentElement;

  const boxOf = () => [...control.getClientRects()].find(({ width, height }) => width > 0 && height > 0);
  const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
  const within = (box: DOMRect, shareX: number, shareY: number) => ({
    x: box.x + box.width * shareX,
    y: box.y + box.height * shareY,
  });
  const under = ({ x, y }: Point) => document.elementFromPoint(x, y);
  const shown = (element: Element) =>
    overlap(element === root ? screen : element.getBoundingClientRect(), screen);

  function overlap(a: DOMRect, b: DOMRect) {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return right > x && bottom > y ? new DOMRect(x, y, right - x, bottom - y) : null;
  }

  /** The element and the ancestors that carry it when they scroll. */
  function carriers(element: Element | null): Element[] {
    if (!element) return [];
    const fixed = getComputedStyle(element).position === 'fixed';
    return [element, ...(fixed ? [] : carriers(element.parentElement))];
  }

  /** How much of a wanted scroll a finger could get from this element. */
  function travel(element: Element, axis: 'x' | 'y', wanted: number) {
    const overflow = getComputedStyle(element)[axis === 'x' ? 'overflowX' : 'overflowY'];
    if (!/auto|scroll/.test(overflow) && !(element === root && overflow === 'visible')) return 0;
    const [at, most] =
      axis === 'x'
        ? [element.scrollLeft, element.scrollWidth - element.clientWidth]
        : [element.scrollTop, element.scrollHeight - element.clientHeight];
    return Math.trunc(clamp(wanted, -at, most - at));
  }

  function dragOn(scroller: Element, axis: 'x' | 'y', target: Point): [Point, Point] | undefined {
    const area = shown(scroller);
    const wanted = area ? target[axis] - within(area, 0.5, 0.5)[axis] : 0;
    const distance = Math.abs(wanted) < SLOP ? 0 : travel(scroller, axis, wanted);
    if (distance === 0) return;
    const shares = [0.95, 0.85, 0.75, 0.65, 0.55, 0.45, 0.35, 0.25, 0.15, 0.05];
    for (const along of distance > 0 ? shares : shares.toReversed())
      for (const across of [0.5, 0.1, 0.9, 0.02, 0.98]) {
        const from = axis === 'x' ? within(area, along, across) : within(area, across, along);
        const chain = carriers(under(from));
        const taken = (each: Element) =>
          getComputedStyle(each).touchAction === 'none' || travel(each, axis, distance) !== 0;
        if (!chain.includes(scroller) || chain.slice(0, chain.indexOf(scroller)).some(taken)) continue;
        const edge = axis === 'x' ? screen.width : screen.height;
        const to = clamp(from[axis] - distance - Math.sign(distance) * (SLOP + 4), 1, edge - 1);
        if (Math.abs(to - from[axis]) > SLOP + 2) return [from, { ...from, [axis]: to }];
      }
  }

  const before = boxOf();
  await new Promise(requestAnimationFrame);
  const box = boxOf();
  if (!box || !control.checkVisibility({ visibilityProperty: true })) return { problem: 'it is hidden' };
  if (box.x !== before?.x || box.y !== before.y) return { problem: 'it keeps moving' };
  if (mustWork && control.closest(':disabled')) return { problem: 'it is disabled' };
  if (mustWork && control.closest('button[aria-busy=true]')) return { problem: 'it is busy' };

  const middle = within(box, 0.5, 0.5);
  const visible = box.height > LARGE ? overlap(box, screen) : null;
  const others = visible ? [0.5, 0.25, 0.75, 0.1, 0.9].map((share) => within(visible, 0.5, share)) : [];
  const point = [middle, ...others].find((each) => control.contains(under(each)));
  // A touch on the very edge of a scroller can land just outside it, so the control is first dragged clear.
  const isClear = ({ x, y }: Point) => [-2, 2].every((off) => control.contains(under({ x, y: y + off })));
  if (point && isClear(point)) return { point };

  for (const scroller of carriers(control).slice(1)) {
    const drag = dragOn(scroller, 'y', middle) ?? dragOn(scroller, 'x', middle);
    if (drag) return { drag };
  }
  if (point) return { point };
  const cover = under(middle);
  const where = `at ${Math.round(middle.x)}, ${Math.round(middle.y)} of ${screen.width}×${screen.height}`;
  return {
    problem: cover
      ? `it is covered ${where} by ${cover.outerHTML.slice(0, 160)}`
      : `it is off the screen ${where}, and no drag brings it on`,
  };
}
