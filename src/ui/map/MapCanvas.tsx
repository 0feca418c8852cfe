import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, onMount, Show } from 'solid-js';
import { type Hex, hexToKey, sameHex, shift } from '../../hex/hex';
import { boundsOf, hexToPoint, type Point, pointToHex } from '../../hex/layout';
import { scale } from '../../hex/sub-hex';
import { LocateFixed, Minus, Plus } from '../controls/icons';
import { arrowStep } from './arrow-keys';
import { useLastFraming } from './last-framing';
import { NUMBERS_TYPE } from './paint-land';
import { paintMarks } from './paint-marks';
import { DARK, LIGHT } from './palette';
import { Panes } from './panes';
import { Pen } from './pen';
import type { Picture } from './picture';
import { radiusFor, Viewport } from './viewport';

const LETTERING = '16px "IM Fell English"';

type Box = Pick<DOMRect, 'left' | 'right' | 'bottom'>;

/** The roomier part of the map, beside a card or above it, in the canvas's own pixels. */
function uncovered(map: DOMRect, card: DOMRect | undefined): Box {
  const whole = { left: 0, right: map.width, bottom: map.height };
  if (!card) return whole;
  const [beside, above] = [map.right - card.right, card.top - map.top];
  return beside > above
    ? { ...whole, left: map.width - beside }
    : { ...whole, bottom: Math.min(above, map.height) };
}

