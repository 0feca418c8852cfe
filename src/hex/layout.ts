import type { Hex } from './hex';

/** A place on the paper, in hex radii. */
export interface Point {
  x: number;
  y: number;
}

const ROOT_3 = Math.sqrt(3);

export const CORNERS: readonly Point[] = [0, 1, 2, 3, 4, 5].map((corner) => ({
  x: Math.cos((corner * Math.PI) / 3),
  y: Math.sin((corner * Math.PI) / 3),
}));

export function hexToPoint({ q, r }: Hex): Point {
  return { x: 1.5 * q, y: ROOT_3 * (r + q / 2) };
}

export function pointToHex({ x, y }: Point): Hex {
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
export function hexesInRectangle(topLeft: Point, bottomRight: Point): Hex[] {
  const hexes: Hex[] = [];
  for (let q = Math.floor(topLeft.x / 1.5); q <= Math.ceil(bottomRight.x / 1.5); q++) {
    const last = Math.ceil(bottomRight.y / ROOT_3 - q / 2);
    for (let r = Math.floor(topLeft.y / ROOT_3 - q / 2); r <= last; r++) hexes.push({ q, r });
  }
  return hexes;
}
