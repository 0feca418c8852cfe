import { bonusOf, type Condition, detailsOf, type Modifier, namedModifiers, type Place } from '../../engine';
import type { Attempt, Reading } from '../../engine/mechanics';
import type { KnownHex } from '../../world/chart';
import type { Terrain } from '../../world/land';
import { conditionModifiers } from './conditions';
import { type CHECK_GROUPS, type Skill, SKILL_NAMES, type T, type Traveller } from './fields';
import { areaOf, paceOf, type Situation, weatherOf } from './today';

interface CheckKind {
  label: string;
  /** Which named modifiers apply. */
  group: (typeof CHECK_GROUPS)[number]['value'];
  skill: Skill;
  rule: string;
  /** The column of the table of paces that applies, once (p7). */
  pace?: 'alert' | 'scout';
  /** A bard's performance helps it (P19). */
  ofRole?: true;
}

const KINDS = {
  navigate: {
    label: 'Navigate',
    group: 'navigate',
    skill: 'survival',
    rule: 'P14',
    pace: 'alert',
    ofRole: true,
  },
  watch: {
    label: 'Keep watch',
    group: 'watch',
    skill: 'perception',
    rule: 'P16',
    pace: 'alert',
    ofRole: true,
  },
  explore: { label: 'Search the area', group: 'explore', skill: 'survival', rule: 'P17', ofRole: true },
  forage: { label: 'Forage', group: 'forage', skill: 'survival', rule: 'P15', ofRole: true },
  rally: { label: 'Urge them on', group: 'inspire', skill: 'diplomacy', rule: 'P18' },
  perform: { label: 'Perform', group: 'inspire', skill: 'perform', rule: 'P19' },
  sneak: {
    label: 'Cover the tracks',
    group: 'scout',
    skill: 'stealth',
    rule: 'P21',
    pace: 'scout',
    ofRole: true,
  },
  camouflage: {
    label: 'Hide the camp',
    group: 'scout',
    skill: 'stealth',
    rule: 'P20',
    pace: 'scout',
    ofRole: true,
  },
  survey: {
    label: 'Survey a neighbour',
    group: 'scout',
    skill: 'survival',
    rule: 'P22',
    pace: 'scout',
    ofRole: true,
  },
  bless: { label: 'Bless the camp', group: 'bless', skill: 'religion', rule: 'P23', ofRole: true },
  map: { label: 'Map the area', group: 'map', skill: 'cartography', rule: 'P24', ofRole: true },
  campWatch: { label: 'Watch over camp', group: 'watch', skill: 'perception', rule: 'P35' },
  nightWatch: { label: 'Night watch', group: 'watch', skill: 'perception', rule: 'P35' },
  track: { label: 'Find the lair', group: 'explore', skill: 'survival', rule: 'P36' },
  cook: { label: 'Cook', group: 'cook', skill: 'cooking', rule: 'P33' },
  march: { label: 'Forced march', group: 'endure', skill: 'constitution', rule: 'P31' },
  hunger: { label: 'Endure hunger', group: 'endure', skill: 'constitution', rule: 'Hunger' },
  thirst: { label: 'Endure thirst', group: 'endure', skill: 'constitution', rule: 'Thirst' },
  weather: { label: 'Fortitude against the weather', group: 'saves', skill: 'fortitude', rule: 'P8' },
  disease: { label: 'Fortitude against disease', group: 'saves', skill: 'fortitude', rule: 'Disease' },
  fortitude: { label: 'Fortitude save', group: 'saves', skill: 'fortitude', rule: 'Saves' },
  reflex: { label: 'Reflex save', group: 'saves', skill: 'reflex', rule: 'Saves' },
  will: { label: 'Will save', group: 'saves', skill: 'will', rule: 'Saves' },
} as const satisfies Record<string, CheckKind>;

export type CheckId = keyof typeof KINDS;
export const CHECKS: Record<CheckId, CheckKind> = KINDS;

export type Try = Attempt<T['stats']>;

/** Where a check is made. With no `place`, it goes by the party's map alone. */
export interface Whereabouts {
  drawn: KnownHex;
  place?: Place;
}

/** What a hex does to a check. */
interface Footing {
  terrain: Terrain;
  mapped: boolean;
  details: Partial<T['details']>;
}

/** The best skill for a check, with the penalty for using it (p9, P24). */
function skillFor(
  check: CheckId,
  { stats }: Traveller,
  { numbers }: Situation,
  details: Footing['details'],
): [Skill, number] {
  const ranks = (skill: Skill): number => stats[skill] ?? -Infinity;
  if (check === 'map')
    return [ranks('linguistics') > ranks('cartography') ? 'linguistics' : 'cartography', 0];
  if (check !== 'explore') return [CHECKS[check].skill, 0];
  const [usual, penalty] = [details.exploreSkill ?? 'survival', numbers.modifiers.standIn.amount];
  return stats.perception + penalty > ranks(usual) ? ['perception', penalty] : [usual, 0];
}

export function isTrainedFor(check: CheckId, { stats }: Traveller): boolean {
  return stats[CHECKS[check].skill] !== null || (check === 'map' && stats.linguistics !== null);
}

