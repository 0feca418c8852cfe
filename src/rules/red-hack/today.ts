import type { Place, Procedure, Turn } from '../../engine';
import type { GivenOrders } from '../../engine/travel';
import { intendedSteps, isInTown, locate, step, stepOnSubHexes, subHexOf } from '../../engine/travel';
import { type Direction, type Hex, neighbour, opposite } from '../../hex/hex';
import { CENTRE, scale } from '../../hex/sub-hex';
import type { Ground } from '../../world/land';
import { groundWithin } from '../../world/sub-hexes';
import type { Footing } from './checks';
import { SUB_HEXES, type T, type TurnOrders } from './fields';
import type { Crew } from './roles';

/** What the day, or the watch, has established so far. */
export class SoFar {
  /** Orders for another mode, given in a scene. They are taken up once that has played out. */
  changedTo: TurnOrders | null = null;
  /** r15: the party has marched for longer than is good for it. */
  forced = false;
  /** How many travel rolls, and sub-hex rolls, this turn has had. They number its dice. */
  rolls = { travel: 0, subHex: 0 };
  /** R27: the forage was so good that nothing spoils. */
  preserved = false;
  /** Speed given up to go around precipices. */
  detour = 0;
}

export interface Day extends Turn<T>, GivenOrders<T>, SoFar {
  crew: Crew;
  /** Steps between hex centres in this mode: 1, or 5 when exploring. */
  grid: number;
  /** The party goes no farther today. */
  halted: boolean;
  /** Today's weather has been rolled. */
  weatherKnown: boolean;
  /** Today the party has marched, if only for a step. */
  marched: boolean;
  /** r30: the day began with orders to stay. */
  resting: boolean;
}

/** The hex or sub-hex underfoot (r14). */
export interface Here extends Footing {
  place: Place;
  ground: Ground;
  /** What the party's map has there. */
  mapped: Ground;
}

export function gridFor({ activity }: TurnOrders): number {
  return activity === 'explore' ? SUB_HEXES : 1;
}

export function* survey(day: Turn & Pick<Day, 'grid'>): Procedure<Here> {
  const { place, drawn } = yield* locate(day);
  const ground = day.grid === 1 ? place : groundWithin(place, subHexOf(day).within);
  const mapped = day.grid === 1 ? drawn : groundWithin(drawn, subHexOf(day, 'believed').within);
  return { place, ground, mapped, terrain: ground.terrain, own: ground.own, reckoned: mapped.terrain };
}

/** r35. A party that stays put is where its last march left it. */
export function hasTownAt(day: Day, { place }: Here): boolean {
  return isInTown(day, place, day.journey.memory.public.onSubHexes ? SUB_HEXES : 1);
}

export function isUnderWay({ halted, changedTo, orders }: Day): boolean {
  return !halted && !changedTo && orders.activity !== 'stay';
}

export function* stepsAhead(day: Day): Procedure<Direction[]> {
  if (!isUnderWay(day)) return [];
  return yield* intendedSteps(day, { course: day.course, values: day.orders }, day.grid);
}

export function* nextStep(day: Day): Procedure<Direction | undefined> {
  return (yield* stepsAhead(day))[0];
}

export function move(day: Day, meant: Direction, taken: Direction): void {
  day.marched = true;
  day.journey.memory.public.onSubHexes = day.grid > 1;
  if (day.grid > 1) return void stepOnSubHexes(day, day.grid, meant, taken);
  step(day, meant, taken);
  // r30: exploring would start from the edge by which the party came in.
  const edge = (direction: Direction): Hex =>
    scale(neighbour(CENTRE, opposite(direction)), Math.floor(SUB_HEXES / 2));
  Object.assign(day.journey, { within: edge(taken), believedWithin: edge(meant) });
}
