import { type Advance, unwatched } from '../../campaign/advance';
import type { Note } from '../../campaign/record/notes';
import { Refusal } from '../../engine/refusal';
import { type Hex, hexToKey } from '../../hex/hex';
import { boundsOf, type Point } from '../../hex/layout';
import { paintLand } from '../map/paint-land';
import { paintMarks } from '../map/paint-marks';
import { LIGHT } from '../map/palette';
import { Pen } from '../map/pen';
import type { Landscape, Marker, Picture } from '../map/picture';

/** The largest canvas that a tablet will make. */
const LONGEST_SIDE = 4096;
const RADIUS = 48;
/** The height of what is painted at once, in pixels. */
const STRIP = 128;
/** In hex radii. */
const MARGIN = 2;
/** The key to the pins, under the map. In pixels. */
const KEY = { font: '18px "Source Sans 3", sans-serif', line: 24, column: 560, gap: 32, tallest: 2048 };

interface Pin {
  hex: Hex;
  notes: Note[];
}

function pinsOf(notes: readonly Note[]): Pin[] {
  const pins = new Map<string, Pin>();
  for (const note of notes) {
    if (!note.hex) continue;
    const pin = pins.get(hexToKey(note.hex)) ?? { hex: note.hex, notes: [] };
    pin.notes.push(note);
    pins.set(hexToKey(note.hex), pin);
  }
  return [...pins.values()];
}

/** Breaks between words, and within one only if it is wider than a line. */
function wrapped(paragraph: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = '';
  const letters = new Intl.Segmenter();
  const pieces = paragraph
    .split(/(?<= )/)
    .flatMap((word) => (fits(word) ? word : [...letters.segment(word)].map(({ segment }) => segment)));
  for (const piece of pieces) {
    if (line && !fits(line + piece)) {
      lines.push(line);
      line = '';
    }
    line += piece;
  }
  return [...lines, line];
}

/** In columns of one height. */
function keyTo(pins: Pin[], columns: number, context: CanvasRenderingContext2D): string[][] {
  context.font = KEY.font;
  const all = pins
    .flatMap(({ notes }, index) => notes.map(({ author, text }) => `${index + 1}. ${author}: ${text}`))
    .flatMap((text) => text.split('\n'))
    .flatMap((paragraph) => wrapped(paragraph, (line) => context.measureText(line).width <= KEY.column));
  const room = Math.floor((KEY.tallest - KEY.gap) / KEY.line) * columns;
  const lines = all.length > room ? [...all.slice(0, room - 1), 'There is no room for the rest.'] : all;
  const height = Math.ceil(lines.length / columns);
  return Array.from({ length: columns }, (_, column) => lines.slice(column * height, (column + 1) * height));
}

/** A strip at a time, since a large map takes seconds. */
async function paintInStrips(
  { context, inks, camera, pointy }: Pen,
  landscape: Landscape,
  extent: Point,
  advance: Advance,
): Promise<void> {
  const strip = Object.assign(document.createElement('canvas'), { width: extent.x, height: STRIP });
  for (let top = 0; top < extent.y; top += STRIP) {
    await advance(top / extent.y);
    const pen = new Pen(
      strip.getContext('2d') as CanvasRenderingContext2D,
      inks,
      { ...camera, y: camera.y - top },
      pointy,
    );
    while (await paintLand(pen, landscape, { x: extent.x, y: STRIP }, 1));
    context.drawImage(strip, 0, top);
  }
}

/** The hexes with every name on them, and numbered pins whose notes are written out below. */
export async function pictureToPng(
  picture: Picture,
  hexes: Hex[],
  notes: readonly Note[],
  advance = unwatched,
): Promise<Blob> {
  const { landscape, focus } = picture;
  const pins = pinsOf(notes);
  const bounds = boundsOf([focus, ...hexes, ...pins.map(({ hex }) => hex)], landscape.pointy);
  const [across, down] = [bounds.right - bounds.left + 2 * MARGIN, bounds.bottom - bounds.top + 2 * MARGIN];
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const widest = Math.floor(across * Math.min(RADIUS, LONGEST_SIDE / Math.max(across, down)));
  const width = Math.max(widest, pins.length > 0 ? KEY.column + 2 * KEY.gap : 0);
  const key = keyTo(pins, Math.floor((width - KEY.gap) / (KEY.column + KEY.gap)), context);
  const keyHeight = key[0]?.length ? key[0].length * KEY.line + KEY.gap : 0;
  const k = Math.min(RADIUS, LONGEST_SIDE / across, (LONGEST_SIDE - keyHeight) / down);
  const extent = { x: width, y: Math.floor(down * k) };
  Object.assign(canvas, { width, height: extent.y + keyHeight });
  const camera = { x: (width - (bounds.left + bounds.right) * k) / 2, y: (MARGIN - bounds.top) * k, k };
  const pen = new Pen(context, LIGHT, camera, landscape.pointy);
  await paintInStrips(pen, landscape, extent, advance);
  const numbered = pins.map(({ hex }, index): Marker => ({ hex, kind: 'pin', label: String(index + 1) }));
  paintMarks(pen, {
    ...picture,
    everyName: true,
    markers: [...numbered, ...picture.markers.filter(({ kind }) => kind !== 'pin')],
  });
  pen.ink(LIGHT.paper, 1);
  context.fillRect(0, extent.y, width, keyHeight);
  pen.ink(LIGHT.ink, 1);
  Object.assign(context, { font: KEY.font, textAlign: 'left', textBaseline: 'top' });
  key.forEach((lines, column) =>
    lines.forEach((line, row) =>
      context.fillText(line, KEY.gap + column * (KEY.column + KEY.gap), extent.y + row * KEY.line),
    ),
  );
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob
        ? resolve(blob)
        : reject(new Refusal('This device could not make the image. Close other tabs, and try again.')),
    ),
  );
}
