import { isPerson, keysOf, type Procedure } from '../../engine';
import { isDown, makeCheck, makeTeamCheck, type Teamwork } from '../../engine/mechanics';
import type { Spot } from '../../engine/travel';
import type { KnownHex } from '../../world/chart';
import { ablestFirst, attemptsAt, type CheckId, forageModifier, isTrainedFor, type Try } from './checks';
import { has } from './conditions';
import type { T, Traveller } from './fields';
import { isInTown } from './offset';
import { explorationDc, navigationDc, resourceDc } from './terrain';
import { type Day, paceOf, type Roll, type Situation } from './today';

/** One of the checks that come with a role. */
interface Duty {
  role: string;
  shows: Try['shows'];
  /** Null if the total is kept for later, or the check is waived. Left out: the daytime's exploration DC (P5, p28). */
  dc?: (day: Day, spot: Spot) => number | null;
  /** Why it is not rolled today, or false if it is. */
  barred?: (situation: Situation, character: Traveller) => string | false;
}

const unlessExploring = ({ orders }: Situation): string | false =>
  orders.activity !== 'explore' && 'Only while the party explores.';

function ifTooHasty(situation: Situation): string | false {
  const pace = paceOf(situation);
  return !!pace && situation.numbers.paces[pace].scout === null && `No scouting at a ${pace} pace.`;
}

/** In the order that their dice are asked for. */
const IN_ORDER = {
  perform: {
    role: 'inspiration',
    shows: 'outcome',
    dc: ({ numbers }) => numbers.targets.perform.amount, // p18
    barred: (_, { stats }) => !stats.bard && 'Only a bard performs.',
  },
  rally: {
    role: 'inspiration',
    // Its outcome would tell a lost party the true hex's DC (p18).
    shows: 'total',
    dc: (day) =>
      day.stretch.keepsToPaths ? day.numbers.targets.rally.amount : navigationDc(day.stretch.trackless, day),
    barred: (situation) =>
      paceOf(situation) !== 'fast' && 'Nothing to roll, except at a fast pace or for a bard.',
  },
  navigate: {
    role: 'navigator',
    shows: 'nothing',
    dc: (day) => navigationDc(day.stretch.trackless, day) + day.misled,
  },
  watch: { role: 'watch', shows: 'total', dc: () => null },
  explore: { role: 'watch', shows: 'outcome', barred: unlessExploring },
  forage: {
    role: 'forager',
    shows: 'outcome',
    dc: (day, { place }) => (isInTown(day, place) ? null : resourceDc(place, day)),
    barred: (situation) =>
      forageModifier(situation) === null && `No foraging at a ${situation.fastestPace} pace.`,
  },
  sneak: {
    role: 'scout',
    shows: 'total',
    barred: (situation) => (paceOf(situation) ? ifTooHasty(situation) : 'Only on the move.'),
  },
  survey: {
    role: 'scout',
    shows: 'outcome',
    barred: (situation) => unlessExploring(situation) || ifTooHasty(situation),
  },
  camouflage: {
    role: 'scout',
    shows: 'total',
    dc: (day, { place }) => explorationDc(place, day),
    barred: ifTooHasty,
  },
  bless: {
    role: 'chaplain',
    shows: 'outcome',
    barred: (_, { stats }) => !stats.divineCaster && 'Needs a divine caster.',
  },
  map: { role: 'cartographer', shows: 'outcome', barred: unlessExploring },
} satisfies Partial<Record<CheckId, Duty>>;

export type DutyId = keyof typeof IN_ORDER;
export const DUTIES: Record<DutyId, Duty> = IN_ORDER;
export const DUTY_IDS = keysOf(DUTIES);

export function dcOf(day: Day, duty: DutyId, spot: Spot): number | null {
  const { dc } = DUTIES[duty];
  return dc ? dc(day, spot) : explorationDc(day.stretch.perilous, day);
}

export function whyBarred(situation: Situation, duty: DutyId, character: Traveller): string | false {
  const health = situation.journey.health[character.id];
  if (health?.conditions.length) {
    if (isDown(situation, character)) return 'Down, and can hold no role.';
    if (has(health, 'nauseated')) return 'Too nauseated for any role.';
  }
  return (
    DUTIES[duty].barred?.(situation, character) ||
    (!isTrainedFor(duty, character) && 'Needs ranks in the skill.')
  );
}

/** Those who roll a duty today, its leader first. */
export function holdersOf(situation: Situation, duty: DutyId, drawn: KnownHex): Traveller[] {
  const { role } = DUTIES[duty];
  const holders = situation.party.characters.filter(
    (each) => situation.roles[each.id] === role && isPerson(each) && !whyBarred(situation, duty, each),
  );
  return ablestFirst(situation, duty, holders, drawn);
}

/** Their attempts as the party sees them, before anything is known of the DC. */
export function foreseen(situation: Situation, duty: DutyId, drawn: KnownHex, who: Traveller[]): Try[] {
  return attemptsAt(situation, duty, who, { drawn }, { id: duty, shows: DUTIES[duty].shows });
}

/** The ablest holder makes the check and the others aid (p29). Null if nobody holds the role. */
export function teamFor(day: Day, duty: DutyId, spot = day.start): Teamwork<T['stats']> | null {
  const holders = holdersOf(day, duty, day.start.drawn);
  if (holders.length === 0) return null;
  // A map helps, and a favoured terrain counts, in the hex that sets the DC.
  const where = duty === 'navigate' ? { drawn: spot.drawn, place: day.stretch.trackless } : spot;
  const terms = { id: duty, target: dcOf(day, duty, spot), shows: DUTIES[duty].shows };
  const attempts = attemptsAt(day, duty, holders, where, terms);
  // p36: after a mirage the same dice are read again.
  if (duty === 'navigate' && day.misled > 0)
    for (const each of attempts)
      Object.assign(each, { die: each.id, id: `${each.id}/reading-${day.misled}` });
  const [lead, ...helpers] = attempts;
  const target = day.numbers.targets.aid.amount;
  for (const each of helpers) Object.assign(each, { target, label: `${each.label} (aiding)`, rule: 'Aid' });
  return lead ? { lead, helpers, bonus: day.numbers.modifiers.aid.amount } : null;
}

export function* roleCheck(day: Day, duty: DutyId, spot = day.start): Procedure<Roll | null> {
  const team = teamFor(day, duty, spot);
  return team && (yield* team.helpers.length > 0 ? makeTeamCheck(team) : makeCheck(team.lead));
}

/** P19, p19 */
export function bardBonus(level: number): number {
  return 2 + Math.max(0, Math.floor((level - 3) / 4));
}

export function performanceOf({ id, stats }: Traveller): Day['bard'] {
  return { id, bonus: bardBonus(stats.level) };
}
