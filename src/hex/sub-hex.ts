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
  const [baseQ, baseR] = [Math.floor(cell.q / grid), Math.floor(cell.r / grid)];
  let [nearest, least] = [CENTRE, Infinity];
  for (const corner of CORNERS) {
    const q = cell.q - (baseQ + corner.q) * grid;
    const r = cell.r - (baseR + corner.r) * grid;
    if (q * q + q * r + r * r < least) [nearest, least] = [corner, q * q + q * r + r * r];
  }
  const hex = { q: baseQ + nearest.q, r: baseR + nearest.r };
  return { hex, within: shift(cell, scale(hex, -grid)) };
}

/** Where a sub-hex lies on the map of whole hexes, as a fraction. */
export function subHexToSpot(subHex: SubHex, grid: number): Hex {
  return scale(subHexToCell(subHex, grid), 1 / grid);
}
