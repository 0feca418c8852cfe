import { type HexKey, keyToHex } from '../hex/hex';
import {
  type Chart,
  type ChartLayer,
  drawnAt,
  forget,
  knownAt,
  type KnownHex,
  redrawSites,
  without,
} from './chart';
import type { Lands } from './world';

/** The layers that a turn draws on. */
const DRAWN_ON = ['known', 'sketched', 'withheld'] as const;

/** The hexes that a turn redrew, as they were before it; null where the paper was blank. */
export type ChartUndo = Record<(typeof DRAWN_ON)[number], Record<HexKey, KnownHex | null>>;

export function chartUndoOf(before: Chart, after: Chart): ChartUndo {
  const chartUndo: ChartUndo = { known: {}, sketched: {}, withheld: {} };
  for (const layer of DRAWN_ON) {
    for (const key of Object.keys({ ...before[layer], ...after[layer] })) {
      if (before[layer][key] === after[layer][key]) continue;
      chartUndo[layer][key] =
        (layer === 'known' ? knownAt(before, keyToHex(key)) : before[layer][key]) ?? null;
    }
  }
  return chartUndo;
}

/** Undoes both. */
export function joinedChartUndo(earlier: ChartUndo, later: ChartUndo): ChartUndo {
  const join = (layer: keyof ChartUndo): ChartUndo[typeof layer] => ({ ...later[layer], ...earlier[layer] });
  return { known: join('known'), sketched: join('sketched'), withheld: join('withheld') };
}

export function applyChartUndo(chart: Chart, chartUndo: ChartUndo): Chart {
  const restore = (layer: keyof ChartUndo): ChartLayer =>
    Object.fromEntries(
      Object.entries({ ...chart[layer], ...chartUndo[layer] }).filter(
        (entry): entry is [HexKey, KnownHex] => entry[1] !== null,
      ),
    );
  const blanked = Object.keys(chartUndo.known).filter((key) => !chartUndo.known[key]);
  const restored = {
    ...forget(chart, blanked),
    known: restore('known'),
    sketched: restore('sketched'),
    withheld: restore('withheld'),
  };
  const rubbedOut = Object.keys(chartUndo.sketched).filter((key) => !drawnAt(restored, keyToHex(key)));
  return { ...restored, archivedSketches: without(restored.archivedSketches, rubbedOut) };
}

/** The chart as it was before these turns, the oldest first, less the sites hidden and the hexes erased since. */
export function chartBeforeTurns(chart: Chart, chartUndos: readonly ChartUndo[], lands: Lands): Chart {
  const gone = chartUndos.flatMap(({ known }) => Object.keys(known).filter((key) => !lands[key]));
  return redrawSites(forget(chartUndos.reduceRight(applyChartUndo, chart), gone), {}, lands);
}
