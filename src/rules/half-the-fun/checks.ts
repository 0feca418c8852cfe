import { bonusOf, type Condition, detailsOf, type Modifier, modifiersOn, type Place } from '../../engine';
import type { Attempt, Reading } from '../../engine/mechanics';
import type { KnownHex } from '../../world/chart';
import type { Terrain } from '../../world/land';
import { conditionModifiers } from './conditions';
import { type Group, type Skill, SKILL_NAMES, type T, type Traveller } from './fields';
import { areaOf, paceOf, type Situation, weatherOf } from './today';

interface CheckKind {
  label: string;
  /** Which named modifiers apply. */
  group: Group;
  skill: Skill;
  rule: string;
  /** The column of the table of paces that applies, once (p7). */
  pace?: 'alert' | 'scout';
  /** A bard's performance helps it (P19). */
  ofRole?: true;
}

function kind(label: string, group: Group, skill: Skill, rule: string, pace?: CheckKind['pace']): CheckKind {
  return { label, group, skill, rule, pace };
}

const ofRole: typeof kind = (...row) => ({ ...kind(...row), ofRole: true });

export const CHECKS = {
  navigate: ofRole('Navigate', 'navigate', 'survival', 'P14', 'alert'),
  watch: ofRole('Keep watch', 'watch', 'perception', 'P16', 'alert'),
  explore: ofRole('Search the area', 'explore', 'survival', 'P17'),
  forage: ofRole('Forage', 'forage', 'survival', 'P15'),
  rally: kind('Urge them on', 'inspire', 'diplomacy', 'P18'),
  perform: kind('Perform', 'inspire', 'perform', 'P19'),
  sneak: ofRole('Cover the tracks', 'scout', 'stealth', 'P21', 'scout'),
  camouflage: ofRole('Hide the camp', 'scout', 'stealth', 'P20', 'scout'),
  survey: ofRole('Survey a neighbour', 'scout', 'survival', 'P22', 'scout'),
  bless: ofRole('Bless the camp', 'bless', 'religion', 'P23'),
  map: ofRole('Map the area', 'map', 'cartography', 'P24'),
  campWatch: kind('Watch over camp', 'watch', 'perception', 'P35'),
  nightWatch: kind('Night watch', 'watch', 'perception', 'P35'),
  track: kind('Find the lair', 'explore', 'survival', 'P36'),
  cook: kind('Cook', 'cook', 'cooking', 'P33'),
  march: kind('Forced march', 'endure', 'constitution', 'P31'),
  hunger: kind('Endure hunger', 'endure', 'constitution', 'Hunger'),
  thirst: kind('Endure thirst', 'endure', 'constitution', 'Thirst'),
  weather: kind('Fortitude against the weather', 'saves', 'fortitude', 'P8'),
  disease: kind('Fortitude against disease', 'saves', 'fortitude', 'Disease'),
  fortitude: kind('Fortitude save', 'saves', 'fortitude', 'Saves'),
  reflex: kind('Reflex save', 'saves', 'reflex', 'Saves'),
  will: kind('Will save', 'saves', 'will', 'Saves'),
};

export type CheckId = keyof typeof CHECKS;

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
  const { journey, bard, orders, numbers } = situation;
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
  for (const { label, amount } of modifiersOn(situation, character, kind.group, footing.terrain))
    add(label, amount);
  return lines;
}

/** p30: a natural 1 or 20 decides a save, and nothing else. */
const SKILL: Reading = { kind: 'total', sides: 20 };
const SAVE: Reading = { ...SKILL, naturals: true };

const NO_DETAILS = {};

/** Unless they say otherwise there is no target, and the players see the outcome. */
type CheckTerms = Pick<Try, 'id'> &
  Partial<Pick<Try, 'target' | 'shows' | 'unasked'>> & { against?: Condition };

export function attemptAt(
  situation: Situation,
  check: CheckId,
  character: Traveller,
  { drawn, place }: Whereabouts,
  { id, target = null, shows = 'outcome', unasked, against }: CheckTerms,
): Try {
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
  { id, target, shows }: CheckTerms,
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
  return attemptsAt(situation, check, characters, { drawn }, { id: check })
    .toSorted((a, b) => bonusOf(b.modifiers) - bonusOf(a.modifiers))
    .map(({ character }) => character);
}
