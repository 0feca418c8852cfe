import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, onMount } from 'solid-js';
import { type Hex, hexToKey, shift } from '../../hex/hex';
import { hexToPoint, type Point, pointToHex } from '../../hex/layout';
import { LocateFixed, Minus, Plus } from '../parts/icons';
import { paint } from './paint';
import { DARK, LIGHT } from './palette';
import { type Camera, Pen } from './pen';
import type { Picture } from './picture';

const RADIUS = { least: 8, usual: 42, most: 240 };
const SUB_HEX_RADIUS = 22;
const ZOOM_MS = 450;

const radiusFor = (grid: number): number => (grid === 1 ? RADIUS.usual : grid * SUB_HEX_RADIUS);

/** Left and right zigzag, so that they keep to one row. */
function arrowStep(key: string, from: Hex): Hex | undefined {
  const odd = Math.abs(from.q % 2);
  const steps: Record<string, Hex> = {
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
  children?: JSX.Element;
}): JSX.Element {
  const [element, setElement] = createSignal<HTMLCanvasElement>();
  const canvas = (): HTMLCanvasElement => element() as HTMLCanvasElement;
  const darkTheme = matchMedia('(prefers-color-scheme: dark)');
  let camera: Camera = { x: 0, y: 0, k: RADIUS.usual };
  let size: Point = { x: 0, y: 0 };
  let frame = 0;

  function draw(): void {
    frame = 0;
    const context = canvas().getContext('2d');
    if (!context) return;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    paint(new Pen(context, darkTheme.matches ? DARK : LIGHT, camera), props.picture, size, props.selected);
  }

  function redraw(): void {
    frame ||= requestAnimationFrame(draw);
  }

  const gestures = zoom<HTMLCanvasElement, unknown>()
    .scaleExtent([RADIUS.least, RADIUS.most])
    .clickDistance(6)
    .on('zoom', ({ transform }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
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
    const point = hexToPoint(hex);
    const [x, y, margin] = [
      camera.x + point.x * camera.k,
      camera.y + point.y * camera.k,
      (camera.k * 1.5) / props.picture.grid,
    ];
    if (x < margin || y < margin || x > size.x - margin || y > size.y - margin) centreOn(point);
  }

  /** From one grid to the other, around the party. */
  function zoomTo(radius: number): void {
    const [from, began, point] = [camera.k, performance.now(), hexToPoint(props.picture.focus)];
    const instant = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const step = (): void => {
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
        : hexToPoint(props.picture.focus);
    size = { x: canvas().clientWidth, y: canvas().clientHeight };
    Object.assign(canvas(), { width: size.x * devicePixelRatio, height: size.y * devicePixelRatio });
    centreOn(middle, radius);
    bringIntoView(props.selected ?? props.picture.focus);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = props.selected ?? pointToHex(hexToPoint(props.picture.focus));
    const step = arrowStep(event.key, from);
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
    void document.fonts.load('16px "IM Fell English"').then(redraw);
    onCleanup(() => {
      observer.disconnect();
      darkTheme.removeEventListener('change', redraw);
      cancelAnimationFrame(frame);
      frame = -1;
    });
  });
  createEffect(on([() => props.picture, () => props.selected], redraw));
  const grid = createMemo(() => props.picture.grid);
  createEffect(on(grid, (steps) => zoomTo(radiusFor(steps)), { defer: true }));
  const focusKey = createMemo(() => hexToKey(props.picture.focus));
  createEffect(on(focusKey, () => bringIntoView(props.picture.focus), { defer: true }));

  return (
    <div class="map">
      <canvas
        ref={setElement}
        tabIndex={0}
        role="application"
        aria-label="Map. The arrow keys move from hex to hex."
        onKeyDown={onKeyDown}
        onClick={({ offsetX, offsetY }) =>
          props.onSelect(
            pointToHex({ x: (offsetX - camera.x) / camera.k, y: (offsetY - camera.y) / camera.k }),
          )
        }
      />
      <div class="map-tools">
        <button onClick={() => gestures.scaleBy(select(canvas()), 1 / 1.4)}>
          <Minus /> Out
        </button>
        <button onClick={() => gestures.scaleBy(select(canvas()), 1.4)}>
          <Plus /> In
        </button>
        <button onClick={() => centreOn(hexToPoint(props.picture.focus))}>
          <LocateFixed /> Party
        </button>
      </div>
      <div aria-live="polite">{props.children}</div>
    </div>
  );
}
