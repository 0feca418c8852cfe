import { type Direction, type Hex, neighbour } from '../hex/hex';
import { findRoute } from '../hex/route';
import type { KnownHex } from '../world/chart';
import { guidingPath } from '../world/land';
import type { Orders } from './requests';
import type { RuleSet } from './rule-set';

/** A heading has no end; this is more than any party covers in a turn. */
const HEADING_STEPS = 6;
/** The party will go half as far again to keep to a path. */
const OFF_PATH_COST = 1.5;

/** The steps that the orders call for, judged by the party's map alone. Blank paper is assumed passable. */
export function plotCourse(
  ruleSet: RuleSet,
  map: (hex: Hex) => KnownHex | undefined,
  from: Hex,
  { course, values }: Orders,
): Direction[] {
  function costOf(hex: Hex, direction: Direction): number {
    const [left, entered] = [map(hex), map(neighbour(hex, direction))];
    // A visit shows every neighbour, so blank paper beside one is the end of the map.
    if (!entered && left?.visited) return Infinity;
    if (entered && !ruleSet.canEnter(left ?? entered, entered, direction, values)) return Infinity;
    return left && guidingPath(left, direction) ? 1 : OFF_PATH_COST;
  }

  if ('destination' in course) return findRoute(from, course.destination, costOf) ?? [];
  const steps: Direction[] = [];
  for (let hex = from; steps.length < HEADING_STEPS && costOf(hex, course.heading) < Infinity;) {
    steps.push(course.heading);
    hex = neighbour(hex, course.heading);
  }
  return steps;
}
