import type { Character, Roles, Turn } from '../../engine';
import { knowsItIsLost, type Spot } from '../../engine/travel';
import { type Direction, hexToKey, neighbour, sameHex } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import { type Ground, hasTown, PATH_KINDS, type Terrain, type Values } from '../../world/land';

/** What the blocks can ask about a hex. */
export interface Where {
  terrain: Terrain;
  own?: string;
  /** The kinds that the party follows, or with no step ahead, all in the hex. */
  paths: readonly string[];
  danger: number;
  /** The key of its hex counters. */
  key: string;
  firstVisit: boolean;
  inTown: boolean;
  lost: boolean;
}

/** The party's hex as it truly is, and as the party's own map has it. */
export interface Footing {
  truth: Where;
  reckoned: Where;
}

/** All that an amount or a test can read. */
export interface Scope {
  turn: Turn;
  orders: Values;
  roles: Roles;
  /** Which of the day's turns it is, from 0. */
  part: number;
  dark: boolean;
  /** The share of the turn that was left when its march was cut short. */
  unspent: number;
  where: Where;
  who: Character | undefined;
  roll: number;
  time: number;
  /** What the dice in its amounts came to. One that is yet to be thrown counts as 0; if this is undefined, each is at its mean. */
  thrown: Map<string, number> | undefined;
  /** Choices are read as they were ordered, before any modifier. */
  asOrdered?: true;
}

export function isTravelling({ activity = 'travel' }: Values): boolean {
  return activity === 'travel';
}

export function pathsOf({ paths }: Ground, way?: Direction): string[] {
  return PATH_KINDS.filter((kind) => paths[kind]?.some((side) => way === undefined || side === way));
}

/** Hex counters are kept a second time under this key, where the party believes that it changed them. */
export function drawnKey({ journey: { believed } }: Turn, toward?: Direction): string {
  return `drawn ${hexToKey(toward === undefined ? believed : neighbour(believed, toward))}`;
}

/** `isNew`: the hex had not been visited, by the party's map, when it came in. */
export function whereOnMap(turn: Turn, drawn: KnownHex, way?: Direction, isNew = false): Where {
  return {
    terrain: drawn.terrain,
    own: drawn.own,
    paths: pathsOf(drawn, way),
    danger: drawn.danger ?? 0,
    key: drawnKey(turn),
    firstVisit: isNew,
    inTown: hasTown(drawn),
    lost: knowsItIsLost(turn),
  };
}

export function footingAt(turn: Turn, { place, drawn }: Spot, way?: Direction, isNew = false): Footing {
  const { position, lost } = turn.journey;
  const wasHereToday = turn.entered.slice(0, -1).some((hex) => sameHex(hex, position));
  const truth = {
    terrain: place.terrain,
    own: place.own,
    paths: pathsOf(place, way),
    danger: place.danger,
    key: hexToKey(position),
    firstVisit: turn.entered.length > 1 && !place.learnt?.visited && !wasHereToday,
    inTown: hasTown(place),
    lost,
  };
  return { truth, reckoned: whereOnMap(turn, drawn, way, isNew) };
}

export function outOfTown(where: Where): Where {
  return { ...where, inTown: false };
}

/** For steps that come before the party's hex is looked at, and so read nothing of it. */
const NOWHERE: Where = {
  terrain: 'plains',
  paths: [],
  danger: 0,
  key: '',
  firstVisit: false,
  inTown: false,
  lost: false,
};

const UNSEEN = { terrain: NOWHERE.terrain, paths: {}, sites: [] };

export const NOT_LOCATED: Spot & Footing = {
  place: { ...UNSEEN, danger: 0, details: {} },
  drawn: UNSEEN,
  truth: NOWHERE,
  reckoned: NOWHERE,
};

/** The moment in a day at which blocks are read. */
export type Moment = Pick<Scope, 'turn' | 'orders' | 'roles' | 'part' | 'dark'> & { unspent?: number };

export function scopeOf(
  { turn, orders, roles, part, dark, unspent = 0 }: Moment,
  where: Where,
  who?: Character,
  thrown?: Map<string, number>,
): Scope {
  return { turn, orders, roles, part, dark, unspent, where, who, roll: 0, time: 1, thrown };
}

/** The whole party's, with its choices as ordered. A spread that adds a field is slow, and forecasts ask this constantly. */
export function asOrdered({ turn, orders, roles, part, dark, unspent, where, roll, time }: Scope): Scope {
  return {
    turn,
    orders,
    roles,
    part,
    dark,
    unspent,
    where,
    who: undefined,
    roll,
    time,
    thrown: undefined,
    asOrdered: true,
  };
}
