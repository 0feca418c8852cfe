import { LONGEST_ROUTE } from '../engine/runner/requests';
import { type Direction, distance, type Hex } from '../hex/hex';
import { findRoute, stepsToHexes } from '../hex/route';
import type { StepCost, StepCostOf } from './step-cost';

/** A day's travel counts for this many troubles, so that of two safe routes the quicker is chosen. */
const A_DAY_IN_TROUBLES = 0.02;

export const AIMS = {
  quickest: ({ days }: StepCost): number => days,
  safest: ({ days, troubles }: StepCost): number => troubles + days * A_DAY_IN_TROUBLES,
};
export type Aim = keyof typeof AIMS;

/** How far out of its way a route may go, besides the length of its leg. The party's guessed world has no edge. */
const LONGEST_DETOUR = 30;

/** The cheapest hexes through the stops in order, the first being the start; or why there is no such route. */
export function planRoute(
  stops: readonly Hex[],
  aim: Aim,
  stepCostOf: StepCostOf,
): Hex[] | { refusal: string } {
  const costOf = (from: Hex, side: Direction): number => {
    const stepCost = stepCostOf(from, side);
    return stepCost ? AIMS[aim](stepCost) : Infinity;
  };
  const tooLong = { refusal: `A route is at most ${LONGEST_ROUTE} hexes long. Choose a nearer destination.` };
  const hexes = stops.slice(0, 1);
  for (const [index, stop] of stops.slice(1).entries()) {
    const from = hexes.at(-1) as Hex;
    if (hexes.length + distance(from, stop) > LONGEST_ROUTE) return tooLong;
    const steps = findRoute(from, stop, costOf, {
      cheapestStep: 0,
      longestDetour: distance(from, stop) + LONGEST_DETOUR,
    });
    const name = index === stops.length - 2 ? 'that place' : `waypoint ${index + 1}`;
    if (!steps)
      return {
        refusal: `There is no way to ${name} as the party is travelling. Choose another, or another way of going.`,
      };
    hexes.push(...stepsToHexes(from, steps).slice(1));
  }
  return hexes.length > LONGEST_ROUTE ? tooLong : hexes;
}
