import type { Hex } from './hex';

/** A point on the paper, in hex radii. */
export interface Point {
  x: number;
  y: number;
}

/** From one hex's centre to the next, in radii. */
export const ROOT_3 = Math.sqrt(3);

export const CORNERS: readonly Point[] = [0, 1, 2, 3, 4, 5].map((corner) => ({
  x: Math.cos((corner * Math.PI) / 3),
  y: Math.sin((corner * Math.PI) / 3),
}));

/** By 30° clockwise for each of `turns`. */
export function turned({ x, y }: Point, turns: number): Point {
  const [cos, sin] = [Math.cos((turns * Math.PI) / 6), Math.sin((turns * Math.PI) / 6)];
  return turns ? { x: x * cos - y * sin, y: x * sin + y * cos } : { x, y };
}

export function hexToPoint({ q, r }: Hex, pointy = false): Point {
  return turned({ x: 1.5 * q, y: ROOT_3 * (r + q / 2) }, Number(pointy));
}

export function pointToHex(point: Point, pointy = false): Hex {
  const { x, y } = turned(point, -Number(pointy));
  const exactQ = x / 1.5;
  const exactR = y / ROOT_3 - exactQ / 2;
  const [q, r] = [Math.round(exactQ), Math.round(exactR)];
  const [restQ, restR] = [exactQ - q, exactR - r];
  // Adding 0 turns −0 into 0.
  return Math.abs(restQ) >= Math.abs(restR)
    ? { q: q + Math.round(restQ + restR / 2) + 0, r: r + 0 }
    : { q: q + 0, r: r + Math.round(restR + restQ / 2) + 0 };
}

/** Every hex that touches the rectangle, and a few beyond its rim. */
export function hexesInRectangle(from: Point, to: Point, pointy = false): Hex[] {
  const corners = [from, to, { x: from.x, y: to.y }, { x: to.x, y: from.y }].map((corner) =>
    turned(corner, -Number(pointy)),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [topLeft, bottomRight] = [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs), y: Math.max(...ys) },
  ];
  const hexes: Hex[] = [];
  for (let q = Math.floor(topLeft.x / 1.5); q <= Math.ceil(bottomRight.x / 1.5); q++) {
    const last = Math.ceil(bottomRight.y / ROOT_3 - q / 2);
    for (let r = Math.floor(topLeft.y / ROOT_3 - q / 2); r <= last; r++) hexes.push({ q, r });
  }
  const touches = ({ x, y }: Point): boolean =>
    x >= from.x - 2 && x <= to.x + 2 && y >= from.y - 2 && y <= to.y + 2;
  return pointy ? hexes.filter((hex) => touches(hexToPoint(hex, true))) : hexes;
}

/** The rectangle that holds the centres of these hexes. */
export function boundsOf(
  hexes: readonly Hex[],
  pointy: boolean,
): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { x, y } of hexes.map((hex) => hexToPoint(hex, pointy))) {
    [bounds.left, bounds.right] = [Math.min(bounds.left, x), Math.max(bounds.right, x)];
    [bounds.top, bounds.bottom] = [Math.min(bounds.top, y), Math.max(bounds.bottom, y)];
  }
  return bounds;
}
