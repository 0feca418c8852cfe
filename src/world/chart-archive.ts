import { type Chart, CHART_LAYERS, type ChartLayer, type KnownHex } from './chart';
import { inKeyOrder } from './key-order';
import { PATH_KINDS } from './land';
import { type MapBlocks, readAllBlocks, withHexes } from './map-blocks';
import { onceEach } from './once-each';
import { type OwnTerrain, repainted } from './regions';

/** With its fields in one order, whichever came first: a sketch is built in another order than a true drawing. */
export const inOrder = onceEach((hex: KnownHex): KnownHex => {
  const paths = PATH_KINDS.flatMap((kind) => {
    const sides = hex.paths[kind] ?? [];
    return sides.length > 0 ? [[kind, sides.toSorted((a, b) => a - b)] as const] : [];
  });
  return inKeyOrder({ ...hex, paths: Object.fromEntries(paths) });
});

export function withLayer(blocks: MapBlocks, layer: ChartLayer): MapBlocks {
  const hexes = Object.entries(layer).map(([key, hex]) => [key, inOrder(hex)] as const);
  return hexes.length > 0 ? withHexes(blocks, Object.fromEntries(hexes)) : blocks;
}

/** Packs what the party knows into blocks. Sketches stay apart, since they may yet be rubbed out. */
export function archiveChart(chart: Chart): Chart {
  return {
    ...chart,
    archived: withLayer(chart.archived, chart.known),
    known: {},
    archivedSketches: chart.sketched,
  };
}

/** The chart after the GM's own terrains were changed. Sketches follow like any other hex, so nothing marks them out. */
export function redrawTerrains(chart: Chart, terrains: readonly OwnTerrain[]): Chart {
  const layers = CHART_LAYERS.map(
    (layer) => [layer, { ...chart[layer], ...repainted(chart[layer], terrains) }] as const,
  );
  const archived = withLayer(chart.archived, repainted(readAllBlocks<KnownHex>(chart.archived), terrains));
  return { ...chart, ...Object.fromEntries(layers), archived };
}
