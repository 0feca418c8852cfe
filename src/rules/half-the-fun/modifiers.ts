import { type Character, type Modifier, namedModifiers } from '../../engine/party';
import { conditionModifiers } from './conditions';
import { type Pace, type Skill, SKILL_NAMES } from './fields';
import { type Footing, paceOf, type Situation, weatherOf } from './today';

interface CheckKind {
  label: string;
  /** Which named modifiers apply. */
  group: string;
  skill: Skill;
  rule: string;
  /** By pace: slow, normal, fast. */
  pace?: Record<Pace, number>;
  /** A bard's performance helps it (P19). */
  ofRole?: true;
}

// P11, P12, P25; each applied once (p7).
const ALERTNESS = { slow: 4, normal: 0, fast: -4 };
const CAUTION = { slow: 4, normal: 0, fast: 0 };
// P10, p3, p10. At a fast pace these are barred.
const THOROUGHNESS = { slow: 0, normal: -4, fast: -4 };

const KINDS = {
  navigate: {
    label: 'Navigate',
    group: 'navigate',
    skill: 'survival',
    rule: 'P14',
    pace: ALERTNESS,
    ofRole: true,
  },
  watch: {
    label: 'Keep watch',
    group: 'watch',
    skill: 'perception',
    rule: 'P16',
    pace: ALERTNESS,
    ofRole: true,
  },
  explore: {
    label: 'Search the hex',
    group: 'explore',
    skill: 'survival',
    rule: 'P17',
    pace: THOROUGHNESS,
    ofRole: true,
  },
  forage: { label: 'Forage', group: 'forage', skill: 'survival', rule: 'P15', ofRole: true },
  rally: { label: 'Urge them on', group: 'inspire', skill: 'diplomacy', rule: 'P18' },
  perform: { label: 'Perform', group: 'inspire', skill: 'perform', rule: 'P19' },
  sneak: {
    label: 'Cover the tracks',
    group: 'scout',
    skill: 'stealth',
    rule: 'P21',
    pace: CAUTION,
    ofRole: true,
  },
  camouflage: {
    label: 'Hide the camp',
    group: 'scout',
    skill: 'stealth',
    rule: 'P20',
    pace: CAUTION,
    ofRole: true,
  },
  survey: {
    label: 'Survey a neighbour',
    group: 'scout',
    skill: 'survival',
    rule: 'P22',
    pace: CAUTION,
    ofRole: true,
  },
  bless: { label: 'Bless the camp', group: 'bless', skill: 'religion', rule: 'P23', ofRole: true },
  map: { label: 'Map the hex', group: 'map', skill: 'cartography', rule: 'P24', ofRole: true },
  campWatch: { label: 'Watch over camp', group: 'watch', skill: 'perception', rule: 'P35' },
  nightWatch: { label: 'Night watch', group: 'watch', skill: 'perception', rule: 'P35' },
  track: { label: 'Find the lair', group: 'explore', skill: 'survival', rule: 'P36' },
  cook: { label: 'Cook', group: 'cook', skill: 'cooking', rule: 'P33' },
  march: { label: 'Forced march', group: 'endure', skill: 'constitution', rule: 'P31' },
  hunger: { label: 'Endure hunger', group: 'endure', skill: 'constitution', rule: 'Hunger' },
  thirst: { label: 'Endure thirst', group: 'endure', skill: 'constitution', rule: 'Thirst' },
  fortitude: { label: 'Fortitude save', group: 'saves', skill: 'fortitude', rule: 'Saves' },
  reflex: { label: 'Reflex save', group: 'saves', skill: 'reflex', rule: 'Saves' },
  will: { label: 'Will save', group: 'saves', skill: 'will', rule: 'Saves' },
} as const satisfies Record<string, CheckKind>;

export type CheckId = keyof typeof KINDS;
export const CHECKS: Record<CheckId, CheckKind> = KINDS;

/** Where more than one skill would serve: each with the penalty for using it. */
function usableSkills(check: 'explore' | 'map', footing: Footing): [Skill, number][] {
  if (check === 'explore')
    return [
      [(footing.details.exploreSkill ?? 'survival') as Skill, 0],
      ['perception', -5],
    ]; // p9
  return [
    ['cartography', 0],
    ['linguistics', 0],
  ];
}

/** The character's best skill for a check, or null if it needs ranks that they lack. */
export function bestSkill(check: CheckId, character: Character, footing: Footing): [Skill, number] | null {
  const { skill } = CHECKS[check];
  if (check !== 'explore' && check !== 'map')
    return typeof character.stats[skill] === 'number' ? [skill, 0] : null;
  let best: [Skill, number] | null = null;
  let highest = -Infinity;
  for (const usable of usableSkills(check, footing)) {
    const ranks = character.stats[usable[0]];
    if (typeof ranks === 'number' && ranks + usable[1] > highest)
      [best, highest] = [usable, ranks + usable[1]];
  }
  return best;
}

const PACE_LABELS = { slow: 'slow pace', normal: 'normal pace', fast: 'fast pace' };

function paceModifier(check: CheckId, situation: Situation): Modifier | null {
  const pace = paceOf(situation);
  if (check !== 'forage')
    return pace && { label: PACE_LABELS[pace], amount: CHECKS[check].pace?.[pace] ?? 0 };
  const { fastestPace, settings } = situation;
  const amount = (settings.generousForaging ? ALERTNESS : THOROUGHNESS)[fastestPace];
  return { label: pace ? PACE_LABELS[fastestPace] : 'a whole day', amount };
}

const BY_SIGHT: readonly CheckId[] = ['navigate', 'watch', 'explore', 'campWatch', 'nightWatch'];

/** p11: bad weather is poor visibility, and darkness replaces it. */
function visibilityModifier(check: CheckId, character: Character, situation: Situation): Modifier | null {
  if (!BY_SIGHT.includes(check)) return null;
  const { light } = situation.orders;
  if ((check === 'nightWatch' || light === 'dark') && !character.stats.seesInDark)
    return { label: 'darkness', amount: -8 };
  return light === 'poor' || weatherOf(situation) !== 'normal'
    ? { label: 'poor visibility', amount: -4 }
    : null;
}

/** Every line of a check's bonus, the skill first. */
export function modifiersFor(
  check: CheckId,
  character: Character,
  situation: Situation,
  footing: Footing,
): Modifier[] {
  const kind = CHECKS[check];
  const { journey, party, bard } = situation;
  const [skill, penalty] = bestSkill(check, character, footing) ?? [kind.skill, 0];
  const lines: Modifier[] = [{ label: SKILL_NAMES[skill], amount: Number(character.stats[skill]) }];
  function add(line: Modifier | null): void {
    if (line?.amount) lines.push(line);
  }
  if (penalty) add({ label: 'standing in for another skill', amount: penalty });
  if (check === 'navigate' && character.stats.navigationTools) add({ label: 'tools', amount: 4 });
  if ((check === 'navigate' || check === 'explore') && footing.mapped)
    add({ label: 'mapped hex', amount: 5 });
  if (check === 'forage' && footing.details.resourceHex) add({ label: 'resource hex', amount: 4 });
  add(paceModifier(check, situation));
  add(visibilityModifier(check, character, situation));
  if (kind.ofRole && bard && bard.id !== character.id)
    add({ label: 'bard’s performance', amount: bard.bonus });
  conditionModifiers(journey.health[character.id], skill, kind.group === 'saves').forEach(add);
  namedModifiers(party, character, { check: kind.group, terrain: footing.terrain, day: journey.day }).forEach(
    add,
  );
  return lines;
}
