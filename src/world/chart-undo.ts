import { type HexKey, keyToHex } from '../hex/hex';
import { type Chart, CHART_LAYERS, drawnAt, forget, knownAt, type KnownHex } from './chart';
import { redrawSites } from './chart-sites';
import { withHexes } from './map-blocks';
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

/** One undo for two turns in a row. */
export function joinedChartUndo(earlier: ChartUndo, later: ChartUndo): ChartUndo {
  const join = (layer: keyof ChartUndo): ChartUndo[typeof layer] => ({ ...later[layer], ...earlier[layer] });
  return { known: join('known'), sketched: join('sketched'), withheld: join('withheld') };
}

/** Undoes these turns, given oldest first. The chart is copied once for them all. */
export function applyChartUndos(chart: Chart, chartUndos: readonly ChartUndo[]): Chart {
  const undone = { ...chart };
  for (const layer of CHART_LAYERS) undone[layer] = { ...chart[layer] };
  const blanked: Record<HexKey, null> = {};
  const isDrawn = (key: HexKey): boolean =>
    !!(key in blanked ? (undone.sketched[key] ?? undone.known[key]) : drawnAt(undone, keyToHex(key)));
  for (const chartUndo of chartUndos.toReversed()) {
    for (const layer of DRAWN_ON) {
      for (const [key, hex] of Object.entries(chartUndo[layer])) {
        if (hex) undone[layer][key] = hex;
        else delete undone[layer][key];
      }
    }
    const blank = Object.keys(chartUndo.known).filter((key) => !chartUndo.known[key]);
    for (const key of blank) blanked[key] = null;
    const rubbedOut = Object.keys(chartUndo.sketched).filter((key) => !isDrawn(key));
    for (const key of [...blank, ...rubbedOut]) delete undone.archivedSketches[key];
  }
  return { ...undone, archived: withHexes(chart.archived, blanked) };
}

/** The chart as it was before these turns, the oldest first, less the sites hidden and the hexes erased since. */
export function chartBeforeTurns(chart: Chart, chartUndos: readonly ChartUndo[], lands: Lands): Chart {
  const gone = chartUndos.flatMap(({ known }) => Object.keys(known).filter((key) => !lands[key]));
  return redrawSites(forget(applyChartUndos(chart, chartUndos), gone), {}, lands);
}
