import type { Course, Place, Roles, Turn } from '../../engine';
import type { Drawn, Result, SceneText } from '../../engine/mechanics';
import type { Spot } from '../../engine/travel';
import type { Direction } from '../../hex/hex';
import type { Pace, T, Traveller, Weather } from './fields';

export type Roll = Result<T['stats']>;

/** All that a bonus depends on, besides the character and the hex. */
export interface Situation extends Turn<T> {
  orders: T['orders'];
  roles: Roles;
  /** Foraging goes by the fastest pace of the day (P11). */
  fastestPace: Pace;
  /** A performing bard's gift to the others (P19). */
  bard?: { id: string; bonus: number };
}

/** p28: the land that the day's orders lead through at their usual distance, the starting hex included. */
export interface Stretch {
  /** The hex with the highest Danger, and the one with the highest Navigation DC. */
  perilous: Place;
  /** The steps to the perilous one. */
  waysToPeril: Direction[];
  trackless: Place;
  last: Place;
  /** Whether the party leaves by a road, trail or river; and whether it keeps to them all day. */
  startsOnPath: boolean;
  keepsToPaths: boolean;
}

/** What the day has established so far. */
export class SoFar {
  /** Undefined until the Navigator's check is needed. */
  onCourse: boolean | undefined = undefined;
  /** The way that a lost party is really going, and in which part of the day's march. */
  strayed: { leg: number; way: Direction } | null = null;
  /** Guides are showing the way, so nothing can mislead the party. */
  guided = false;
  /** Added to the Navigation DC by mirages. */
  misled = 0;
  rally: Roll | null = null;
  watch: Roll | null = null;
  sneak: Roll | null = null;
  /** The morning's checks have been made. */
  hasBegun = false;
  /** The Scout's check to hide the camp; undefined until it is pitched. */
  hiding: Roll | null | undefined = undefined;
  /** Pace steps lost to hard going (p36). */
  slowed = 0;
  /** The weather has taken its toll of the walkers. */
  weathered = false;
  /** The party made camp early, or fled. */
  halted = false;
  explored = false;
  forcedMarch = false;
}

export interface Day extends Situation, SoFar {
  course: Course;
  start: Spot;
  stretch: Stretch;
  /** Those who set out exhausted; exhaustion met on the way slows only the next day (p13). */
  exhausted: Traveller[];
  /** The party has stayed put since the morning. */
  restful: boolean;
}

/** When and where an encounter die came up. */
export interface Moment {
  id: string;
  when: string;
  dark: boolean;
  inCamp: boolean;
  spot: Spot;
  /** The Scout's Stealth, if there is a Scout. */
  hiding: Roll | null;
}

/** An entry drawn and its dice rolled, ready for the GM. */
export interface Encounter extends Moment {
  scene: SceneText;
  watcher: Roll | null;
  drawn: Drawn;
}

export const PACE_STEPS = { slow: -1, normal: 0, fast: 1 };

export function weatherOf({ journey }: Turn<T>): Weather {
  return journey.memory.secret.weather;
}

/** p52: a temperate region has the author's weather. */
export function weatherRow({
  numbers,
  climate,
}: Pick<Turn<T>, 'numbers' | 'climate'>): T['numbers']['weather']['d20'] {
  return numbers.weather[climate === 'cold' || climate === 'hot' ? climate : 'd20'];
}

/** A party that stays put has no pace. */
export function paceOf({ orders }: Situation): Pace | null {
  return orders.activity === 'stay' ? null : orders.pace;
}

/** A day spent in one place is as good as a slow one for foraging. */
export function foragingPace({ activity, pace }: T['orders']): Pace {
  return activity === 'stay' ? 'slow' : pace;
}

export function isWalking({ orders }: Situation): boolean {
  return orders.activity !== 'stay' && (orders.travel === 'foot' || orders.travel === 'cart');
}

/** p49: a map that is measured in miles may show no hexes, so they go unmentioned. */
export function areaOf({ settings }: Pick<Turn<T>, 'settings'>): 'hex' | 'area' {
  return settings.distance === 'miles' ? 'area' : 'hex';
}
