import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import type { boundsOf, Point } from '../../hex/layout';
import type { Camera } from './pen';

/** A hex's, in pixels. */
const RADIUS = { least: 4, usual: 42, most: 600 };
const SUB_HEX_RADIUS = 22;
/** The buttons lie over this much of the map. */
const TOOLS_HEIGHT = 48;
const ZOOM_MS = 450;
/** After so long without a change, a gesture counts as over. */
const AT_REST_MS = 120;

/** What a canvas shows, whatever its size. */
export interface Framing {
  middle: Point;
  radius: number;
}

export function radiusFor(grid: number): number {
  return grid === 1 ? RADIUS.usual : grid * SUB_HEX_RADIUS;
}

/** Which part of the map a canvas shows, and the gestures that move it. */
export class Viewport {
  camera: Camera = { x: 0, y: 0, k: RADIUS.usual };
  size: Point = { x: 0, y: 0 };

  readonly #canvas: () => HTMLCanvasElement;
  readonly #gestures = zoom<HTMLCanvasElement, unknown>()
    .scaleExtent([RADIUS.least, RADIUS.most])
    .clickDistance(6);
  #zoomedAt = -Infinity;
  #movedAt = -Infinity;
  #animation = 0;

  /** While `fingerIsBusy`, only two fingers, the wheel or another button move the map. */
  constructor(canvas: () => HTMLCanvasElement, onChange: () => void, fingerIsBusy: () => boolean) {
    this.#canvas = canvas;
    this.#gestures
      .filter(
        (event: MouseEvent & Partial<TouchEvent>) =>
          !fingerIsBusy() || event.type === 'wheel' || event.button > 0 || (event.touches?.length ?? 0) > 1,
      )
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        if (transform.k !== this.camera.k) this.#zoomedAt = performance.now();
        if (sourceEvent) {
          this.#movedAt = performance.now();
          // A zoom that went on would pull the map from under the finger.
          cancelAnimationFrame(this.#animation);
        }
        this.camera = transform;
        onChange();
      });
  }

  get zooming(): boolean {
    return performance.now() < this.#zoomedAt + AT_REST_MS;
  }

  /** By the user's hand. */
  get moving(): boolean {
    return performance.now() < this.#movedAt + AT_REST_MS;
  }

  /** The page has given the canvas another size since `resize`. */
  get isResized(): boolean {
    const { clientWidth, clientHeight } = this.#canvas();
    return clientWidth !== this.size.x || clientHeight !== this.size.y;
  }

  get framing(): Framing {
    return {
      middle: this.pointAt({ offsetX: this.size.x / 2, offsetY: this.size.y / 2 }),
      radius: this.camera.k,
    };
  }

  listen(): void {
    select(this.#canvas()).call(this.#gestures).on('dblclick.zoom', null);
  }

  pointAt({ offsetX, offsetY }: Pick<MouseEvent, 'offsetX' | 'offsetY'>): Point {
    const { x, y, k } = this.camera;
    return { x: (offsetX - x) / k, y: (offsetY - y) / k };
  }

  centreOn({ x, y }: Point, k = this.camera.k): void {
    this.#gestures.transform(
      select(this.#canvas()),
      zoomIdentity.translate(this.size.x / 2 - x * k, this.size.y / 2 - y * k).scale(k),
    );
  }

  /** `margin` is in hex radii. */
  shows(point: Point, margin = 0): boolean {
    const [from, to] = [
      this.pointAt({ offsetX: 0, offsetY: 0 }),
      this.pointAt({ offsetX: this.size.x, offsetY: this.size.y }),
    ];
    return Math.min(point.x - from.x, point.y - from.y, to.x - point.x, to.y - point.y) >= margin;
  }

  bringIntoView(point: Point, margin: number): void {
    if (!this.shows(point, margin)) this.centreOn(point);
  }

  fit({ left, right, top, bottom }: ReturnType<typeof boundsOf>): void {
    cancelAnimationFrame(this.#animation);
    const fitting = Math.min(
      this.size.x / (right - left + 3),
      (this.size.y - TOOLS_HEIGHT) / (bottom - top + 2.5),
    );
    const radius = Math.max(2, Math.min(RADIUS.usual, fitting));
    this.centreOn({ x: (left + right) / 2, y: (top + bottom - TOOLS_HEIGHT / radius) / 2 }, radius);
  }

  zoomBy(factor: number): void {
    this.#gestures.scaleBy(select(this.#canvas()), factor);
  }

  zoomTo(point: Point, radius: number): void {
    const [from, began] = [this.camera.k, performance.now()];
    const instant = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const animate = (): void => {
      const share = instant ? 1 : Math.min(1, (performance.now() - began) / ZOOM_MS);
      this.centreOn(point, from * (radius / from) ** share);
      if (share < 1) this.#animation = requestAnimationFrame(animate);
    };
    cancelAnimationFrame(this.#animation);
    animate();
  }

  /** Takes the canvas's size from the page. */
  resize({ middle, radius }: Framing): void {
    const canvas = this.#canvas();
    this.size = { x: canvas.clientWidth, y: canvas.clientHeight };
    Object.assign(canvas, { width: this.size.x * devicePixelRatio, height: this.size.y * devicePixelRatio });
    this.centreOn(middle, radius);
  }
}
