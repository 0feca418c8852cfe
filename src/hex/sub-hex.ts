import { type Hex, shift } from './hex';

/** A sub-hex: the hex that it belongs to, and its offset from that hex's centre. */
export interface SubHex {
  hex: Hex;
  within: Hex;
}

export const CENTRE: Hex = { q: 0, r: 0 };

const CORNERS: readonly Hex[] = [CENTRE, { q: 1, r: 0 }, { q: 0, r: 1 }, { q: 1, r: 1 }];

export function scale({ q, r }: Hex, by: number): Hex {
  // Adding 0 turns −0 into 0.
  return { q: q * by + 0, r: r * by + 0 };
}

/** `grid` is the number of steps from one hex's centre to the next. */
export function subHexToCell({ hex, within }: SubHex, grid: number): Hex {
  return shift(scale(hex, grid), within);
}

/** A cell belongs to the nearest centre. Ties fall the same way everywhere, so all hexes have one shape. */
export function cellToSubHex(cell: Hex, grid: number): SubHex {
  const base = { q: Math.floor(cell.q / grid), r: Math.floor(cell.r / grid) };
  const gap = ({ within: { q, r } }: SubHex): number => q * q + q * r + r * r;
  return CORNERS.map((corner) => shift(base, corner))
    .map((hex) => ({ hex, within: shift(cell, scale(hex, -grid)) }))
    .reduce((nearest, each) => (gap(each) < gap(nearest) ? each : nearest));
}

/** Where a sub-hex lies on the map of whole hexes, as a fraction. */
export function subHexToSpot(subHex: SubHex, grid: number): Hex {
  return scale(subHexToCell(subHex, grid), 1 / grid);
}
