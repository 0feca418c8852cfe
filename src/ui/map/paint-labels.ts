import type { Point } from '../../hex/layout';
import { type Label, layOut, type Layout, spread, steppedZoom } from './labels';
import { letteringOf, Pen } from './pen';
import type { Picture } from './picture';
import { type Box, overlap } from './place-labels';

// Names are not painted into the panes: they must make way for markers, which move more often than the land changes.

/** In pixels. Names are laid out this far or farther beyond the view, so that most of a drag reuses the layout. */
const AHEAD = 192;
const MOST_SPRITES = 600;
const MOST_WIDTHS = 20_000;
/** Text is measured once, at this size. */
const MEASURED_AT = 100;

const sprites = new Map<string, HTMLCanvasElement>();
const widths = new Map<string, number>();
let layouts = new WeakMap<Picture, { key: string; layout: Layout }>();
let hasFont = false;

/** What was measured or drawn in a fallback font must not be kept. */
function dropCachesUntilFontLoads(): void {
  if (hasFont) return;
  hasFont = document.fonts.check(letteringOf(16));
  sprites.clear();
  widths.clear();
  layouts = new WeakMap();
}

function widthOf(context: CanvasRenderingContext2D, text: string, size: number): number {
  let width = widths.get(text);
  if (width === undefined) {
    context.font = letteringOf(MEASURED_AT);
    width = context.measureText(text).width / MEASURED_AT;
    if (widths.size >= MOST_WIDTHS) widths.clear();
    widths.set(text, width);
  }
  return width * size;
}

/** What the canvas shows, in the layout's own points. */
function viewOf({ context, camera }: Pen): Box {
  const sharpness = context.getTransform().a;
  const [width, height] = [context.canvas.width / sharpness, context.canvas.height / sharpness];
  return { x: width / 2 - camera.x, y: height / 2 - camera.y, width, height };
}

export function layoutFor(pen: Pen, picture: Picture): Layout {
  dropCachesUntilFontLoads();
  const { x, y, width, height } = viewOf(pen);
  const k = steppedZoom(picture, pen.camera.k);
  const by = pen.camera.k / k;
  const snapped = (value: number): number => Math.round(value / by / AHEAD) * AHEAD;
  const area = { x: snapped(x), y: snapped(y), width: width + 3 * AHEAD, height: height + 3 * AHEAD };
  const key = JSON.stringify([area, k]);
  const kept = layouts.get(picture);
  const layout =
    kept?.key === key
      ? kept.layout
      : layOut(picture, k, area, (text, size) => widthOf(pen.context, text, size));
  layouts.set(picture, { key, layout });
  return spread(layout, by);
}

/** Lettering with a rim is slow to draw, so each name is drawn once and then copied. */
function spriteOf(
  { inks, camera }: Pen,
  { text, size, box }: Label,
  colour: string,
  sharpness: number,
): HTMLCanvasElement {
  const key = `${size} ${colour} ${sharpness} ${text}`;
  const kept = sprites.get(key);
  if (kept) return kept;
  const [width, height] = [box.width + size / 2, size * 1.7];
  const sprite = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width * sharpness),
    height: Math.ceil(height * sharpness),
  });
  const context = sprite.getContext('2d') as CanvasRenderingContext2D;
  context.scale(sharpness, sharpness);
  new Pen(context, inks, camera, false).label(text, { x: width / 2, y: height / 2 }, size, colour);
  // The oldest makes room.
  if (sprites.size >= MOST_SPRITES) sprites.delete(sprites.keys().next().value as string);
  sprites.set(key, sprite);
  return sprite;
}

export function onCanvas({ camera }: Pen, { x, y }: Point): Point {
  return { x: camera.x + x, y: camera.y + y };
}

/** From a thing to the name or the token that stands for it. */
export function paintLeader(pen: Pen, from: Point, to: Point, colour: string): void {
  pen.context.beginPath();
  for (const { x, y } of [onCanvas(pen, from), onCanvas(pen, to)]) pen.context.lineTo(x, y);
  pen.stroke(colour, 1, 0.7);
}

export function paintLabels(pen: Pen, labels: readonly Label[], once = false): void {
  const { context, inks } = pen;
  const [view, sharpness] = [viewOf(pen), context.getTransform().a];
  const colourOf = ({ ink }: Label): string =>
    typeof ink === 'number' ? (inks.regions[ink % inks.regions.length] ?? inks.ink) : inks[ink];
  const shown = labels.filter(({ box }) => overlap(view, box));
  for (const label of shown) if (label.from) paintLeader(pen, label.from, label.box, colourOf(label));
  for (const label of shown) {
    const at = onCanvas(pen, label.box);
    if (once) {
      pen.label(label.text, at, label.size, colourOf(label));
      continue;
    }
    const sprite = spriteOf(pen, label, colourOf(label), sharpness);
    const corner = (middle: number, pixels: number): number =>
      Math.round(middle * sharpness - pixels / 2) / sharpness;
    context.globalAlpha = 1;
    context.drawImage(
      sprite,
      corner(at.x, sprite.width),
      corner(at.y, sprite.height),
      sprite.width / sharpness,
      sprite.height / sharpness,
    );
  }
}
