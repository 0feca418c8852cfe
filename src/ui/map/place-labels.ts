import type { Point } from '../../hex/layout';

/** By its centre, in pixels. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Wanted {
  width: number;
  height: number;
  /** Where its centre may go, the best first. */
  places: readonly Point[];
  /** It may lie over a symbol, if none of its places is clear of them. */
  insists?: boolean;
}

const CELL = 64;

export function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

/** Boxes filed by the squares that they touch, so that each is compared only with those nearby. */
class Taken {
  readonly #cells = new Map<number, Box[]>();

  constructor(boxes: readonly Box[]) {
    for (const box of boxes) this.add(box);
  }

  add(box: Box): void {
    this.#someCell(box, (cell) => {
      const boxes = this.#cells.get(cell);
      if (boxes) boxes.push(box);
      else this.#cells.set(cell, [box]);
      return false;
    });
  }

  touches(box: Box): boolean {
    return this.#someCell(box, (cell) => !!this.#cells.get(cell)?.some((other) => overlap(box, other)));
  }

  /** Squares far apart may share a number, which costs only a comparison. */
  #someCell({ x, y, width, height }: Box, test: (cell: number) => boolean): boolean {
    for (let column = Math.floor((x - width / 2) / CELL); column * CELL <= x + width / 2; column++)
      for (let row = Math.floor((y - height / 2) / CELL); row * CELL <= y + height / 2; row++)
        if (test(column * 4096 + row)) return true;
    return false;
  }
}

/**
 * Gives each label, the most important first, the best of its places that is free, or else none. No label lies over
 * another or over a marker.
 */
export function placeLabels(
  labels: readonly Wanted[],
  markers: readonly Box[],
  symbols: readonly Box[],
): (Box | undefined)[] {
  const [taken, drawn] = [new Taken(markers), new Taken(symbols)];
  return labels.map(({ width, height, places, insists }) => {
    const boxes = places.map(({ x, y }) => ({ x, y, width, height }));
    const box =
      boxes.find((each) => !drawn.touches(each) && !taken.touches(each)) ??
      (insists ? boxes.find((each) => !taken.touches(each)) : undefined);
    if (box) taken.add(box);
    return box;
  });
}
