import type { Point } from '../../hex/layout';
import { paintLand } from './paint-land';
import type { Inks } from './palette';
import { type Camera, Pen } from './pen';
import type { Landscape } from './picture';

/** A pane's side, in CSS pixels: small enough to paint within a frame on a slow device. */
const SIDE = 128;
/** Of each frame, for painting panes. */
const PAINTING_MS = { moving: 3, still: 12 };
/** While zooming, panes are stretched this far before sharper ones are painted. */
const MOST_STRETCH = 1.6;
const LEVELS_KEPT = 3;
/** Around the view, in panes. Any farther off are dropped. */
const KEPT_AROUND = 2;
/** A hex's radius in pixels, from which the view holds few enough to paint in one frame as the map opens. */
const AT_ONCE_FROM = 24;

interface Pane {
  column: number;
  row: number;
  canvas: HTMLCanvasElement;
  /** Its square, in pixels, on a canvas that it shares with others. */
  cut: [x: number, y: number, width: number, height: number] | null;
  /** The landscape and inks that it was painted from; null once it is known to be out of date. */
  version: object | null;
}

/** The panes painted at one zoom. */
interface Level {
  k: number;
  panes: Map<string, Pane>;
}

/** What one frame is to show, and how. */
export interface Frame {
  landscape: Landscape;
  inks: Inks;
  camera: Camera;
  size: Point;
  /** The zoom is still changing. */
  zooming: boolean;
  /** It is being zoomed or dragged, so frames must be short. */
  moving: boolean;
  /** Device pixels to a CSS pixel. */
  sharpness: number;
}

const nameOf = (column: number, row: number): string => `${column},${row}`;

/** The land, painted in squares that are kept, so that a frame only copies them and paints a few more. */
export class Panes {
  readonly #redraw: () => void;
  /** The newest first. The older ones fill its gaps. */
  #levels: Level[] = [];
  #version: Pick<Frame, 'landscape' | 'inks'> | null = null;
  readonly #spare: HTMLCanvasElement[] = [];

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Everything is to be painted again. */
  outdate(): void {
    this.#version = null;
    this.#redraw();
  }

  /** Gives whether every pane in view is there, sharp and up to date. */
  draw(context: CanvasRenderingContext2D, frame: Frame): boolean {
    const { landscape, inks, camera, size, zooming, moving } = frame;
    if (this.#version?.landscape !== landscape || this.#version.inks !== inks)
      this.#version = { landscape, inks };
    const isOpening = this.#levels.length === 0;
    const level = this.#levelFor(camera.k, zooming);
    // Most hexes lie across several panes, so painting them together is much less work. An image's tiles have yet to come.
    if (isOpening && !landscape.image && camera.k >= AT_ONCE_FROM)
      this.#paint(level, rangeOf(level, frame), frame);
    const wanted = slotsIn(level, frame);
    const lacking = wanted.filter(
      ([column, row]) => level.panes.get(nameOf(column, row))?.version !== this.#version,
    );
    for (
      const until = performance.now() + PAINTING_MS[moving ? 'moving' : 'still'];
      lacking.length > 0 && performance.now() < until;
    ) {
      const [left, top] = lacking.shift() as Slot;
      // A canvas puts off its work until it is copied, which would hide that work from the clock.
      context.drawImage(this.#paint(level, { left, right: left, top, bottom: top }, frame), 0, 0, 1, 1);
    }

    const gaps = wanted.filter(([column, row]) => !level.panes.has(nameOf(column, row)));
    Object.assign(context, { globalAlpha: 1, fillStyle: inks.paper, imageSmoothingEnabled: false });
    if (gaps.length > 0) {
      context.save();
      context.beginPath();
      for (const [column, row] of gaps) context.rect(...boxOf(level, column, row, frame));
      context.clip();
      context.fillRect(0, 0, size.x, size.y);
      for (const older of this.#levels.slice(1).reverse()) copy(context, older, frame);
      context.restore();
    } else this.#keep([level]);
    copy(context, level, frame);
    this.#dropFarPanes(level, frame);
    return lacking.length === 0 && level.k === camera.k;
  }

  #levelFor(k: number, zooming: boolean): Level {
    const [newest] = this.#levels;
    const stretch = newest ? Math.max(k / newest.k, newest.k / k) : Infinity;
    if (newest && stretch <= (zooming ? MOST_STRETCH : 1)) return newest;
    const level = { k, panes: new Map() };
    this.#keep([level, ...this.#levels.slice(0, LEVELS_KEPT - 1)]);
    return level;
  }

  #keep(levels: Level[]): void {
    for (const { panes } of this.#levels.filter((level) => !levels.includes(level)))
      for (const pane of panes.values()) this.#release(pane);
    this.#levels = levels;
  }

  #dropFarPanes(level: Level, frame: Frame): void {
    const { left, right, top, bottom } = rangeOf(level, frame);
    for (const [name, pane] of level.panes) {
      const { column, row } = pane;
      const beyond = Math.max(left - column, column - right, top - row, row - bottom);
      if (beyond > KEPT_AROUND && level.panes.delete(name)) this.#release(pane);
    }
  }

  #release(pane: Pane | undefined): void {
    if (pane && !pane.cut) this.#spare.push(pane.canvas);
  }

