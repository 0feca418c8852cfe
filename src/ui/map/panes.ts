import type { Point } from '../../hex/layout';
import { paintLand } from './paint-land';
import type { Inks } from './palette';
import { type Camera, Pen } from './pen';
import type { Landscape } from './picture';

/** A pane's side, in CSS pixels: small enough to paint within a frame on a slow device. */
const SIDE = 128;
/** Of each frame, for painting panes. */
const PAINTING_MS = 5;
/** While zooming, panes are stretched this far before sharper ones are painted. */
const MOST_STRETCH = 1.6;
const LEVELS_KEPT = 3;
/** Around the view, in panes. Any farther off are dropped. */
const KEPT_AROUND = 2;

interface Pane {
  column: number;
  row: number;
  canvas: HTMLCanvasElement;
  /** What it shows; null once that is known to be out of date. */
  edition: object | null;
}

/** The panes painted at one zoom. */
interface Level {
  k: number;
  panes: Map<string, Pane>;
}

/** What is looked at, and how. */
export interface Sight {
  landscape: Landscape;
  inks: Inks;
  camera: Camera;
  size: Point;
  /** The zoom is still changing. */
  zooming: boolean;
}

const nameOf = (column: number, row: number): string => `${column},${row}`;

/** The land, painted in squares that are kept, so that a frame only copies them and paints a few more. */
export class Panes {
  readonly #redraw: () => void;
  /** The newest first. The older ones fill its gaps. */
  #levels: Level[] = [];
  #edition: Pick<Sight, 'landscape' | 'inks'> | null = null;
  readonly #spare: HTMLCanvasElement[] = [];

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Everything is to be painted again. */
  outdate(): void {
    this.#edition = null;
  }

  /** Gives whether every pane in view is there, sharp and up to date. */
  draw(context: CanvasRenderingContext2D, sight: Sight): boolean {
    const { landscape, inks, camera, size, zooming } = sight;
    if (this.#edition?.landscape !== landscape || this.#edition.inks !== inks)
      this.#edition = { landscape, inks };
    const level = this.#levelFor(camera.k, zooming);
    const wanted = placesIn(level, sight, 0);
    const lacking = wanted.filter(
      ([column, row]) => level.panes.get(nameOf(column, row))?.edition !== this.#edition,
    );
    for (const until = performance.now() + PAINTING_MS; lacking.length > 0 && performance.now() < until;)
      this.#paint(level, lacking.shift() as Place, sight);

    const gaps = wanted.filter(([column, row]) => !level.panes.has(nameOf(column, row)));
    Object.assign(context, { globalAlpha: 1, fillStyle: inks.paper, imageSmoothingEnabled: false });
    if (gaps.length > 0) {
      context.save();
      context.beginPath();
      for (const [column, row] of gaps) context.rect(...boxOf(level, column, row, camera));
      context.clip();
      context.fillRect(0, 0, size.x, size.y);
      for (const older of this.#levels.slice(1).reverse()) copy(context, older, sight);
      context.restore();
    } else this.#keep([level]);
    copy(context, level, sight);
    this.#dropFarPanes(level, sight);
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
      for (const { canvas } of panes.values()) this.#spare.push(canvas);
    this.#levels = levels;
  }

  #dropFarPanes(level: Level, sight: Sight): void {
    const near = new Set(placesIn(level, sight, KEPT_AROUND).map(([column, row]) => nameOf(column, row)));
    for (const [name, { canvas }] of level.panes)
      if (!near.has(name) && level.panes.delete(name)) this.#spare.push(canvas);
  }

  #paint({ k, panes }: Level, [column, row]: Place, { landscape, inks }: Sight): void {
    const canvas =
      panes.get(nameOf(column, row))?.canvas ?? this.#spare.pop() ?? document.createElement('canvas');
    const pixels = Math.round(SIDE * devicePixelRatio);
    if (canvas.width !== pixels) canvas.width = canvas.height = pixels;
    const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    context.setTransform(pixels / SIDE, 0, 0, pixels / SIDE, 0, 0);
    const pane: Pane = { column, row, canvas, edition: this.#edition };
    panes.set(nameOf(column, row), pane);
    const pen = new Pen(context, inks, { x: -column * SIDE, y: -row * SIDE, k }, landscape.pointy);
    void paintLand(pen, landscape, { x: SIDE, y: SIDE }, devicePixelRatio).then((more) => {
      if (!more) return;
      pane.edition = null;
      this.#redraw();
    });
  }
}

type Place = [column: number, row: number];

/** On the screen, in whole device pixels so that no seam shows. */
function boxOf(
  level: Level,
  column: number,
  row: number,
  camera: Camera,
): [x: number, y: number, width: number, height: number] {
  const side = (SIDE * camera.k) / level.k;
  const edge = (origin: number, count: number): number =>
    Math.round((origin + count * side) * devicePixelRatio) / devicePixelRatio;
  const [x, y] = [edge(camera.x, column), edge(camera.y, row)];
  return [x, y, edge(camera.x, column + 1) - x, edge(camera.y, row + 1) - y];
}

/** Those in view or within `around` of it, from the middle outward. */
function placesIn(level: Level, { camera, size }: Sight, around: number): Place[] {
  const side = (SIDE * camera.k) / level.k;
  const [left, top] = [Math.floor(-camera.x / side) - around, Math.floor(-camera.y / side) - around];
  const [right, bottom] = [
    Math.floor((size.x - camera.x) / side) + around,
    Math.floor((size.y - camera.y) / side) + around,
  ];
  const places: Place[] = [];
  for (let column = left; column <= right; column++)
    for (let row = top; row <= bottom; row++) places.push([column, row]);
  const offCentre = ([column, row]: Place): number =>
    Math.hypot(2 * column - left - right, 2 * row - top - bottom);
  return places.sort((a, b) => offCentre(a) - offCentre(b));
}

function copy(context: CanvasRenderingContext2D, level: Level, { camera, size }: Sight): void {
  for (const { column, row, canvas } of level.panes.values()) {
    const [x, y, width, height] = boxOf(level, column, row, camera);
    if (x < size.x && y < size.y && x + width > 0 && y + height > 0)
      context.drawImage(canvas, x, y, width, height);
  }
}
