import { equalityDeep } from 'lib0/function';
import type { Orders } from '../engine/runner/requests';
import { plotCourse } from '../engine/travel/course';
import { type Direction, type Hex, type HexKey, hexToKey } from '../hex/hex';
import type { SubHex } from '../hex/sub-hex';
import { type Chart, drawnAt, type KnownHex } from '../world/chart';

interface Plotted {
  orders: Orders;
  /** Every hex that the search read, as the chart had it. */
  read: { hex: Hex; known: KnownHex | undefined }[];
  steps: Direction[];
}

/** From one sub-hex. A lost party's maps seldom repeat, and each that is kept has to be compared. */
const MOST_KEPT = 4;

/** Trips search the same sub-hexes again and again. A route is reused while its orders, and the hexes that it read, are alike. */
export class RouteBook {
  readonly #plotted = new Map<string, Plotted[]>();

  /** What `plotCourse` gives on this chart. */
  plot(chart: Chart, from: SubHex, orders: Orders, grid: number, reach?: number): Direction[] {
    const key = `${hexToKey(from.hex)} ${hexToKey(from.within)} ${grid} ${reach}`;
    const kept = this.#plotted.get(key) ?? [];
    const alike = kept.find(
      (each) =>
        equalityDeep(each.orders, orders) &&
        each.read.every(({ hex, known }) => equalityDeep(known, drawnAt(chart, hex))),
    );
    if (alike) return alike.steps;

    const read = new Map<HexKey, Plotted['read'][number]>();
    function readAt(hex: Hex): KnownHex | undefined {
      const known = drawnAt(chart, hex);
      read.set(hexToKey(hex), { hex, known });
      return known;
    }
    const steps = plotCourse(readAt, from, orders, grid, reach);
    this.#plotted.set(key, [{ orders, read: [...read.values()], steps }, ...kept].slice(0, MOST_KEPT));
    return steps;
  }
}
