import type { Chart, KnownHex, Leaf } from './chart';
import { PATH_KINDS } from './land';
import { type Sheets, withHexes } from './map-sheets';

const ordered = new WeakMap<KnownHex, KnownHex>();

/** With its fields in one order, whichever came first: a sketch is built in another order than a true drawing. */
export function inOrder(hex: KnownHex): KnownHex {
  const done = ordered.get(hex);
  if (done) return done;
  const paths = PATH_KINDS.flatMap((kind) => {
    const sides = hex.paths[kind] ?? [];
    return sides.length > 0 ? [[kind, sides.toSorted((a, b) => a - b)] as const] : [];
  });
  const fields = Object.entries({ ...hex, paths: Object.fromEntries(paths) });
  const copy = Object.fromEntries(fields.toSorted(([a], [b]) => (a < b ? -1 : 1))) as unknown as KnownHex;
  ordered.set(hex, copy);
  return copy;
}

export function withLeaf(sheets: Sheets, leaf: Leaf): Sheets {
  const hexes = Object.entries(leaf).map(([key, hex]) => [key, inOrder(hex)] as const);
  return hexes.length > 0 ? withHexes(sheets, Object.fromEntries(hexes)) : sheets;
}

/** Packs what the party knows into sheets. Sketches stay apart, since they may yet be rubbed out. */
export function bindChart(chart: Chart): Chart {
  return {
    ...chart,
    bound: withLeaf(chart.bound, chart.known),
    known: {},
    boundSketches: chart.sketched,
  };
}
