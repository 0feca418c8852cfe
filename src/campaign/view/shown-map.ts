import { equalityDeep } from 'lib0/function';
import type { Orders } from '../../engine/runner/requests';
import { type HexKey, keyToHex } from '../../hex/hex';
import { type Chart, type ChartLayer, drawnAt, type KnownHex } from '../../world/chart';
import { inOrder, withLayer } from '../../world/chart-archive';
import { blockOf, type MapBlocks, readBlock } from '../../world/map-blocks';
import { onceEach } from '../../world/once-each';

// The part of the projection that shows where things are.

/** The GM plans on the true map, so the shape of such a route is shown only as far as the party's own map goes. */
export function shownOrders({ course, values }: Orders, chart: Chart): Orders {
  if (!('route' in course) || !course.route || course.route.byPlayers) return { course, values };
  const { hexes, reached } = course.route;
  const blank = hexes.findIndex((hex, index) => index > reached && !drawnAt(chart, hex));
  const route = { hexes: blank < 0 ? hexes : hexes.slice(0, blank), reached };
  return { course: { destination: course.destination, route }, values };
}

interface ShownMap {
  /** The hexes that the blocks lack, or show as they no longer are. */
  map: ChartLayer;
  blocks: MapBlocks;
}

function mapOf(chart: Chart): ShownMap {
  const standing = Object.entries(chart.archivedSketches).filter(([key]) => drawnAt(chart, keyToHex(key)));
  const blocks = withLayer(chart.archived, Object.fromEntries(standing));
  const isInBlocks = (key: HexKey, hex: KnownHex): boolean =>
    equalityDeep(hex, readBlock(blocks, blockOf(keyToHex(key)))[key]);
  const [map, hasBlocks]: [ChartLayer, boolean] = [{}, Object.keys(blocks).length > 0];
  for (const key of [chart.known, chart.sketched, chart.archivedSketches].flatMap(Object.keys).toSorted()) {
    const drawn = chart.sketched[key] ?? chart.known[key] ?? drawnAt(chart, keyToHex(key));
    const hex = drawn && inOrder(drawn);
    if (hex && !(hasBlocks && isInBlocks(key, hex))) map[key] = hex;
  }
  return { map, blocks };
}

/** Nothing marks a sketch out: not where it is kept, nor its order among the others. */
export const shownMap = onceEach(mapOf);
