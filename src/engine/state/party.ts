import { type Dice, explodes, hitsIn, plainOf, sum } from '../../dice/dice';
import { shownBy } from '../../dice/plain';
import type { Terrain, Values } from '../../world/land';

export const CHARACTER_KINDS = ['pc', 'npc', 'mount'] as const;
export const PRESENCES = ['present', 'tagging-along', 'away'] as const;
export const MOST_CHARACTERS = 30;

/** One line of the arithmetic behind a total. */
export interface Modifier {
  label: string;
  amount: number;
}

/** Gear, a class feature or a spell. */
export interface NamedModifier extends Modifier {
  id: string;
  /** Some of the rule set's `checks`; none means all. */
  checks: string[];
  terrain: Terrain | null;
  lastDay: number | null;
}

export interface Character<Stats extends Values = Values> {
  id: string;
  name: string;
  kind: (typeof CHARACTER_KINDS)[number];
  presence: (typeof PRESENCES)[number];
  /** By the ids of the rule set's `stats`. */
  stats: Stats;
  modifiers: NamedModifier[];
}

export interface Party<Stats extends Values = Values> {
  characters: Character<Stats>[];
  /** These count for everyone. */
  modifiers: NamedModifier[];
}

/** Role ids by character id. */
export type Roles = Record<string, string>;

export function travellers<Stats extends Values>(party: Party<Stats>): Character<Stats>[] {
  return party.characters.filter((character) => character.presence !== 'away');
}

export function isPerson({ presence, kind }: Character): boolean {
  return presence !== 'away' && kind !== 'mount';
}

/** The travellers who can hold a role. */
export function people<Stats extends Values>(party: Party<Stats>): Character<Stats>[] {
  return party.characters.filter(isPerson);
}

export function playerCharacters<Stats extends Values>(party: Party<Stats>): Character<Stats>[] {
  return travellers(party).filter((character) => character.kind === 'pc');
}

export function namedModifiers(
  party: Party,
  character: Character,
  occasion: { check: string; terrain: Terrain; day: number },
): Modifier[] {
  if (character.modifiers.length + party.modifiers.length === 0) return [];
  const applies = ({ checks, terrain, lastDay }: NamedModifier): boolean =>
    (checks.length === 0 || checks.includes(occasion.check)) &&
    (terrain === null || terrain === occasion.terrain) &&
    (lastDay === null || occasion.day <= lastDay);
  return character.modifiers
    .concat(party.modifiers)
    .filter(applies)
    .map(({ label, amount }) => ({ label, amount }));
}

export function bonusOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, modifier) => total + modifier.amount, 0);
}

/** What a check comes to. Modifiers add to a plain die; otherwise they make the score, or the number of dice. */
export function totalOf(
  dice: Pick<Dice, 'scoring'>,
  faces: readonly number[],
  modifiers: readonly Modifier[],
): number {
  const plain = plainOf(dice);
  if (plain) return shownBy(plain, faces).value + (plain.read === 'total' ? bonusOf(modifiers) : 0);
  if (explodes(dice)) return hitsIn(dice, faces);
  return dice.scoring ? (faces[0] ?? 0) : sum(faces) + bonusOf(modifiers);
}
