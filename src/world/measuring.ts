import type { Hex } from '../hex/hex';
import { hexToPoint, type Point, ROOT_3 } from '../hex/layout';
import { distanceName, type Unit } from '../hex/scale';
import { MOST_HEXES } from './editing';
import { hexesCovered, type MapImage, pixelToPoint, pointToPixel } from './map-image';

// An image with no hexes on it gets a grid at the campaign's hex size, which is not drawn.

type Size = Pick<MapImage, 'width' | 'height'>;
export type Placement = Pick<MapImage, 'origin' | 'scale'>;

/** What the GM says of an image. Points are in its pixels. */
export interface Measurement {
  ends: [Point, Point];
  miles: number;
  /** The one that a refusal is worded in. */
  unit?: Unit;
  /** Ties the image to the grid. */
  party: { pixel: Point; spot: Hex };
}

/** Of the image's longer side. Marks any closer would measure the slip of a finger. */
const LEAST_SPAN = 0.01;

export function isOnImage({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** The miles across and down. */
export function milesCovered({ width, height, scale }: Size & Placement, gridMiles: number): Point {
  return { x: (width / scale.x / ROOT_3) * gridMiles, y: (height / scale.y / ROOT_3) * gridMiles };
}

/** Where the image lies on a grid whose centres are `gridMiles` apart. */
export function measure(
  size: Size,
  { ends: [from, to], miles, unit, party }: Measurement,
  gridMiles: number,
  pointy: boolean,
): Placement | { refusal: string } {
  const span = Math.hypot(to.x - from.x, to.y - from.y);
  if (span < LEAST_SPAN * Math.max(size.width, size.height))
    return { refusal: 'The two points are at the same place, or nearly. Move one well away from the other.' };
  if (!(miles > 0)) return { refusal: `The distance must be more than ${distanceName(0, { unit })}.` };
  const radius = ((span / miles) * gridMiles) / ROOT_3;
  const spot = hexToPoint(party.spot, pointy);
  const placement = {
    scale: { x: radius, y: radius },
    origin: { x: party.pixel.x - spot.x * radius, y: party.pixel.y - spot.y * radius },
  };
  if (hexesCovered({ ...size, ...placement }) > MOST_HEXES) {
    const most = `${MOST_HEXES.toLocaleString('en')} hidden hexes of ${distanceName(gridMiles, { unit })}`;
    return {
      refusal: `That makes the map too large: it holds ${most}. Check the distance, or crop the image.`,
    };
  }
  const { x, y } = milesCovered({ ...size, ...placement }, gridMiles);
  return Math.max(x, y) < 2 * gridMiles
    ? {
        refusal: `That makes the map too small to travel on: it must span ${distanceName(2 * gridMiles, { unit })}. Check the distance.`,
      }
    : placement;
}

/** Lays an image edge to edge with another. Null unless the two have the same proportions. */
export function coinciding(size: Size, other: MapImage): Placement | null {
  const [across, down] = [size.width / other.width, size.height / other.height];
  if (Math.abs(across / down - 1) > 0.005) return null;
  const resized = ({ x, y }: Point): Point => ({ x: x * across, y: y * down });
  return { origin: resized(other.origin), scale: resized(other.scale) };
}

/** Keeps an image in line with one that has been laid again, and has moved from `before` to `after`. */
export function following(image: MapImage, before: MapImage, after: MapImage): MapImage {
  const stretched = (axis: 'x' | 'y'): number => (image.scale[axis] * after.scale[axis]) / before.scale[axis];
  return {
    ...image,
    origin: pointToPixel(image, pixelToPoint(before, after.origin)),
    scale: { x: stretched('x'), y: stretched('y') },
  };
}
