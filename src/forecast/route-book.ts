import { equalityDeep } from 'lib0/function';
import type { Orders } from '../engine/runner/requests';
import { type Charted, plotCourse } from '../engine/travel/course';
import { type Direction, type Hex, type HexKey, hexToKey } from '../hex/hex';
import { type SubHex, subHexToCell } from '../hex/sub-hex';
import { type Chart, drawnAt } from '../world/chart';
import { sameCover } from '../world/regions';

interface Plotted {
  orders: Orders;
  grid: number;
  reach: number | undefined;
  /** Every hex that the search read, as the chart had it. */
  read: { hex: Hex; known: Charted | undefined }[];
  steps: Direction[];
}

/** From one sub-hex. A lost party's maps seldom repeat, and each that is kept has to be compared. */
const MOST_KEPT = 4;

function areAlike(a: Charted | undefined, b: Charted | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  return (
    sameCover(a, b) &&
    a.visited === b.visited &&
    equalityDeep(a.paths, b.paths) &&
    equalityDeep(a.patches, b.patches)
  );
}

/** Trips search the same sub-hexes again and again. A route is reused while its orders, and the hexes that it read, are alike. */
export class RouteBook {
  readonly #plotted = new Map<HexKey, Plotted[]>();

  /** What `plotCourse` gives on this chart. */
  plot(chart: Chart, from: SubHex, orders: Orders, grid: number, reach?: number): Direction[] {
    const key = hexToKey(subHexToCell(from, grid));
    const kept = this.#plotted.get(key) ?? [];
    const alike = kept.find(
      (each) =>
        each.grid === grid &&
        each.reach === reach &&
        equalityDeep(each.orders, orders) &&
        each.read.every(({ hex, known }) => areAlike(known, drawnAt(chart, hex))),
    );
    if (alike) return alike.steps;

    const read = new Map<HexKey, Plotted['read'][number]>();
    function readAt(hex: Hex): Charted | undefined {
      const known = drawnAt(chart, hex);
      read.set(hexToKey(hex), { hex, known });
      return known;
    }
    const steps = plotCourse(readAt, from, orders, grid, reach);
    this.#plotted.set(
      key,
      [{ orders, grid, reach, read: [...read.values()], steps }, ...kept].slice(0, MOST_KEPT),
    );
    return steps;
  }
}
