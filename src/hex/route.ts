import TinyQueue from 'tinyqueue';
import { DIRECTIONS, type Direction, distance, type Hex, hexToKey, neighbour, sameHex } from './hex';

/** Infinity where the step cannot be taken. */
export type StepWeight = (from: Hex, direction: Direction) => number;

export interface Search {
  /** No step costs less. */
  cheapestStep: number;
  /** The plane has no edge, so a search for a walled-in goal has to give up somewhere. */
  longestDetour: number;
}

interface Trail {
  hex: Hex;
  cost: number;
  estimate: number;
  /** Of equal trails the newest goes on, so that the search runs ahead instead of fanning out. */
  age: number;
  last?: { from: Trail; direction: Direction };
}

function stepsOf(end: Trail): Direction[] {
  const steps: Direction[] = [];
  for (let { last } = end; last; { last } = last.from) steps.push(last.direction);
  return steps.reverse();
}

/** The cheapest steps from one hex to another (A*), or null if there is no way. */
export function findRoute(
  from: Hex,
  to: Hex,
  costOf: StepWeight,
  { cheapestStep, longestDetour }: Search = { cheapestStep: 1, longestDetour: 12 },
): Direction[] | null {
  const reach = distance(from, to) + longestDetour;
  const cheapest = new Map([[hexToKey(from), 0]]);
  const frontier = new TinyQueue<Trail>(
    [{ hex: from, cost: 0, estimate: 0, age: 0 }],
    (a, b) => a.estimate - b.estimate || b.age - a.age,
  );
  let age = 0;
  for (let trail = frontier.pop(); trail; trail = frontier.pop()) {
    if (sameHex(trail.hex, to)) return stepsOf(trail);
    if (trail.cost > (cheapest.get(hexToKey(trail.hex)) ?? Infinity)) continue;
    for (const direction of DIRECTIONS) {
      const hex = neighbour(trail.hex, direction);
      const [key, cost] = [hexToKey(hex), trail.cost + costOf(trail.hex, direction)];
      if (cost >= (cheapest.get(key) ?? Infinity) || distance(hex, to) > reach) continue;
      cheapest.set(key, cost);
      const estimate = cost + distance(hex, to) * cheapestStep;
      frontier.push({ hex, cost, estimate, age: ++age, last: { from: trail, direction } });
    }
  }
  return null;
}

/** The hexes that the steps pass through, with the first. */
export function stepsToHexes(from: Hex, steps: readonly Direction[]): Hex[] {
  let hex = from;
  return [from, ...steps.map((direction) => (hex = neighbour(hex, direction)))];
}
