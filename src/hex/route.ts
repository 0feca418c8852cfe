import { DIRECTIONS, type Direction, distance, type Hex, hexToKey, neighbour, sameHex } from './hex';

/** At least 1, or Infinity where the step cannot be taken. */
export type StepCost = (from: Hex, direction: Direction) => number;

/** The plane has no edge, so a search for a walled-in goal has to give up somewhere. */
const LONGEST_DETOUR = 12;

interface Trail {
  hex: Hex;
  cost: number;
  estimate: number;
  steps: Direction[];
}

/** The cheapest steps from one hex to another (A*), or null if there is no way. */
export function findRoute(from: Hex, to: Hex, costOf: StepCost): Direction[] | null {
  const reach = distance(from, to) + LONGEST_DETOUR;
  const cheapest = new Map([[hexToKey(from), 0]]);
  const frontier: Trail[] = [{ hex: from, cost: 0, estimate: 0, steps: [] }];
  for (let trail = frontier.pop(); trail; trail = frontier.pop()) {
    if (sameHex(trail.hex, to)) return trail.steps;
    for (const direction of DIRECTIONS) {
      const hex = neighbour(trail.hex, direction);
      const cost = trail.cost + costOf(trail.hex, direction);
      if (cost >= (cheapest.get(hexToKey(hex)) ?? Infinity) || distance(hex, to) > reach) continue;
      cheapest.set(hexToKey(hex), cost);
      frontier.push({ hex, cost, estimate: cost + distance(hex, to), steps: [...trail.steps, direction] });
    }
    frontier.sort((a, b) => b.estimate - a.estimate);
  }
  return null;
}
