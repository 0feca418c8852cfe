import outlines from 'virtual:glyphs';
import type { Hex } from '../../hex/hex';
import { CORNERS, hexToPoint, type Point, turned } from '../../hex/layout';
import type { Inks } from './palette';

/** Where the origin hex is on the screen, and a hex's radius there. */
export interface Camera {
  x: number;
  y: number;
  k: number;
}

const GLYPH_BOX = 512;

/** Draws on the canvas in screen pixels. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly inks: Inks;
  readonly camera: Camera;
  readonly pointy: boolean;
  /** Of a hex of radius 1. Side 0 lies between corners 4 and 5. */
  readonly corners: Point[];
  static readonly #glyphs = new Map<string, Path2D>();

  constructor(context: CanvasRenderingContext2D, inks: Inks, camera: Camera, pointy: boolean) {
    this.pointy = pointy;
    this.corners = CORNERS.map((corner) => turned(corner, Number(pointy)));
    this.context = context;
    this.inks = inks;
    this.camera = camera;
  }

  centre(hex: Hex): Point {
    return this.onScreen(hexToPoint(hex, this.pointy));
  }

  onScreen({ x, y }: Point): Point {
    return { x: this.camera.x + x * this.camera.k, y: this.camera.y + y * this.camera.k };
  }

  hexagon({ x, y }: Point, scale = 1): void {
    const radius = this.camera.k * scale;
    this.context.beginPath();
    for (const corner of this.corners) this.context.lineTo(x + corner.x * radius, y + corner.y * radius);
    this.context.closePath();
  }

  disc({ x, y }: Point, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  fill(colour: string, alpha = 1): void {
    Object.assign(this.context, { fillStyle: colour, globalAlpha: alpha });
    this.context.fill();
  }

  stroke(colour: string, width: number, alpha = 1, dashes: number[] = []): void {
    Object.assign(this.context, {
      strokeStyle: colour,
      lineWidth: width,
      globalAlpha: alpha,
      lineCap: 'round',
      lineJoin: 'round',
    });
    this.context.setLineDash(dashes);
    this.context.stroke();
  }

  glyph(name: string, { x, y }: Point, size: number, colour: string, alpha = 1): void {
    const { context } = this;
    const path = Pen.#glyphs.get(name) ?? new Path2D(outlines[name]);
    Pen.#glyphs.set(name, path);
    context.save();
    context.translate(x - size / 2, y - size / 2);
    context.scale(size / GLYPH_BOX, size / GLYPH_BOX);
    Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
    context.fill(path);
    context.restore();
  }

  /** Lettering with a rim of paper, so that it reads over any terrain. */
  label(text: string, { x, y }: Point, size: number, colour: string): void {
    const { context } = this;
    Object.assign(context, {
      font: `${size}px "IM Fell English", serif`,
      textAlign: 'center',
      textBaseline: 'middle',
      lineJoin: 'round',
      lineWidth: size / 3.5,
      strokeStyle: this.inks.paper,
      fillStyle: colour,
      globalAlpha: 0.85,
    });
    context.setLineDash([]);
    context.strokeText(text, x, y);
    context.globalAlpha = 1;
    context.fillText(text, x, y);
  }
}
