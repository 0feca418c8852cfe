import type { Journey } from '../../engine/journey';
import type { Character } from '../../engine/party';
import type { Terrain } from '../../world/land';
import type { Casting } from './casting';
import type { Attempt } from './checks';
import type { Rank, TurnOrders } from './fields';

/** What decides whether a role rolls. All of it is known to the players. */
export interface Circumstances {
  journey: Journey;
  orders: TurnOrders;
  terrain: Terrain;
}

interface Duty {
  group: string;
  label: string;
  rank: Rank;
  rule: string;
  /** Why it is not rolled now, or false if it is. */
  idle?: (now: Circumstances, character: Character) => string | false;
}

export const isAfloat = ({ orders }: Pick<Circumstances, 'orders'>): boolean =>
  orders.activity === 'march' && orders.travel === 'boat';
const unlessAfloat = (now: Circumstances): string | false => !isAfloat(now) && 'Only afloat.';
const only =
  (terrains: Terrain[], told: string) =>
  ({ terrain }: Circumstances): string | false =>
    !terrains.includes(terrain) && told;

export function doneToday(journey: Journey, what: string): boolean {
  return journey.memory.public[`done ${what}`] === journey.day;
}

export function markDone(journey: Journey, what: string): void {
  journey.memory.public[`done ${what}`] = journey.day;
}

const onceADay =
  (what: string) =>
  ({ journey }: Circumstances, { id }: Character): string | false =>
    doneToday(journey, `${what} ${id}`) && 'Done for today.';
const isDrained = ({ health }: Journey, { id }: Character): boolean => !!health[id]?.tracks.drained;

const TRAVEL: Duty = { group: 'travel', label: 'Travel', rank: 'travel', rule: 'H39' };
export const RECOVERY: Duty = {
  group: 'recover',
  label: 'Recovery',
  rank: 'vitality',
  rule: 'H35',
  idle: ({ journey }, character) =>
    isDrained(journey, character)
      ? !!journey.health[character.id]?.tracks.daysUnfed && 'No Recovery while unfed.'
      : 'No Energy to recover.',
};
export const CRAFT: Duty = { group: 'craft', label: 'Crafting', rank: 'crafting', rule: 'H35' };
export const HEAL: Duty = { group: 'heal', label: 'Healing', rank: 'healing', rule: 'H35' };

/** H25: a role whose check may not be needed still rolls each turn, so that being asked tells the phone nothing. */
const ON_THE_MARCH: Record<string, Duty> = {
  leader: TRAVEL,
  guide: { ...TRAVEL, idle: (now) => isAfloat(now) && 'Afloat, a Navigator takes the Guide’s place.' },
  navigator: { ...TRAVEL, idle: unlessAfloat },
  scout: { group: 'scout', label: 'Scout ahead', rank: 'perception', rule: 'H28' },
  defender: { group: 'defend', label: 'Be in position', rank: 'battle', rule: 'H29' },
  hunter: { group: 'hunt', label: 'Hunt', rank: 'hunting', rule: 'H30', idle: onceADay('hunt') },
  gatherer: { group: 'gather', label: 'Gather', rank: 'gathering', rule: 'H30', idle: onceADay('gather') },
  explorer: { group: 'explore', label: 'Explore', rank: 'perception', rule: 'H30' },
  crew: { group: 'crew', label: 'Work the craft', rank: 'boating', rule: 'H32', idle: unlessAfloat },
  mountaineer: {
    group: 'clear',
    label: 'Pick the line',
    rank: 'athletics',
    rule: 'H33',
    idle: only(['hills', 'forested-hills', 'mountains'], 'Only in hills and mountains.'),
  },
  trailblazer: {
    group: 'clear',
    label: 'Cut a trail',
    rank: 'athletics',
    rule: 'H33',
    idle: only(
      ['forest', 'deep-forest', 'forested-hills', 'jungle', 'swamp'],
      'Only in forest, jungle and swamp.',
    ),
  },
};

export function attemptAt(
  { group, label, rank, rule }: Duty,
  character: Character,
  terrain: Terrain,
): Attempt {
  return { group, label, rank, rule, character, terrain };
}

/** What a hero rolls on the march; or why nothing; or null for a role that never rolls. */
export function marchingDuty(
  now: Circumstances,
  character: Character,
  { role, penalty }: Casting,
): Attempt | string | null {
  const idleHands = role === 'rest' || role === 'passenger';
  const crafts = role === 'passenger' && character.stats.campRole === 'crafting';
  const duty = idleHands ? (crafts ? CRAFT : RECOVERY) : ON_THE_MARCH[role];
  if (!duty) return null;
  if (now.orders.activity !== 'march') return 'Only on the march.';
  const idle = (idleHands && unlessAfloat(now)) || duty.idle?.(now, character);
  const own = [
    { label: 'Wanderer', amount: -penalty },
    { label: 'aboard', amount: crafts ? -1 : 0 },
  ].filter(({ amount }) => amount < 0);
  return (
    idle || {
      ...attemptAt(duty, character, now.terrain),
      ...(idleHands && { id: `aboard-${duty.group}` }),
      own,
    }
  );
}
