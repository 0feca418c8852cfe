import type { Check } from '../../engine/events';
import { type Character, type Modifier, people } from '../../engine/party';
import type { DiceRequest } from '../../engine/requests';
import type { Role, RoleCard, Turn } from '../../engine/rule-set';
import type { Procedure } from '../../engine/steps';
import type { KnownHex } from '../../world/chart';
import type { Values } from '../../world/land';
import { ablestFirst, type Attempt, dieFor, makeCheck } from './checks';
import { has } from './conditions';
import type { DayOrders, Pace } from './fields';
import { bestSkill, type CheckId, CHECKS } from './modifiers';
import { type Day, type Footing, paceOf, reckonedFooting, type Situation } from './today';

/** P13, p1 */
export const ROLES: readonly Role[] = [
  {
    id: 'navigator',
    name: 'Navigator',
    glyph: 'compass',
    rule: 'P14',
    summary: 'Keeps the party on course. The GM throws this die, so you never know how you did.',
  },
  {
    id: 'watch',
    name: 'Watch',
    glyph: 'spyglass',
    rule: 'P16',
    summary: 'Spots trouble before it springs, and leads the search when the party explores.',
  },
  {
    id: 'forager',
    name: 'Forager',
    glyph: 'berries-bowl',
    rule: 'P15',
    summary: 'Finds food and water for everyone, so that no rations are eaten.',
  },
  {
    id: 'inspiration',
    name: 'Inspiration',
    glyph: 'lyre',
    rule: 'P18',
    summary: 'Gets more miles out of a fast pace. A bard’s performance also helps every other role.',
  },
  {
    id: 'scout',
    name: 'Scout',
    glyph: 'hood',
    rule: 'P21',
    summary:
      'Covers the party’s tracks and hides the camp. When exploring, learns a neighbouring hex’s Danger.',
  },
  {
    id: 'chaplain',
    name: 'Chaplain',
    glyph: 'prayer',
    rule: 'P23',
    summary: 'A divine caster’s blessing doubles the night’s healing.',
  },
  {
    id: 'cartographer',
    name: 'Cartographer',
    glyph: 'quill-ink',
    rule: 'P24',
    summary: 'When exploring, makes a map or gazetteer: +5 to navigate and explore that hex from then on.',
  },
];

interface Duty {
  role: string;
  shows: Check['shows'];
  /** Why it is not rolled today, or false if it is. */
  barred?: (situation: Situation, character: Character) => string | false;
}

const unlessExploring = ({ orders }: Situation): string | false =>
  orders.activity !== 'explore' && 'Only while the party explores.';
const ifFast = (situation: Situation): string | false =>
  paceOf(situation) === 'fast' && 'No scouting at a fast pace.';

const DUTIES = {
  perform: {
    role: 'inspiration',
    shows: 'outcome',
    barred: (_, { stats }) => !stats.bard && 'Only a bard performs.',
  },
  rally: {
    role: 'inspiration',
    shows: 'outcome',
    barred: (situation) =>
      paceOf(situation) !== 'fast' && 'Nothing to roll, except at a fast pace or for a bard.',
  },
  navigate: { role: 'navigator', shows: 'nothing' },
  watch: { role: 'watch', shows: 'total' },
  explore: { role: 'watch', shows: 'outcome', barred: unlessExploring },
  forage: {
    role: 'forager',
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

function dutiesOf(role: string | undefined): DutyId[] {
  return (Object.keys(DUTIES) as DutyId[]).filter((duty) => DUTIES[duty].role === role);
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
  const footing = reckonedFooting(day.start.drawn);
  const holders = people(day.party).filter(
    (character) => day.roles[character.id] === DUTIES[duty].role && !whyBarred(duty, character, day, footing),
  );
  return ablestFirst(day, duty, holders, day.start);
}

function attemptAt<S>(
  duty: DutyId,
  character: Character,
  spot: S,
): Omit<Attempt, 'dc' | 'spot'> & { spot: S } {
  return { id: `${duty}/${character.id}`, check: duty, character, spot, shows: DUTIES[duty].shows };
}

/** Every role's dice for the whole day (p40, p41). */
export function roleDice(day: Day): DiceRequest[] {
  return (Object.keys(DUTIES) as DutyId[]).flatMap((duty) =>
    holdersOf(day, duty).map((character) => dieFor(day, attemptAt(duty, character, day.start))),
  );
}

/** The ablest holder makes the check and the others aid (p29). Null if nobody holds the role. */
export function* roleCheck(
  day: Day,
  duty: DutyId,
  dc: number | null,
  spot = day.start,
): Procedure<Check | null> {
  const [leader, ...helpers] = holdersOf(day, duty);
  if (!leader) return null;
  const reading = duty === 'navigate' ? day.misled : 0;
  const aid: Modifier[] = [];
  for (const helper of helpers) {
    const label = `${CHECKS[duty].label} (aiding)`;
    const help = yield* makeCheck(day, {
      ...attemptAt(duty, helper, spot),
      dc: 10,
      label,
      rule: 'Aid',
      reading,
    });
    if (help.passed) aid.push({ label: `${helper.name}’s aid`, amount: 2 });
  }
  return yield* makeCheck(day, { ...attemptAt(duty, leader, spot), dc, aid, reading });
}
