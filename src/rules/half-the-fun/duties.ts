import type { Check } from '../../engine/events';
import { type Character, isPerson, type Modifier } from '../../engine/party';
import type { DiceRequest, Place } from '../../engine/requests';
import type { RoleCard } from '../../engine/rule-set';
import type { Turn } from '../../engine/turn';
import type { Procedure } from '../../engine/steps';
import type { Spot } from '../../engine/whereabouts';
import type { KnownHex } from '../../world/chart';
import { hasTown, type Values } from '../../world/land';
import { ablestFirst, type Attempt, dieFor, makeCheck } from './checks';
import { has } from './conditions';
import type { DayOrders, Pace } from './fields';
import { bestSkill, type CheckId, CHECKS } from './modifiers';
import { explorationDc, navigationDc, resourceDc } from './terrain';
import { type Day, type Footing, paceOf, reckonedFooting, type Situation } from './today';

interface Duty {
  role: string;
  shows: Check['shows'];
  /** Null if the total is kept for later, or the check is waived. Left out: the exploration DC (P5). */
  dc?: (day: Day, place: Place) => number | null;
  /** Why it is not rolled today, or false if it is. */
  barred?: (situation: Situation, character: Character) => string | false;
}

const unlessExploring = ({ orders }: Situation): string | false =>
  orders.activity !== 'explore' && 'Only while the party explores.';
const ifFast = (situation: Situation): string | false =>
  paceOf(situation) === 'fast' && 'No scouting at a fast pace.';

/** p18 */
const inspirationDc = (day: Day, place: Place): number => (day.onPath ? 10 : navigationDc(place, day));

/** p29 */
export const AID = { dc: 10, bonus: 2 };

export const DUTIES = {
  perform: {
    dc: inspirationDc,
    role: 'inspiration',
    shows: 'outcome',
    barred: (_, { stats }) => !stats.bard && 'Only a bard performs.',
  },
  rally: {
    dc: inspirationDc,
    role: 'inspiration',
    shows: 'outcome',
    barred: (situation) =>
      paceOf(situation) !== 'fast' && 'Nothing to roll, except at a fast pace or for a bard.',
  },
  navigate: {
    role: 'navigator',
    shows: 'nothing',
    dc: (day, place) => navigationDc(place, day) + day.misled,
  },
  watch: { role: 'watch', shows: 'total', dc: () => null },
  explore: { role: 'watch', shows: 'outcome', barred: unlessExploring },
  forage: {
    role: 'forager',
    dc: (day, place) => (hasTown(place) ? null : resourceDc(place, day)),
    shows: 'outcome',
    barred: ({ fastestPace, settings }) =>
      fastestPace === 'fast' && !settings.generousForaging && 'No foraging at a fast pace.',
  },
  sneak: {
    role: 'scout',
    shows: 'total',
    barred: (situation) => (paceOf(situation) ? ifFast(situation) : 'Only on the move.'),
  },
  survey: { role: 'scout', shows: 'outcome', barred: unlessExploring },
  camouflage: { role: 'scout', shows: 'total', barred: ifFast },
  bless: {
    role: 'chaplain',
    shows: 'outcome',
    barred: (_, { stats }) => !stats.divineCaster && 'Needs a divine caster.',
  },
  map: { role: 'cartographer', shows: 'outcome', barred: unlessExploring },
} as const satisfies Partial<Record<CheckId, Duty>>;

export type DutyId = keyof typeof DUTIES;

export const DUTY_IDS = Object.keys(DUTIES) as DutyId[];

function dutiesOf(role: string | undefined): DutyId[] {
  return DUTY_IDS.filter((duty) => DUTIES[duty].role === role);
}

export function dcOf(day: Day, id: DutyId, { place }: Spot): number | null {
  const { dc }: Duty = DUTIES[id];
  return dc ? dc(day, place) : explorationDc(place, day.party);
}

function whyBarred(id: DutyId, character: Character, situation: Situation, footing: Footing): string | false {
  const duty: Duty = DUTIES[id];
  if (has(situation.journey.health[character.id], 'nauseated')) return 'Too nauseated for any role.';
  return (
    duty.barred?.(situation, character) || (!bestSkill(id, character, footing) && 'Needs ranks in the skill.')
  );
}

/** A day spent in one place is as good as a slow one for foraging. */
export function foragingPace(orders: DayOrders): Pace {
  return orders.activity === 'stay' ? 'slow' : orders.pace;
}

export function roleCard(
  turn: Turn,
  values: Values,
  here: KnownHex,
  character: Character,
  role: string,
): RoleCard {
  const orders = values as DayOrders;
  const situation: Situation = { ...turn, orders, fastestPace: foragingPace(orders) };
  const footing = reckonedFooting(here);
  const card: RoleCard = { checks: [], idle: null };
  for (const duty of dutiesOf(role)) {
    const barred = whyBarred(duty, character, situation, footing);
    if (barred) card.idle = barred;
    else card.checks.push(dieFor(situation, attemptAt(duty, character, { drawn: here })));
  }
  return card.checks.length > 0 ? { ...card, idle: null } : card;
}

/** Those who roll a duty today, its leader first. */
export function holdersOf(day: Day, duty: DutyId): Character[] {
  const { role } = DUTIES[duty];
  const holders = day.party.characters.filter(
    (character) =>
      day.roles[character.id] === role &&
      isPerson(character) &&
      !whyBarred(duty, character, day, reckonedFooting(day.start.drawn)),
  );
  return ablestFirst(day, duty, holders, day.start);
}

export function dieIdOf(duty: DutyId, { id }: Character): string {
  return `${duty}/${id}`;
}

function attemptAt<S>(
  duty: DutyId,
  character: Character,
  spot: S,
): Omit<Attempt, 'dc' | 'spot'> & { spot: S } {
  return { id: dieIdOf(duty, character), check: duty, character, spot, shows: DUTIES[duty].shows };
}

/** Every role's dice for the whole day (p40, p41). */
export function roleDice(day: Day): DiceRequest[] {
  return DUTY_IDS.flatMap((duty) =>
    holdersOf(day, duty).map((character) => dieFor(day, attemptAt(duty, character, day.start))),
  );
}

/** The ablest holder makes the check and the others aid (p29). Null if nobody holds the role. It is judged in the starting hex unless `spot` is the camp (p20, p28). */
export function* roleCheck(
  day: Day,
  duty: DutyId,
  spot = day.start,
  { waived, untold }: Pick<Attempt, 'waived' | 'untold'> = {},
): Procedure<Check | null> {
  const holders = holdersOf(day, duty);
  const leader = holders[0];
  if (!leader) return null;
  const reading = duty === 'navigate' ? day.misled : 0;
  const aid: Modifier[] = [];
  for (const helper of holders.slice(1)) {
    const label = `${CHECKS[duty].label} (aiding)`;
    const help = yield* makeCheck(day, {
      ...attemptAt(duty, helper, spot),
      dc: AID.dc,
      label,
      rule: 'Aid',
      untold,
      reading,
    });
    if (help.passed) aid.push({ label: `${helper.name}’s aid`, amount: AID.bonus });
  }
  const { id, shows } = attemptAt(duty, leader, spot);
  return yield* makeCheck(day, {
    id,
    check: duty,
    character: leader,
    spot,
    shows,
    dc: dcOf(day, duty, spot),
    waived,
    untold,
    aid,
    reading,
  });
}
