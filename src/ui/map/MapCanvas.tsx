import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, onMount, Show } from 'solid-js';
import { type Hex, hexToKey, sameHex, shift } from '../../hex/hex';
import { boundsOf, hexToPoint, type Point, pointToHex } from '../../hex/layout';
import { scale } from '../../hex/sub-hex';
import { LocateFixed, Minus, Plus } from '../parts/icons';
import { paintMarks } from './paint-marks';
import { DARK, LIGHT } from './palette';
import { Panes } from './panes';
import { type Camera, Pen } from './pen';
import type { Picture } from './picture';

const RADIUS = { least: 4, usual: 42, most: 600 };
const LETTERING = '16px "IM Fell English"';
const SUB_HEX_RADIUS = 22;
/** The buttons lie over this much of the map. */
const TOOLS_HEIGHT = 48;
const ZOOM_MS = 450;
/** After so long at one zoom, the land is painted sharp. */
const AT_REST_MS = 120;

const radiusFor = (grid: number): number => (grid === 1 ? RADIUS.usual : grid * SUB_HEX_RADIUS);

/** The arrows that cross the lines of hexes zigzag, so that they keep straight. */
function arrowStep(key: string, from: Hex, pointy: boolean): Hex | undefined {
  const odd = Math.abs((pointy ? from.q + from.r : from.q) % 2);
  const steps: Record<string, Hex> = pointy
    ? {
        ArrowUp: { q: -odd, r: odd - 1 },
        ArrowDown: { q: 1 - odd, r: odd },
        ArrowLeft: { q: -1, r: 1 },
        ArrowRight: { q: 1, r: -1 },
      }
    : {
        ArrowUp: { q: 0, r: -1 },
        ArrowDown: { q: 0, r: 1 },
        ArrowLeft: { q: -1, r: 1 - odd },
        ArrowRight: { q: 1, r: -odd },
      };
  return steps[key];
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
  const canvas = (): HTMLCanvasElement => element() as HTMLCanvasElement;
  const darkTheme = matchMedia('(prefers-color-scheme: dark)');
  let camera: Camera = { x: 0, y: 0, k: RADIUS.usual };
  let size: Point = { x: 0, y: 0 };
  let frame = 0;
  let [zoomedAt, movedAt] = [-Infinity, -Infinity];
  const panes = new Panes(redraw);
  const [painted, setPainted] = createSignal(false);
  let stroke: Hex[] | null = null;
  let drag: { from: Hex; to: Hex; drop: (to: Hex) => void } | null = null;
  let dropped = false;

  function draw(): void {
    frame = 0;
    const context = canvas().getContext('2d', { alpha: false });
    if (!context || size.x === 0) return;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    // oxlint-disable-next-line solid/reactivity -- each frame reads them afresh
    const { picture, selected } = props;
    const [{ landscape, grid: steps }, inks] = [picture, darkTheme.matches ? DARK : LIGHT];
    const [zooming, moving] = [zoomedAt, movedAt].map((at) => performance.now() < at + AT_REST_MS) as [
      boolean,
      boolean,
    ];
    const whole = panes.draw(context, {
      landscape,
      inks,
      camera,
      size,
      zooming,
      moving,
      sharpness: devicePixelRatio,
    });
    const cells = drag ? [drag.to] : stroke?.map((cell) => scale(cell, 1 / steps));
    paintMarks(new Pen(context, inks, camera, landscape.pointy), picture, selected, cells);
    setPainted(whole);
    if (!whole) redraw();
  }

  function redraw(): void {
    frame ||= requestAnimationFrame(draw);
  }

  const gestures = zoom<HTMLCanvasElement, unknown>()
    .scaleExtent([RADIUS.least, RADIUS.most])
    .clickDistance(6)
    .filter(
      (event: MouseEvent & Partial<TouchEvent>) =>
        // oxlint-disable-next-line solid/reactivity -- an event handler
        !(props.drawing || drag) ||
        event.type === 'wheel' ||
        event.button > 0 ||
        (event.touches?.length ?? 0) > 1,
    )
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      if (size.x > 0 && transform.k !== camera.k) zoomedAt = performance.now();
      if (sourceEvent) movedAt = performance.now();
      camera = transform;
      redraw();
    });

  function centreOn({ x, y }: Point, k = camera.k): void {
    gestures.transform(
      select(canvas()),
      zoomIdentity.translate(size.x / 2 - x * k, size.y / 2 - y * k).scale(k),
    );
  }

  function bringIntoView(hex: Hex): void {
    const point = hexToPoint(hex, props.picture.landscape.pointy);
    const [x, y, margin] = [
      camera.x + point.x * camera.k,
      camera.y + point.y * camera.k,
      (camera.k * 1.5) / props.picture.grid,
    ];
    if (x < margin || y < margin || x > size.x - margin || y > size.y - margin) centreOn(point);
  }

  /** From one grid to the other, around the party. */
  function zoomTo(radius: number): void {
    const [from, began, point] = [
      camera.k,
      performance.now(),
      hexToPoint(props.picture.focus, props.picture.landscape.pointy),
    ];
    const instant = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const step = (): void => {
      if (props.picture.fit) return fitAll(props.picture.fit);
      const share = instant ? 1 : Math.min(1, (performance.now() - began) / ZOOM_MS);
      centreOn(point, from * (radius / from) ** share);
      if (share < 1) requestAnimationFrame(step);
    };
    step();
  }

  function resize(): void {
    const radius = size.x > 0 ? camera.k : radiusFor(props.picture.grid);
    const middle =
      size.x > 0
        ? { x: (size.x / 2 - camera.x) / camera.k, y: (size.y / 2 - camera.y) / camera.k }
        : hexToPoint(props.picture.focus, props.picture.landscape.pointy);
    size = { x: canvas().clientWidth, y: canvas().clientHeight };
    Object.assign(canvas(), { width: size.x * devicePixelRatio, height: size.y * devicePixelRatio });
    centreOn(middle, radius);
    if (props.picture.fit) fitAll(props.picture.fit);
    else bringIntoView(props.selected ?? props.picture.focus);
    // Resizing has cleared the canvas, which would show black until the next frame.
    cancelAnimationFrame(frame);
    draw();
  }

  function fitAll(hexes: Hex[]): void {
    const { left, right, top, bottom } = boundsOf(hexes, props.picture.landscape.pointy);
    const fitting = Math.min(size.x / (right - left + 3), (size.y - TOOLS_HEIGHT) / (bottom - top + 2.5));
    const radius = Math.max(2, Math.min(RADIUS.usual, fitting));
    centreOn({ x: (left + right) / 2, y: (top + bottom - TOOLS_HEIGHT / radius) / 2 }, radius);
  }

  const pointAt = ({ offsetX, offsetY }: MouseEvent): Point => ({
    x: (offsetX - camera.x) / camera.k,
    y: (offsetY - camera.y) / camera.k,
  });

  function cellAt(event: MouseEvent): Hex {
    const [{ x, y }, { grid: steps, landscape }] = [pointAt(event), props.picture];
    return pointToHex({ x: x * steps, y: y * steps }, landscape.pointy);
  }

  function onDrag(event: PointerEvent): void {
    const hex = pointToHex(pointAt(event), props.picture.landscape.pointy);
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
    // A second finger turns the stroke into a pan or a pinch.
    if (event.type === 'pointerdown') stroke = event.isPrimary && event.button === 0 ? [] : null;
    if (event.type === 'pointercancel') stroke = null;
    if (stroke && event.type === 'pointerdown') canvas().setPointerCapture(event.pointerId);
    if (stroke && hexToKey(stroke.at(-1) ?? { q: NaN, r: NaN }) !== hexToKey(cellAt(event)))
      stroke.push(cellAt(event));
    if (stroke && event.type === 'pointerup') props.onUse?.(stroke);
    if (event.type === 'pointerup') stroke = null;
    if (stroke || event.type !== 'pointermove') redraw();
  }

  function onClick(event: MouseEvent): void {
    if (props.drawing || dropped) return;
    const hex = pointToHex(pointAt(event), props.picture.landscape.pointy);
    props.onPoint?.(pointAt(event));
    props.onSelect(hex);
    props.onUse?.([hex]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = props.selected ?? pointToHex(hexToPoint(props.picture.focus));
    if (event.key === 'Enter' && props.onUse) {
      event.preventDefault();
      props.onUse([scale(from, props.picture.grid)]);
    }
    const step = arrowStep(event.key, from, props.picture.landscape.pointy);
    if (!step) return;
    event.preventDefault();
    props.onSelect(shift(from, step));
    bringIntoView(shift(from, step));
  }

  onMount(() => {
    select(canvas()).call(gestures).on('dblclick.zoom', null);
    const observer = new ResizeObserver(resize);
    observer.observe(canvas());
    darkTheme.addEventListener('change', redraw);
    // Names that were painted before their type had come are painted again.
    if (!document.fonts.check(LETTERING))
      void document.fonts.load(LETTERING).then(() => (panes.outdate(), redraw()));
    onCleanup(() => {
      observer.disconnect();
      darkTheme.removeEventListener('change', redraw);
      cancelAnimationFrame(frame);
      frame = -1;
    });
  });
  createEffect(on([() => props.picture, () => props.selected], redraw));
  const fit = createMemo(() => props.picture.fit);
  createEffect(on(fit, (hexes) => hexes && fitAll(hexes), { defer: true }));
  const grid = createMemo(() => props.picture.grid);
  createEffect(on(grid, (steps) => zoomTo(radiusFor(steps)), { defer: true }));
  const focusKey = createMemo(() => hexToKey(props.picture.focus));
  createEffect(on(focusKey, () => bringIntoView(props.picture.focus), { defer: true }));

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
      <div class="map-tools">
        <button onClick={() => gestures.scaleBy(select(canvas()), 1 / 1.4)}>
          <Minus /> Out
        </button>
        <button onClick={() => gestures.scaleBy(select(canvas()), 1.4)}>
          <Plus /> In
        </button>
        <Show when={!props.bare}>
          <button onClick={() => centreOn(hexToPoint(props.picture.focus, props.picture.landscape.pointy))}>
            <LocateFixed /> Party
          </button>
        </Show>
      </div>
      <div aria-live="polite">{props.children}</div>
    </div>
  );
}
