import { mark } from '../../engine';
import type { Terrain } from '../../world/land';
import { diceIf, type Task } from './checks';
import { energyLost } from './conditions';
import type { Hero, MarchOrders, MarchTurn } from './fields';
import type { Casting } from './muster';
import { HEIGHTS, WOODS } from './terrain';

/** What decides whether a role rolls. All of it is known to the players. */
interface Circumstances {
  turn: MarchTurn;
  orders: MarchOrders;
  terrain: Terrain;
}

interface Duty extends Task {
  /** Why it is not rolled now, or false if it is. */
  idle?: (now: Circumstances, hero: Hero) => string | false;
}

export const isAfloat = ({ orders }: Pick<Circumstances, 'orders'>): boolean =>
  orders.activity === 'march' && orders.travel === 'boat';
const unlessAfloat = (now: Circumstances): string | false => !isAfloat(now) && 'Only afloat.';
const only =
  (terrains: readonly Terrain[], told: string) =>
  ({ terrain }: Circumstances): string | false =>
    !terrains.includes(terrain) && told;

/** The day on which a hero last hunted, or gathered. */
export const DONE = {
  hunt: mark<number>('public', 'done hunt', 0),
  gather: mark<number>('public', 'done gather', 0),
};
const onceADay =
  (what: keyof typeof DONE) =>
  ({ turn }: Circumstances, { id }: Hero): string | false =>
    DONE[what].of(turn, id) === turn.journey.day && 'Done for today.';

export function whyNoRecovery(turn: MarchTurn, hero: Hero): string | false {
  if (energyLost(turn, hero) === 0) return 'No Energy to recover.';
  return !!turn.journey.health[hero.id]?.tracks.daysUnfed && 'No Recovery while unfed.';
}

export const TRAVEL: Task = { group: 'travel', label: 'Travel', rank: 'travel', rule: 'H39' };
export const SCOUT: Task = { group: 'scout', label: 'Scout ahead', rank: 'perception', rule: 'H28' };
export const DEFEND: Task = { group: 'defend', label: 'Be in position', rank: 'battle', rule: 'H29' };
export const RECOVERY: Task = { group: 'recover', label: 'Recovery', rank: 'vitality', rule: 'H35' };
export const CRAFT: Task = { group: 'craft', label: 'Crafting', rank: 'crafting', rule: 'H35' };
export const HEAL: Task = { group: 'heal', label: 'Healing', rank: 'healing', rule: 'H35' };
const CLEAR = { group: 'clear', rank: 'athletics', rule: 'H33' } as const;

/** H25, h29: a role whose check may not be needed still rolls each turn, so that being asked tells the phone nothing. */
const SEARCHING: Record<string, Duty> = {
  scout: SCOUT,
  defender: DEFEND,
  hunter: { group: 'hunt', label: 'Hunt', rank: 'hunting', rule: 'H30', idle: onceADay('hunt') },
  gatherer: { group: 'gather', label: 'Gather', rank: 'gathering', rule: 'H30', idle: onceADay('gather') },
  explorer: { group: 'explore', label: 'Explore', rank: 'perception', rule: 'H30' },
};

const MARCHING: Record<string, Duty> = {
  ...SEARCHING,
  leader: TRAVEL,
  guide: { ...TRAVEL, idle: (now) => isAfloat(now) && 'Afloat, a Navigator takes the Guide’s place.' },
  navigator: { ...TRAVEL, rank: 'boating', idle: unlessAfloat },
  crew: { group: 'crew', label: 'Work the craft', rank: 'boating', rule: 'H32', idle: unlessAfloat },
  mountaineer: { ...CLEAR, label: 'Pick the line', idle: only(HEIGHTS, 'Only in hills and mountains.') },
  trailblazer: {
    ...CLEAR,
    label: 'Cut a trail',
    idle: only([...WOODS, 'jungle', 'swamp'], 'Only in forest, jungle and swamp.'),
  },
};
export const WORKING_ROLES = Object.keys(MARCHING);

/** H35 */
function idleHands({ turn }: Circumstances, crafts: boolean): Duty {
  return crafts
    ? { ...CRAFT, id: 'aboard-craft', own: diceIf(true, turn, 'aboard', 'aboard'), idle: unlessAfloat }
    : {
        ...RECOVERY,
        id: 'aboard-recover',
        idle: (now, hero) => unlessAfloat(now) || whyNoRecovery(turn, hero),
      };
}

/** What a hero rolls in a moving turn; or why nothing; or null for a role that never rolls. */
export function dutyOf(now: Circumstances, hero: Hero, { role, wandering }: Casting): Task | string | null {
  const crafts = role === 'passenger' && hero.stats.campRole === 'crafting';
  const duty = role === 'rest' || role === 'passenger' ? idleHands(now, crafts) : MARCHING[role];
  if (!duty) return null;
  if (now.orders.activity !== 'march' && !(role in SEARCHING)) return 'Only on the march.';
  const idle = duty.idle?.(now, hero);
  if (idle || !wandering || role === 'rest') return idle || duty;
  const penalty = diceIf(true, now.turn, wandering.switches >= 3 ? 'restless' : 'wanderer', 'Wanderer');
  return { ...duty, own: [...penalty, ...(duty.own ?? [])] };
}