/** One canvas: it is told what to draw, and reports the hex that is tapped. */
export function MapCanvas(props: {
  picture: Picture;
  selected: Hex | undefined;
  onSelect: (hex: Hex) => void;
  /** One finger, a pen or the left button draws, in place of moving the map. */
  drawing?: boolean;
  /** Given the cells of a stroke, a tap or the Enter key, on the picture's grid. */
  onUse?: (cells: Hex[]) => void;
  onPoint?: (point: Point) => void;
  /** If a hex can be dragged, gives what to do where it is dropped. */
  onGrab?: (hex: Hex) => ((to: Hex) => void) | undefined;
  /** It shows no party to return to. */
  bare?: boolean;
  children?: JSX.Element;
}): JSX.Element {
  const [element, setElement] = createSignal<HTMLCanvasElement>();
  const [painted, setPainted] = createSignal(false);
  const canvas = (): HTMLCanvasElement => element() as HTMLCanvasElement;
  const picture = createMemo(() => props.picture);
  const pointy = (): boolean => picture().landscape.pointy;
  const pointOf = (hex: Hex): Point => hexToPoint(hex, pointy());
  const darkTheme = matchMedia('(prefers-color-scheme: dark)');
  let frame = 0;
  let stroke: Hex[] | null = null;
  let drag: { from: Hex; to: Hex; drop: (to: Hex) => void } | null = null;
  let dropped = false;
  /** The hex that was last selected on the canvas itself, and so is in view. */
  let pointedAt: Hex | undefined;
  const [tools, setTools] = createSignal<HTMLElement>();
  const [overlay, setOverlay] = createSignal<HTMLElement>();
  const { last: left, save: saveFraming } = useLastFraming();
  const panes = new Panes(redraw);
  // oxlint-disable-next-line solid/reactivity -- asked at the start of each gesture
  const viewport = new Viewport(canvas, redraw, () => !!props.drawing || !!drag);

  function draw(): void {
    frame = 0;
    const context = canvas().getContext('2d', { alpha: false });
    const [{ landscape, grid: divisions }, { camera, size, zooming, moving }] = [picture(), viewport];
    if (!context || size.x === 0) return;
    // Not on cleanup, where reading a stale memo makes Solid dispose of the page twice.
    if (!props.bare) saveFraming({ ...viewport.framing, focus: hexToKey(picture().focus), grid: divisions });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const inks = darkTheme.matches ? DARK : LIGHT;
    setPainted(
      panes.draw(context, { landscape, inks, camera, size, zooming, moving, sharpness: devicePixelRatio }),
    );
    const cells = drag ? [drag.to] : stroke?.map((cell) => scale(cell, 1 / divisions));
    paintMarks(new Pen(context, inks, camera, pointy()), picture(), props.selected, cells);
    if (!painted()) redraw();
  }

  function redraw(): void {
    frame ||= requestAnimationFrame(draw);
  }

  const bringIntoView = (hex: Hex): void => viewport.bringIntoView(pointOf(hex), 1.5 / picture().grid);
  const fitAll = (hexes: Hex[]): void => viewport.fit(boundsOf(hexes, pointy()));

  function select(hex: Hex): void {
    pointedAt = hex;
    props.onSelect(hex);
  }

  /** Brings a hex that was selected from elsewhere, as by a link, into the part of the map that its card leaves free. */
  function showSelected(): void {
    if (!props.selected || props.selected === pointedAt || viewport.size.x === 0) return;
    const card = overlay()?.querySelector('.hex-card')?.getBoundingClientRect();
    const free = uncovered(canvas().getBoundingClientRect(), card);
    const [from, to] = [
      viewport.pointAt({ offsetX: free.left, offsetY: tools()?.offsetHeight ?? 0 }),
      viewport.pointAt({ offsetX: free.right, offsetY: free.bottom }),
    ];
    const [{ x, y }, { middle }] = [pointOf(props.selected), viewport.framing];
    if (Math.min(x - from.x, y - from.y, to.x - x, to.y - y) >= 1) return;
    viewport.centreOn({ x: x + middle.x - (from.x + to.x) / 2, y: y + middle.y - (from.y + to.y) / 2 });
  }

  /** Opens as it was left, but follows the party to another hex or grid as it would have done while open. */
  function open(): void {
    const { focus, grid: divisions } = picture();
    const kept = !props.bare && left?.grid === divisions ? left : undefined;
    viewport.resize(kept ?? { middle: pointOf(focus), radius: radiusFor(divisions) });
    if (kept?.focus !== hexToKey(focus)) bringIntoView(focus);
    showSelected();
  }

  /** The party stays in view if it was, but a map that was moved away from it is not pulled back. */
  function refit(): void {
    const { focus } = picture();
    const followed = props.selected ?? (viewport.shows(pointOf(focus)) ? focus : undefined);
    viewport.resize(viewport.framing);
    if (followed) bringIntoView(followed);
    showSelected();
  }

  function resize(): void {
    if (!viewport.isResized) return;
    if (viewport.size.x === 0) open();
    else refit();
    const { fit: all } = picture();
    if (all) fitAll(all);
    // Resizing has cleared the canvas, which would show black until the next frame.
    cancelAnimationFrame(frame);
    draw();
  }

  function cellAt(event: MouseEvent, divisions = 1): Hex {
    const { x, y } = viewport.pointAt(event);
    return pointToHex({ x: x * divisions, y: y * divisions }, pointy());
  }

  function onDrag(event: PointerEvent): void {
    const hex = cellAt(event);
    if (event.type === 'pointerdown') {
      const drop = event.isPrimary && event.button === 0 ? props.onGrab?.(hex) : undefined;
      [drag, dropped] = [drop ? { from: hex, to: hex, drop } : null, false];
      if (drag) canvas().setPointerCapture(event.pointerId);
    }
    if (!drag) return;
    drag.to = hex;
    dropped = event.type === 'pointerup' && !sameHex(drag.from, hex);
    if (dropped) drag.drop(hex);
    if (event.type === 'pointerup' || event.type === 'pointercancel') drag = null;
    redraw();
  }

  function onPointer(event: PointerEvent): void {
    if (!props.drawing) return onDrag(event);
    const [cell, last] = [cellAt(event, picture().grid), stroke?.at(-1)];
    // A second finger turns the stroke into a pan or a pinch.
    if (event.type === 'pointerdown') stroke = event.isPrimary && event.button === 0 ? [] : null;
    if (event.type === 'pointercancel') stroke = null;
    if (stroke && event.type === 'pointerdown') canvas().setPointerCapture(event.pointerId);
    if (stroke && !(last && sameHex(last, cell))) stroke.push(cell);
    if (stroke && event.type === 'pointerup') props.onUse?.(stroke);
    if (event.type === 'pointerup') stroke = null;
    if (stroke || event.type !== 'pointermove') redraw();
  }

  function onClick(event: MouseEvent): void {
    if (props.drawing || dropped) return;
    props.onPoint?.(viewport.pointAt(event));
    select(cellAt(event));
    props.onUse?.([cellAt(event)]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = props.selected ?? pointToHex(hexToPoint(picture().focus));
    if (event.key === 'Enter' && props.onUse) {
      event.preventDefault();
      props.onUse([scale(from, picture().grid)]);
    }
    const step = arrowStep(event.key, from, pointy());
    if (!step) return;
    event.preventDefault();
    select(shift(from, step));
    bringIntoView(shift(from, step));
  }

  onMount(() => {
    viewport.listen();
    resize();
    const observer = new ResizeObserver(resize);
    observer.observe(canvas());
    darkTheme.addEventListener('change', redraw);
    // Names and numbers that were painted before their type had come are painted again.
    if (!document.fonts.check(LETTERING)) void document.fonts.load(LETTERING).then(redraw);
    for (const type of [NUMBERS_TYPE, `bold ${NUMBERS_TYPE}`])
      if (!document.fonts.check(type)) void document.fonts.load(type).then(() => panes.outdate());
    onCleanup(() => {
      observer.disconnect();
      darkTheme.removeEventListener('change', redraw);
      cancelAnimationFrame(frame);
      frame = -1;
    });
  });
  createEffect(on([picture, () => props.selected], redraw, { defer: true }));
  const selected = createMemo(() => props.selected);
  createEffect(on(selected, showSelected, { defer: true }));
  const grid = createMemo(() => picture().grid);
  createEffect(
    on(grid, (divisions) => viewport.zoomTo(pointOf(picture().focus), radiusFor(divisions)), { defer: true }),
  );
  const fit = createMemo(() => picture().fit);
  createEffect(on(fit, (hexes) => hexes && fitAll(hexes), { defer: true }));
  const focusKey = createMemo(() => hexToKey(picture().focus));
  createEffect(on(focusKey, () => bringIntoView(picture().focus), { defer: true }));

  return (
    <div class="map">
      <canvas
        ref={setElement}
        data-painted={painted()}
        tabIndex={0}
        role="application"
        aria-label="Map. The arrow keys move from hex to hex."
        onKeyDown={onKeyDown}
        onClick={onClick}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onPointerUp={onPointer}
        onPointerCancel={onPointer}
        onContextMenu={(event) => props.drawing && event.preventDefault()}
      />
      <div ref={setTools} class="map-tools">
        <button onClick={() => viewport.zoomBy(1 / 1.4)}>
          <Minus /> Out
        </button>
        <button onClick={() => viewport.zoomBy(1.4)}>
          <Plus /> In
        </button>
        <Show when={!props.bare}>
          <button onClick={() => viewport.centreOn(pointOf(picture().focus))}>
            <LocateFixed /> Party
          </button>
        </Show>
      </div>
      <div ref={setOverlay} aria-live="polite">
        {props.children}
      </div>
    </div>
  );
}
