import type { Hex } from './hex';

/** How a map is printed. Only the GM sees its numbers, since they would show where it ends. */
export interface Numbering {
  pointy: boolean;
  /** Which columns sit half a hex lower; or, on a pointy-top map, which rows sit half a hex to the right. */
  shoved: 'odd' | 'even';
  /** The column and row of the hex at the origin. */
  origin: Cell;
  /** Set on a map that shows no hexes : the miles from one hidden hex's centre to the next. */
  gridMiles?: number;
}

export type Cell = [column: number, row: number];

export function showingHexes({ gridMiles: _gridMiles, ...numbering }: Numbering): Numbering {
  return numbering;
}

const half = ({ shoved }: Numbering, line: number): number =>
  Math.abs(line % 2) === (shoved === 'odd' ? 1 : 0) ? 0.5 : 0;

export function hexToCell(numbering: Numbering, { q, r }: Hex): Cell {
  const [column, row] = numbering.origin;
  if (numbering.pointy)
    return [column + (q - r) / 2 + half(numbering, row) - half(numbering, row + q + r), row + q + r];
  return [column + q, row + r + q / 2 + half(numbering, column) - half(numbering, column + q)];
}

export function cellToHex(numbering: Numbering, [column, row]: Cell): Hex {
  const [across, down] = [column - numbering.origin[0], row - numbering.origin[1]];
  if (!numbering.pointy)
    return {
      q: across,
      r: down + half(numbering, column) - half(numbering, numbering.origin[0]) - across / 2 + 0,
    };
  const x = across + half(numbering, row) - half(numbering, numbering.origin[1]);
  return { q: down / 2 + x + 0, r: down / 2 - x + 0 };
}

/** "0305", or "103.05" where two digits each will not do. */
export function cellToLabel(cell: Cell): string {
  const parts = cell.map((number) => (number < 0 ? '-' : '') + String(Math.abs(number)).padStart(2, '0'));
  return parts.join(cell.some((number) => Math.abs(number) > 99) ? '.' : '');
}

export function hexToLabel(numbering: Numbering, hex: Hex): string {
  return cellToLabel(hexToCell(numbering, hex));
}

export function labelToCell(label: string): Cell | null {
  const match =
    /^(-?\d\d)(-?\d\d)$/.exec(label.trim()) ?? /^(-?\d{1,4})\s*[.,\s]\s*(-?\d{1,4})$/.exec(label.trim());
  return match && [Number(match[1]), Number(match[2])];
}
