import type { Check } from '../../engine/events';
import type { Character, Roles } from '../../engine/party';
import type { Course } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import type { Spot } from '../../engine/whereabouts';
import type { KnownHex } from '../../world/chart';
import type { Terrain, Values } from '../../world/land';
import type { DayOrders, Pace } from './fields';

export type Weather = 'normal' | 'difficult' | 'extreme';

/** What a hex does to a check. */
export interface Footing {
  terrain: Terrain;
  mapped: boolean;
  details: Values;
}

/** All that a bonus depends on, besides the character and the hex. */
export interface Situation extends Turn {
  orders: DayOrders;
  /** Foraging goes by the fastest pace of the day (P11). */
  fastestPace: Pace;
  /** A performing bard's gift to the others (P19). */
  bard?: { id: string; bonus: number };
}

/** What the day has established so far. */
export interface Day extends Situation {
  course: Course;
  roles: Roles;
  /** Daytime is judged here (p28). */
  start: Spot;
  /** The party leaves that hex by a road, trail or river. */
  onPath: boolean;
  /** Undefined until the Navigator's check is needed. */
  onCourse?: boolean;
  /** Guides are showing the way, so nothing can mislead the party. */
  guided?: boolean;
  /** Added to the Navigation DC by mirages. */
  misled: number;
  inspired: boolean;
  watch: Check | null;
  sneak: Check | null;
  /** Pace steps lost to hard going (p36). */
  slowed: number;
  /** Those who set out exhausted; exhaustion met on the way slows only the next day (p13). */
  exhausted: Character[];
  /** The party made camp early, or fled. */
  halted: boolean;
  explored: boolean;
  forcedMarch: boolean;
}

export function weatherOf(turn: Turn): Weather {
  return (turn.journey.memory.secret.weather ?? 'normal') as Weather;
}

/** A party that stays put has no pace. */
export function paceOf({ orders }: Situation): Pace | null {
  return orders.activity === 'stay' ? null : orders.pace;
}

export function isWalking({ orders }: Situation): boolean {
  return orders.activity !== 'stay' && (orders.travel === 'foot' || orders.travel === 'cart');
}

export function trueFooting({ place }: Spot): Footing {
  return { terrain: place.terrain, mapped: !!place.learnt?.mapped, details: place.details };
}

export function reckonedFooting(drawn: KnownHex): Footing {
  return { terrain: drawn.terrain, mapped: !!drawn.mapped, details: {} };
}
