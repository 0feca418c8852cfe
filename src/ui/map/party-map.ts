import { trailOf } from '../../campaign/record/archive';
import type { Note } from '../../campaign/record/notes';
import { chartOf, type View } from '../../campaign/view/view';
import { gridOf, type RuleSet } from '../../engine/contract/rule-set';
import { distance, type Hex, neighbour, shift } from '../../hex/hex';
import { findRoute, stepsToHexes, type StepWeight } from '../../hex/route';
import { CENTRE, type SubHex } from '../../hex/sub-hex';
import { type Chart, drawnAt } from '../../world/chart';
import type { Backdrop } from './backdrop';
import { namedOnChart } from './named-hexes';
import { ownLooks } from './own-looks';
import { destinationMarkers, pinMarkers, routeAhead, spotOf, type Landscape, type Picture } from './picture';

/**
 * A turn is recorded as starting where the party then believed it was. Once it finds its way, its map shows the hexes
 * that it truly entered, so the trail keeps to those.
 */
function throughVisited(chart: Chart, past: readonly SubHex[], now: SubHex): SubHex[] {
  const isVisited = (hex: Hex): boolean => !!drawnAt(chart, hex)?.visited;
  const costOf: StepWeight = (hex, side) => (isVisited(neighbour(hex, side)) ? 1 : Infinity);
  return [...past.filter(({ hex }) => isVisited(hex)), now].flatMap((stand, index, stands) => {
    const from = stands[index - 1]?.hex ?? stand.hex;
    // There is none after a portal, or where the GM moved the party.
    const steps = distance(from, stand.hex) > 1 && findRoute(from, stand.hex, costOf);
    const between = steps ? stepsToHexes(from, steps).slice(1, -1) : [];
    return [...between.map((hex) => ({ hex, within: CENTRE })), stand];
  });
}

/** The party's own map, from the view alone. */
export function partyLandscape(view: View, ruleSet: RuleSet, backdrop: Backdrop): Landscape {
  const { standing, today, journal, table, archived } = view;
  const [chart, grid] = [chartOf(view), gridOf(ruleSet, today.orders.values)];
  const past = [...archived.archives.flatMap(trailOf), ...journal.map(({ from }) => from)].slice(
    table.mapSince,
  );
  const stands = throughVisited(chart, past, { hex: standing.position, within: standing.within });
  const looks = ownLooks(table.legend.terrains);
  return {
    backdrop,
    named: namedOnChart(chart),
    regionNames: table.legend.regions,
    subHexes: ruleSet.subHexes,
    pointy: table.pointy,
    gridMiles: table.gridMiles,
    unit: table.unit,
    image: table.image,
    trail: stands.map((stand, index) =>
      shift(spotOf(stand, grid), index === stands.length - 1 ? standing.partWay : CENTRE),
    ),
    mapHexAt(hex) {
      const known = drawnAt(chart, hex);
      return known?.own || known?.features?.length
        ? { ...known, look: looks.get(known.own), strange: !!known.features?.length }
        : known;
    },
  };
}

export function partyPicture(
  { standing, today }: View,
  notes: readonly Note[],
  ruleSet: RuleSet,
  landscape: Landscape,
): Picture {
  const grid = gridOf(ruleSet, today.orders.values);
  const focus = shift(spotOf({ hex: standing.position, within: standing.within }, grid), standing.partWay);
  return {
    landscape,
    grid,
    focus,
    route: routeAhead(today.orders.course, focus),
    markers: [
      ...pinMarkers(notes, landscape),
      ...destinationMarkers(today.orders.course, focus),
      { hex: focus, kind: 'party' },
    ],
  };
}
