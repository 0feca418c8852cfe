import type { Hex } from '../../hex/hex';
import { CORNERS, hexToPoint, type Point, turned } from '../../hex/layout';
import { OUTLINES } from './outlines';
import type { Inks } from './palette';

/** Where the origin hex is on the screen, and a hex's radius there. */
export interface Camera {
  x: number;
  y: number;
  k: number;
}

export const letteringOf = (size: number): string => `${size}px "IM Fell English", serif`;

const GLYPH_BOX = 512;
const MOST_SPRITES = 100;
const sprites = new Map<string, HTMLCanvasElement>();

/** A glyph's outline is slow to fill, so each is filled once at each size. */
function spriteOf(name: string, pixels: number, colour: string): HTMLCanvasElement {
  const key = `${name} ${pixels} ${colour}`;
  const kept = sprites.get(key);
  if (kept) return kept;
  const sprite = Object.assign(document.createElement('canvas'), { width: pixels || 1, height: pixels || 1 });
  const context = sprite.getContext('2d') as CanvasRenderingContext2D;
  context.scale(pixels / GLYPH_BOX, pixels / GLYPH_BOX);
  context.fillStyle = colour;
  context.fill(new Path2D(OUTLINES[name]));
  if (sprites.size >= MOST_SPRITES) sprites.clear();
  sprites.set(key, sprite);
  return sprite;
}

/** Draws on the canvas in screen pixels. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly inks: Inks;
  readonly camera: Camera;
  readonly pointy: boolean;
  /** Of a hex of radius 1. Side 0 lies between corners 4 and 5. */
  readonly corners: Point[];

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

  trace(hexes: readonly Hex[]): void {
    this.context.beginPath();
    for (const { x, y } of hexes.map((hex) => this.centre(hex))) this.context.lineTo(x, y);
  }

  /** For the next fill. */
  ink(colour: string | CanvasGradient, alpha: number): void {
    this.context.fillStyle = colour;
    this.context.globalAlpha = alpha;
  }

  fill(colour: string | CanvasGradient, alpha = 1): void {
    this.ink(colour, alpha);
    this.context.fill();
  }

  stroke(colour: string, width: number, alpha = 1, dashes: number[] = []): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.globalAlpha = alpha;
    context.lineCap = context.lineJoin = 'round';
    context.setLineDash(dashes);
    context.stroke();
  }

  glyph(name: string, { x, y }: Point, size: number, colour: string, alpha = 1): void {
    const pixels = Math.round(size * devicePixelRatio);
    const snapped = (middle: number): number =>
      Math.round((middle - size / 2) * devicePixelRatio) / devicePixelRatio;
    this.context.globalAlpha = alpha;
    this.context.drawImage(
      spriteOf(name, pixels, colour),
      snapped(x),
      snapped(y),
      pixels / devicePixelRatio,
      pixels / devicePixelRatio,
    );
  }

  /** Lettering with a rim of paper, so that it reads over any terrain. */
  label(text: string, { x, y }: Point, size: number, colour: string): void {
    const { context } = this;
    Object.assign(context, {
      font: letteringOf(size),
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
