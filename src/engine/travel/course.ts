import {
  type Direction,
  DIRECTIONS,
  type Hex,
  type HexKey,
  hexToKey,
  neighbour,
  opposite,
  sameHex,
  sideToward,
} from '../../hex/hex';
import { findRoute, type StepWeight } from '../../hex/route';
import { cellToSubHex, CENTRE, scale, type SubHex, subHexToCell } from '../../hex/sub-hex';
import type { KnownHex } from '../../world/chart';
import { type Ground, guidingPath, type Values } from '../../world/land';
import { groundWithin } from '../../world/sub-hexes';
import { hexesAhead } from './itinerary';
import { canEnter } from './passage';
import type { Orders } from '../runner/requests';
import { roundTheBend } from './river';

/** A heading has no end, so a party looks this far ahead, unless its hexes are so small that it covers more in a day. */
export const USUAL_REACH = 6;
/** The party will go half as far again to keep to a path; on sub-hexes, where paths save time, twice as far. */
const OFF_PATH_COST = { hexes: 1.5, subHexes: 2 };

/** All that a course goes by, of a hex on the party's map. */
export type Charted = Ground & Pick<KnownHex, 'visited'>;

type PartyMap = (hex: Hex) => Charted | undefined;

interface Cell {
  known?: Charted;
  ground?: Ground;
}

function costsOn(map: PartyMap, orders: Values, grid: number): StepWeight {
  const cells = new Map<HexKey, Cell>();
  function survey(cell: Hex): Cell {
    const { hex, within } = cellToSubHex(cell, grid);
    const known = map(hex);
    return { known, ground: known && groundWithin(known, within) };
  }
  function read(cell: Hex): Cell {
    if (grid === 1) {
      const known = map(cell);
      return { known, ground: known };
    }
    const found = cells.get(hexToKey(cell)) ?? survey(cell);
    cells.set(hexToKey(cell), found);
    return found;
  }
  return (cell, direction) => {
    const left = read(cell);
    const entered = read(neighbour(cell, direction)).ground;
    // A visit shows every neighbour, so blank paper beside one is the end of the map.
    if (!entered && left.known?.visited) return Infinity;
    if (entered && !canEnter(left.ground ?? entered, entered, direction, orders)) return Infinity;
    return left.ground && guidingPath(left.ground, direction)
      ? 1
      : OFF_PATH_COST[grid === 1 ? 'hexes' : 'subHexes'];
  };
}

/** Along a route, passing over any hex of it that has turned out to be closed. */
function stepsAlong(from: Hex, goals: Hex[], costOf: StepWeight, enough: number): Direction[] {
  const steps: Direction[] = [];
  let here = from;
  for (const goal of goals) {
    if (steps.length >= enough) break;
    const next = sideToward(here, goal);
    const isOpen = (side: Direction): boolean => costOf(neighbour(goal, side), opposite(side)) < Infinity;
    const leg =
      next !== undefined && costOf(here, next) < Infinity
        ? [next]
        : DIRECTIONS.some(isOpen) && findRoute(here, goal, costOf);
    if (!leg) continue;
    steps.push(...leg);
    here = goal;
  }
  return steps;
}

function stepsAhead(
  start: Hex,
  sideFrom: (cell: Hex, came?: Direction) => Direction | undefined,
  costOf: StepWeight,
  reach: number,
): Direction[] {
  const steps: Direction[] = [];
  for (let cell = start; steps.length < reach;) {
    const side = sideFrom(cell, steps.at(-1));
    if (side === undefined || costOf(cell, side) === Infinity) break;
    steps.push(side);
    cell = neighbour(cell, side);
  }
  return steps;
}

/**
 * The steps that the orders call for, judged by the party's map alone. Blank paper is assumed passable. On
 * sub-hexes the steps go only as far as the centre of the next hex on the way.
 */
export function plotCourse(
  map: PartyMap,
  from: SubHex,
  { course, values }: Orders,
  grid: number,
  reach = USUAL_REACH,
): Direction[] {
  const costOf = costsOn(map, values, grid);
  const start = subHexToCell(grid === 1 ? { ...from, within: CENTRE } : from, grid);
  if ('destination' in course) {
    const goals = [...hexesAhead(course), course.destination];
    const route = stepsAlong(from.hex, goals, costsOn(map, values, 1), grid === 1 ? reach : 1);
    if (grid === 1 || (route.length === 0 && !sameHex(from.hex, course.destination))) return route;
    const next = route[0] === undefined ? from.hex : neighbour(from.hex, route[0]);
    // A corner cut through a third hex could be taken for a later part of the route.
    const keeping: StepWeight = (cell, side) => {
      const { hex } = cellToSubHex(neighbour(cell, side), grid);
      return sameHex(hex, from.hex) || sameHex(hex, next) ? costOf(cell, side) : Infinity;
    };
    return (
      (course.route && findRoute(start, scale(next, grid), keeping)) ??
      findRoute(start, scale(next, grid), costOf) ??
      []
    );
  }
  if (values.travel !== 'boat') return stepsAhead(start, () => course.heading, costOf, reach);
  // A boat that cannot hold its heading keeps to its river.
  const hexCost = costsOn(map, values, 1);
  const sideFrom = (hex: Hex, came = course.came): Direction | undefined =>
    hexCost(hex, course.heading) < Infinity ? course.heading : roundTheBend(map, hex, course.heading, came);
  if (grid === 1) return stepsAhead(start, sideFrom, costOf, reach);
  const side = sideFrom(from.hex);
  const isRiver = side !== undefined && map(from.hex)?.paths.river?.includes(side);
  return (
    (isRiver && findRoute(start, scale(neighbour(from.hex, side), grid), costOf)) ||
    stepsAhead(start, () => course.heading, costOf, reach)
  );
}
