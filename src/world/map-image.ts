import type { Hex } from '../hex/hex';
import { hexesInRectangle, hexToPoint, type Point, ROOT_3 } from '../hex/layout';

const TILE = 512;
/** In square radii. */
const HEX_AREA = 1.5 * ROOT_3;

/** A picture of the map, cut into tiles that are stored apart from the record. */
export interface MapImage {
  id: string;
  width: number;
  height: number;
  /** The pixel at the origin hex's centre. */
  origin: Point;
  /** Pixels to a hex radius: across and down apart, because scans are often stretched. */
  scale: Point;
}

export interface AlignmentMark {
  hex: Hex;
  pixel: Point;
}

/** Null if the marks cannot both be right. */
export function align(
  [a, b]: [AlignmentMark, AlignmentMark],
  pointy: boolean,
): Pick<MapImage, 'origin' | 'scale'> | null {
  const [from, to] = [hexToPoint(a.hex, pointy), hexToPoint(b.hex, pointy)];
  const along = (axis: 'x' | 'y'): number | null =>
    Math.abs(to[axis] - from[axis]) > 2 ? (b.pixel[axis] - a.pixel[axis]) / (to[axis] - from[axis]) : null;
  const [x, y] = [along('x') ?? along('y'), along('y') ?? along('x')];
  if (!x || !y || x <= 0 || y <= 0 || x / y > 1.5 || y / x > 1.5) return null;
  return { scale: { x, y }, origin: { x: a.pixel.x - from.x * x, y: a.pixel.y - from.y * y } };
}

export function pixelToPoint({ origin, scale }: MapImage, { x, y }: Point): Point {
  return { x: (x - origin.x) / scale.x, y: (y - origin.y) / scale.y };
}

export function pointToPixel({ origin, scale }: MapImage, { x, y }: Point): Point {
  return { x: origin.x + x * scale.x, y: origin.y + y * scale.y };
}

/** About how many, by its area, for an image that may cover too many to list. */
export function hexesCovered({ width, height, scale }: Omit<MapImage, 'id'>): number {
  return ((width / scale.x) * (height / scale.y)) / HEX_AREA;
}

export function hexesUnder(image: MapImage, pointy: boolean): Hex[] {
  const [from, to] = [
    pixelToPoint(image, { x: 0, y: 0 }),
    pixelToPoint(image, { x: image.width, y: image.height }),
  ];
  return hexesInRectangle(from, to, pointy).filter((hex) => {
    const { x, y } = hexToPoint(hex, pointy);
    return x >= from.x && x <= to.x && y >= from.y && y <= to.y;
  });
}

/** Each level is half the size of the one before; the last fits one tile. */
export function levelsOf({ width, height }: Pick<MapImage, 'width' | 'height'>): number {
  return Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE))) + 1;
}

export interface ImageTile extends Point {
  key: string;
  /** In the whole image's pixels. */
  width: number;
  height: number;
}

export function tilesOf(image: Pick<MapImage, 'id' | 'width' | 'height'>, level: number): ImageTile[] {
  const span = TILE * 2 ** level;
  const tiles: ImageTile[] = [];
  for (let y = 0; y < image.height; y += span) {
    for (let x = 0; x < image.width; x += span) {
      tiles.push({
        key: `${image.id}/${level}/${x}/${y}`,
        x,
        y,
        width: Math.min(span, image.width - x),
        height: Math.min(span, image.height - y),
      });
    }
  }
  return tiles;
}

export function allTilesOf(image: Pick<MapImage, 'id' | 'width' | 'height'>): ImageTile[] {
  return Array.from({ length: levelsOf(image) }, (_, level) => tilesOf(image, level)).flat();
}
