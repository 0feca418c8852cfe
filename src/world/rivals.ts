import {
  type Direction,
  directionToward,
  distance,
  type Hex,
  hexToKey,
  neighbour,
  neighboursOf,
  sameHex,
} from '../hex/hex';
import { findRoute, stepsToHexes } from '../hex/route';
import { guidingPath, isWater } from './land';
import type { Lands } from './world';

export const RIVAL_KINDS = ['rival', 'caravan', 'monster'] as const;
/** Along its route once, or there and back for ever; or after the party. */
export const RIVAL_PLANS = ['once', 'to-and-fro', 'hunt'] as const;
export const MOST_RIVALS = 30;
/** The days for which its tracks can be read. */
const TRACKS_LAST = 5;

/** A token on the GM's map that moves by itself. */
export interface Rival {
  id: string;
  name: string;
  kind: (typeof RIVAL_KINDS)[number];
  /** To read aloud when it is met, and when its trail is crossed. */
  text: string;
  tracks: string;
  notes: string;
  /** Its speed: so many hexes in so many days. */
  hexes: number;
  days: number;
  /** It stands still until then. */
  firstDay: number;
  plan: (typeof RIVAL_PLANS)[number];
  /** Adjoining hexes, from where it was put down. A hunter uses only the first. */
  route: [Hex, ...Hex[]];
  /** New each time that it is put down, which starts it afresh. */
  placing: string;
  /** It has been dealt with, and is kept only for its text. */
  gone?: boolean;
}

/** Where a rival has got to. It is part of the journey, so undoing a day takes the rival back too. */
export interface Roaming {
  placing: string;
  hex: Hex;
  /** The steps that it has taken along its route. */
  steps: number;
  /** What is left of its speed from earlier days, in parts of `days`. */
  owed: number;
  /** The hexes that it has lately left, the oldest first. */
  trail: { hex: Hex; day: number; way: Direction }[];
  /** It has met the party, and they have not been apart since. */
  met?: true;
  /** The last days on which it met the party, and on which the party came on its tracks. */
  metOn?: number;
  trackedOn?: number;
}

type Stand = Pick<Roaming, 'hex' | 'steps'>;

export type Roamings = Record<string, Roaming>;

export function roamingOf({ id, placing, route }: Rival, roamings: Roamings = {}): Roaming {
  const roaming = roamings[id];
  return roaming?.placing === placing ? roaming : { placing, hex: route[0], steps: 0, owed: 0, trail: [] };
}

/** Where so many steps along its route lead. */
function alongRoute({ route, plan }: Rival, steps: number): Hex {
  const last = route.length - 1;
  const index = plan === 'once' || last === 0 ? steps : last - Math.abs((steps % (2 * last)) - last);
  return route[Math.min(index, last)] ?? route[0];
}

/** A hunter keeps to dry land. Where that does not lead to its prey, it comes as close as it can by going straight on. */
function chase(lands: Lands, from: Hex, prey: Hex, most: number): Hex[] {
  const isDry = (hex: Hex): boolean => {
    const land = lands[hexToKey(hex)];
    return !!land && !isWater(land.terrain);
  };
  const steps =
    isDry(prey) && findRoute(from, prey, (hex, side) => (isDry(neighbour(hex, side)) ? 1 : Infinity));
  if (steps) return stepsToHexes(from, steps.slice(0, most)).slice(1);
  const closer =
    most > 0 && neighboursOf(from).find((hex) => isDry(hex) && distance(hex, prey) < distance(from, prey));
  return closer ? [closer, ...chase(lands, closer, prey, most - 1)] : [];
}

/** Its next step, if it has one. One that is off its route, because the GM has changed that, makes for the start. */
function onward(rival: Rival, { hex, steps }: Stand, lands: Lands): Stand {
  const isOnCourse = sameHex(alongRoute(rival, steps), hex);
  const taken = isOnCourse ? steps : rival.route.findIndex((each) => sameHex(each, hex));
  if (taken < 0) return { hex: chase(lands, hex, rival.route[0], 1)[0] ?? hex, steps };
  return { hex: alongRoute(rival, taken + 1), steps: taken + 1 };
}

/** A day's travel. It stops where it comes upon the party. */
export function roam(rival: Rival, before: Roaming, lands: Lands, party: Hex, day: number): Roaming {
  const { met, ...rest } = before;
  const trail = before.trail.filter((left) => day - left.day < TRACKS_LAST);
  // One that is about to be met stays for that, and a hunter that was fled from today gives the party a start.
  const waits = (!met && sameHex(before.hex, party)) || (rival.plan === 'hunt' && before.metOn === day);
  if (day < rival.firstDay || waits) return { ...before, trail };
  const credit = before.owed + rival.hexes;
  const most = Math.floor(credit / rival.days);
  const hunt = rival.plan === 'hunt' && chase(lands, before.hex, party, most);
  let stand: Stand = { hex: before.hex, steps: before.steps };
  for (let step = 0; step < most; step++) {
    const next = hunt ? { ...stand, hex: hunt[step] ?? stand.hex } : onward(rival, stand, lands);
    if (sameHex(next.hex, stand.hex)) break;
    trail.push({ hex: stand.hex, day, way: directionToward(stand.hex, next.hex) });
    stand = next;
    if (sameHex(stand.hex, party)) break;
  }
  return {
    ...rest,
    ...stand,
    ...(met && stand.hex === before.hex && { met }),
    owed: credit % rival.days,
    trail,
  };
}

/** The route, carried on to a hex: by roads and trails where they serve, and round water if it can be. Null if there is no way. */
export function routeOnTo(lands: Lands, route: Rival['route'], goal: Hex): Rival['route'] | null {
  const from = route.at(-1) ?? route[0];
  const steps = findRoute(from, goal, (hex, side) => {
    const [left, entered] = [lands[hexToKey(hex)], lands[hexToKey(neighbour(hex, side))]];
    if (!entered) return Infinity;
    return left && guidingPath(left, side) ? 1 : isWater(entered.terrain) ? 6 : 2;
  });
  return steps && [...route, ...stepsToHexes(from, steps).slice(1)];
}
