import type { Turn } from '../../engine';
import type { Spot } from '../../engine/travel';
import { type Direction, distance, type Hex, hexToKey, neighbour, sameHex, shift } from '../../hex/hex';
import { CENTRE, scale } from '../../hex/sub-hex';
import { hasTown } from '../../world/land';
import { summable } from '../../hex/scale';
import type { T } from './fields';

// p16: a party is in a hex from reaching its centre until it reaches another's. In between it has an offset from that
// centre, in miles along the grid's two axes.

export function offsetOf({ journey }: Turn<T>): Hex {
  return { q: journey.memory.public.offsetQ, r: journey.memory.public.offsetR };
}

export function isCentred({ journey }: Turn<T>): boolean {
  return journey.memory.public.offsetQ === 0 && journey.memory.public.offsetR === 0;
}

export function setOffset(turn: Turn<T>, { q, r }: Hex): void {
  const { memory, believed } = turn.journey;
  memory.public.offsetQ = q;
  memory.public.offsetR = r;
  memory.public.offsetOver = turn.hexMiles;
  memory.public.carriedMiles = 0;
  memory.public.offsetIn = isCentred(turn) ? '' : hexToKey(believed);
}

/** A party that the GM has put in another hex stands at its centre. On hexes of a new size, it keeps its place on the map. */
export function settleOffset(turn: Turn<T>): void {
  const { memory, believed } = turn.journey;
  if (memory.public.offsetIn && memory.public.offsetIn !== hexToKey(believed)) setOffset(turn, CENTRE);
  if (isCentred(turn) || memory.public.offsetOver === turn.hexMiles) return;
  const { q, r } = scale(offsetOf(turn), turn.hexMiles / memory.public.offsetOver);
  setOffset(turn, { q: summable(q), r: summable(r) });
}

/** Gives a test of whether the party is still just where it is now. */
export function standsStill(turn: Turn<T>): () => boolean {
  const [{ position }, offset] = [turn.journey, offsetOf(turn)];
  return () => sameHex(position, turn.journey.position) && sameHex(offset, offsetOf(turn));
}

/** A town stands at its hex's centre. */
export function isInTown(turn: Turn<T>, land: Parameters<typeof hasTown>[0]): boolean {
  return hasTown(land) && isCentred(turn);
}

/** p48: what players see of a night must fit their own map. */
export function thinksItIsInTown(turn: Turn<T>, { place, drawn }: Spot): boolean {
  return isInTown(turn, turn.journey.lost ? drawn : place);
}

export function offsetToward(way: Direction, miles: number): Hex {
  return scale(neighbour(CENTRE, way), miles);
}

/** How far it is to the last of so many steps, of which the first is given. */
export function milesAlong(turn: Turn<T>, first: Direction, steps = 1): number {
  return distance(offsetOf(turn), offsetToward(first, turn.hexMiles)) + (steps - 1) * turn.hexMiles;
}

/** Where too few miles to reach `goal` end: straight along `way` while that gains ground, and then across to it. */
export function partWay(from: Hex, goal: Hex, way: Direction, miles: number): Hex {
  const unit = offsetToward(way, 1);
  const across = Math.abs((goal.q - from.q) * unit.r - (goal.r - from.r) * unit.q);
  const straight = Math.min(miles, distance(from, goal) - across);
  const corner = shift(from, scale(unit, straight));
  if (straight === miles) return corner;
  return shift(
    corner,
    scale({ q: (goal.q - corner.q) / across, r: (goal.r - corner.r) / across }, miles - straight),
  );
}