/** p3. Null where the pace bars it. */
export function forageModifier({ numbers, settings, fastestPace }: Situation): number | null {
  return numbers.paces[fastestPace][settings.generousForaging ? 'generous' : 'forage'];
}

const PACE_LABELS = { slow: 'slow pace', normal: 'normal pace', fast: 'fast pace' };
const BY_SIGHT = new Set<CheckId>(['navigate', 'watch', 'explore', 'campWatch', 'nightWatch']);

/** P25: every line of a check's bonus, the skill first. */
function modifiersFor(
  check: CheckId,
  character: Traveller,
  situation: Situation,
  footing: Footing,
  against?: Condition,
): Modifier[] {
  const { journey, party, bard, orders, numbers } = situation;
  const [kind, amounts, pace, { stats }] = [CHECKS[check], numbers.modifiers, paceOf(situation), character];
  const [skill, penalty] = skillFor(check, character, situation, footing.details);
  const lines: Modifier[] = [{ label: SKILL_NAMES[skill], amount: stats[skill] ?? 0 }];
  function add(label: string, amount: number | null): void {
    if (amount) lines.push({ label, amount });
  }
  add('standing in for another skill', penalty);
  if (check === 'navigate' && stats.navigationTools) add('tools', amounts.tools.amount);
  if ((check === 'navigate' || check === 'explore') && footing.mapped)
    add(`mapped ${areaOf(situation)}`, amounts.mapped.amount);
  if (check === 'forage') {
    if (footing.details.resourceHex) add(`resource ${areaOf(situation)}`, amounts.resources.amount);
    add(pace ? PACE_LABELS[situation.fastestPace] : 'a whole day', forageModifier(situation));
  }
  if (pace && kind.pace) add(PACE_LABELS[pace], numbers.paces[pace][kind.pace]);
  if (pace && check === 'explore')
    add(PACE_LABELS[pace], amounts[pace === 'slow' ? 'slowSearch' : 'search'].amount); // p10
  if (BY_SIGHT.has(check)) {
    // p11: bad weather is poor visibility, and darkness replaces it.
    if ((check === 'nightWatch' || orders.light === 'dark') && !stats.seesInDark)
      add('darkness', amounts.dark.amount);
    else if (orders.light === 'poor' || weatherOf(situation) !== 'normal')
      add('poor visibility', amounts.poor.amount);
  }
  if (kind.ofRole && bard && bard.id !== character.id) add('bard’s performance', bard.bonus);
  const health = journey.health[character.id];
  if (health?.conditions.length)
    lines.push(...conditionModifiers(health, skill, kind.group === 'saves', against));
  const occasion = { check: kind.group, terrain: footing.terrain, day: journey.day };
  for (const { label, amount } of namedModifiers(party, character, occasion)) add(label, amount);
  return lines;
}

/** p30: a natural 1 or 20 decides a save, and nothing else. */
const SKILL: Reading = { kind: 'total', sides: 20 };
const SAVE: Reading = { ...SKILL, naturals: true };

const NO_DETAILS = {};

export function attemptAt(
  situation: Situation,
  check: CheckId,
  character: Traveller,
  { drawn, place }: Whereabouts,
  terms: Pick<Try, 'id' | 'target' | 'shows' | 'unasked'> & { against?: Condition },
): Try {
  const { id, target, shows, unasked, against } = terms;
  const { label, rule, group } = CHECKS[check];
  const seen: Footing = { terrain: drawn.terrain, mapped: !!drawn.mapped, details: NO_DETAILS };
  const reckoned = modifiersFor(check, character, situation, seen, against);
  const truth = place && {
    terrain: place.terrain,
    mapped: !!place.learnt?.mapped,
    details: detailsOf(situation, place),
  };
  const differs =
    truth &&
    (truth.terrain !== seen.terrain ||
      truth.mapped !== seen.mapped ||
      truth.details.resourceHex ||
      truth.details.exploreSkill);
  const modifiers = differs ? modifiersFor(check, character, situation, truth, against) : reckoned;
  const [reading, secret] = [group === 'saves' ? SAVE : SKILL, shows === 'nothing'];
  return { id, label, rule, character, reading, target, modifiers, reckoned, shows, secret, unasked };
}

/** The same check for each of them, under the id `${id}/CHARACTER`. */
export function attemptsAt(
  situation: Situation,
  check: CheckId,
  characters: Traveller[],
  spot: Whereabouts,
  { id, target, shows }: Pick<Try, 'id' | 'target' | 'shows'>,
): Try[] {
  return characters.map((each) =>
    attemptAt(situation, check, each, spot, { id: `${id}/${each.id}`, target, shows }),
  );
}

/** The characters in order of their bonus, as the party reckons it: the first leads. */
export function ablestFirst(
  situation: Situation,
  check: CheckId,
  characters: Traveller[],
  drawn: KnownHex,
): Traveller[] {
  if (characters.length < 2) return characters;
  return attemptsAt(situation, check, characters, { drawn }, { id: check, target: null, shows: 'total' })
    .toSorted((a, b) => bonusOf(b.modifiers) - bonusOf(a.modifiers))
    .map(({ character }) => character);
}
