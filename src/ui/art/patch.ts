import type { Edition } from '../../campaign/record/ink';
import type { Hex } from '../../hex/hex';
import { hexToPoint, type Point, ROOT_3 } from '../../hex/layout';
import { type ImageTile, levelsOf, pointToPixel, tilesOf } from '../../world/map-image';

/** Every patch is a square of so many pixels, whatever the image, so that its size tells nothing. */
export const PATCH_SIDE = 336;
/** From a patch's middle to its side, in hex radii: a little past the corners, so that neighbours can overlap. */
export const PATCH_REACH = 1.08;

const RADIUS = PATCH_SIDE / 2 / PATCH_REACH;
/** Stored tiles are JPEG, which smears colour by two pixels, and scaling reaches one more. */
const BLEED = 3;
/** The band that is stretched to make up for that is so many times as wide. */
const BAND = 4;
/** The hex's own edge is drawn out this far, so that no pale line shows where patches meet. Beyond, a patch is grey. */
const RIM = 1.2;
const GREY = 128;

export type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** The part of one level of an image that a patch is cut from, in that level's pixels. */
export interface Crop {
  level: number;
  tiles: ImageTile[];
  corner: Point;
  width: number;
  height: number;
  /** From the corner. */
  centre: Point;
  scale: Point;
  pointy: boolean;
}

export function cropFor({ image, pointy }: Edition, hex: Hex): Crop {
  const finest = Math.floor(Math.log2(Math.min(image.scale.x, image.scale.y) / RADIUS));
  const level = Math.max(0, Math.min(levelsOf(image) - 1, finest));
  const shrunk = ({ x, y }: Point): Point => ({ x: x / 2 ** level, y: y / 2 ** level });
  const [{ x, y }, scale] = [shrunk(pointToPixel(image, hexToPoint(hex, pointy))), shrunk(image.scale)];
  const size = shrunk({ x: image.width, y: image.height });
  const corner = { x: Math.max(0, Math.floor(x - scale.x)), y: Math.max(0, Math.floor(y - scale.y)) };
  const end = { x: Math.ceil(Math.min(size.x, x + scale.x)), y: Math.ceil(Math.min(size.y, y + scale.y)) };
  const tiles = tilesOf(image, level).filter((tile) => {
    const [from, to] = [shrunk(tile), shrunk({ x: tile.x + tile.width, y: tile.y + tile.height })];
    return from.x < end.x && from.y < end.y && to.x > corner.x && to.y > corner.y;
  });
  const centre = { x: x - corner.x, y: y - corner.y };
  return { level, tiles, corner, width: end.x - corner.x, height: end.y - corner.y, centre, scale, pointy };
}

/** 0 at a hex's centre, and 1 all along its edge. */
export function outwardness(x: number, y: number, pointy: boolean): number {
  const toSide = Math.abs(pointy ? x : y);
  return Math.max(toSide, (Math.abs(pointy ? y : x) * ROOT_3 + toSide) / 2) / (ROOT_3 / 2);
}

/**
 * Every pixel of the patch is taken from well inside the hex. Nothing is merely covered or made transparent, so no
 * encoding can keep a neighbour's colour.
 */
export function patchFrom({ data, width, height }: Pixels, crop: Crop): Uint8ClampedArray<ArrayBuffer> {
  const { centre, scale, pointy } = crop;
  const inset = Math.min(1, BLEED / ((Math.min(scale.x, scale.y) * ROOT_3) / 2));
  const knee = Math.max(0, 1 - BAND * inset);
  const patch = new Uint8ClampedArray(PATCH_SIDE * PATCH_SIDE * 4).fill(GREY);
  for (let index = 0; index < PATCH_SIDE * PATCH_SIDE; index++) {
    const x = ((index % PATCH_SIDE) + 0.5 - PATCH_SIDE / 2) / RADIUS;
    const y = (Math.floor(index / PATCH_SIDE) + 0.5 - PATCH_SIDE / 2) / RADIUS;
    const out = outwardness(x, y, pointy);
    patch[index * 4 + 3] = 255;
    if (out > RIM) continue;
    const edge = Math.min(1, out);
    const pull = (edge - (inset * Math.max(0, edge - knee)) / (1 - knee)) / out;
    const across = Math.max(0, Math.min(width - 1, centre.x + x * pull * scale.x - 0.5));
    const down = Math.max(0, Math.min(height - 1, centre.y + y * pull * scale.y - 0.5));
    const [left, right] = [Math.floor(across) * 4, Math.ceil(across) * 4];
    const [top, bottom] = [Math.floor(down) * width * 4, Math.ceil(down) * width * 4];
    for (let channel = 0; channel < 3; channel++) {
      const above = between(data[top + left + channel], data[top + right + channel], across % 1);
      const below = between(data[bottom + left + channel], data[bottom + right + channel], across % 1);
      patch[index * 4 + channel] = between(above, below, down % 1);
    }
  }
  return patch;
}

function between(from = 0, to = 0, share: number): number {
  return from + (to - from) * share;
}