  /** Paints a range of panes on one canvas. */
  #paint({ k, panes }: Level, range: Range, { landscape, inks, sharpness }: Frame): HTMLCanvasElement {
    const [slots, { left, top }] = [slotsOf(range), range];
    const [columns, rows] = [range.right - left + 1, range.bottom - top + 1];
    for (const slot of slots) this.#release(panes.get(nameOf(...slot)));
    const canvas = (slots.length === 1 && this.#spare.pop()) || document.createElement('canvas');
    const pixels = Math.round(SIDE * sharpness);
    if (canvas.width !== columns * pixels || canvas.height !== rows * pixels)
      Object.assign(canvas, { width: columns * pixels, height: rows * pixels });
    const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    context.setTransform(pixels / SIDE, 0, 0, pixels / SIDE, 0, 0);
    const painted = slots.map(([column, row]): Pane => ({
      column,
      row,
      canvas,
      cut: slots.length > 1 ? [(column - left) * pixels, (row - top) * pixels, pixels, pixels] : null,
      version: this.#version,
    }));
    for (const pane of painted) panes.set(nameOf(pane.column, pane.row), pane);
    const pen = new Pen(context, inks, { x: -left * SIDE, y: -top * SIDE, k }, landscape.pointy);
    void paintLand(pen, landscape, { x: columns * SIDE, y: rows * SIDE }, sharpness).then((more) => {
      if (!more) return;
      for (const pane of painted) pane.version = null;
      this.#redraw();
    });
    return canvas;
  }
}

type Range = Record<'left' | 'right' | 'top' | 'bottom', number>;
type Slot = [column: number, row: number];

/** On the screen, in whole device pixels so that no seam shows. */
function boxOf(
  level: Level,
  column: number,
  row: number,
  { camera, sharpness }: Frame,
): [x: number, y: number, width: number, height: number] {
  const side = (SIDE * camera.k) / level.k;
  const edge = (origin: number, count: number): number =>
    Math.round((origin + count * side) * sharpness) / sharpness;
  const [x, y] = [edge(camera.x, column), edge(camera.y, row)];
  return [x, y, edge(camera.x, column + 1) - x, edge(camera.y, row + 1) - y];
}

/** The columns and rows in view. */
function rangeOf(level: Level, { camera, size }: Frame): Range {
  const at = (offset: number): number => Math.floor((offset * level.k) / (SIDE * camera.k));
  return {
    left: at(-camera.x),
    right: at(size.x - camera.x),
    top: at(-camera.y),
    bottom: at(size.y - camera.y),
  };
}

function slotsOf({ left, right, top, bottom }: Range): Slot[] {
  const slots: Slot[] = [];
  for (let column = left; column <= right; column++)
    for (let row = top; row <= bottom; row++) slots.push([column, row]);
  return slots;
}

/** Those in view, from the middle outward. */
function slotsIn(level: Level, frame: Frame): Slot[] {
  const { left, right, top, bottom } = rangeOf(level, frame);
  const offCentre = ([column, row]: Slot): number =>
    Math.hypot(2 * column - left - right, 2 * row - top - bottom);
  return slotsOf({ left, right, top, bottom }).sort((a, b) => offCentre(a) - offCentre(b));
}

function copy(context: CanvasRenderingContext2D, level: Level, frame: Frame): void {
  const { size } = frame;
  for (const { column, row, canvas, cut } of level.panes.values()) {
    const [x, y, width, height] = boxOf(level, column, row, frame);
    if (x >= size.x || y >= size.y || x + width <= 0 || y + height <= 0) continue;
    if (cut) context.drawImage(canvas, ...cut, x, y, width, height);
    else context.drawImage(canvas, x, y, width, height);
  }
}
