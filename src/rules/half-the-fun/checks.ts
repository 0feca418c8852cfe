import { D20 } from '../../dice/dice';
import { meanOver } from '../../dice/odds';
import type { Check } from '../../engine/events';
import { bonusOf, type Character, type Modifier } from '../../engine/party';
import type { DiceRequest } from '../../engine/requests';
import { ask, askAll, type Procedure } from '../../engine/steps';
import type { Spot } from '../../engine/whereabouts';
import { type CheckId, CHECKS, modifiersFor } from './modifiers';
import { reckonedFooting, type Situation, trueFooting } from './today';

/** One character's try at one check. */
export interface Attempt {
  /** Names the die: the same id is the same throw. */
  id: string;
  check: CheckId;
  character: Character;
  spot: Spot;
  dc: number | null;
  shows: Check['shows'];
  label?: string;
  rule?: string;
  /** Thrown without asking, because being asked would give something away. */
  unasked?: boolean;
  /** The land waives it, which the players are not to learn: it passes on any face. */
  waived?: boolean;
  /** Asked for in the open, and then left out of what the players are told. */
  untold?: boolean;
  aid?: Modifier[];
  /** Tells apart a second reading of the same die (p36). */
  reading?: number;
}

export function dieFor(
  situation: Situation,
  attempt: Omit<Attempt, 'dc' | 'spot'> & { spot: Pick<Spot, 'drawn'> },
): DiceRequest {
  const { id, check, character, spot, shows, unasked } = attempt;
  const { label = CHECKS[check].label, rule = CHECKS[check].rule } = attempt;
  if (unasked || situation.imagined) return { kind: 'dice', id, label, dice: D20 };
  const modifiers = modifiersFor(check, character, situation, reckonedFooting(spot.drawn));
  return {
    kind: 'dice',
    id,
    label,
    dice: D20,
    roller: character.id,
    secret: shows === 'nothing',
    modifiers,
    rule,
  };
}

/** p30: a natural 1 or 20 decides a save, and nothing else. */
function meets(check: CheckId, face: number, total: number, dc: number): boolean {
  if (CHECKS[check].group === 'saves' && (face === 1 || face === 20)) return face === 20;
  return total >= dc;
}

/** The chance that the attempt passes, with so much aid. */
export function chanceOf(
  situation: Situation,
  { check, character, spot, dc }: Pick<Attempt, 'check' | 'character' | 'spot' | 'dc'>,
  aid = 0,
): number {
  const bonus = aid + bonusOf(modifiersFor(check, character, situation, trueFooting(spot)));
  return meanOver(D20.sides, (face) => meets(check, face, face + bonus, dc ?? 0));
}

export function* makeCheck(situation: Situation, attempt: Attempt): Procedure<Check> {
  const { check, character, spot, dc, shows, aid = [] } = attempt;
  const die = dieFor(situation, attempt);
  const faces = yield* ask(die);
  const [face = 1] = faces;
  const modifiers = modifiersFor(check, character, situation, trueFooting(spot));
  modifiers.push(...aid);
  const total = face + bonusOf(modifiers);
  const id = attempt.reading ? `${attempt.id}/reading-${attempt.reading}` : attempt.id;
  const earned = attempt.waived || (dc === null ? null : meets(check, face, total, dc));
  const passed =
    earned === null || situation.imagined ? earned : yield* ask({ kind: 'verdict', id, passed: earned });
  const result: Check = {
    kind: 'check',
    id,
    dice: die.id,
    who: character.name,
    label: die.label,
    sides: 20,
    faces,
    modifiers,
    reckoned: situation.imagined
      ? modifiers
      : modifiersFor(check, character, situation, reckonedFooting(spot.drawn)).concat(aid),
    total,
    dc,
    passed,
    overruled: passed !== earned,
    shows: attempt.untold ? 'nothing' : shows,
    rule: attempt.rule ?? CHECKS[check].rule,
  };
  if (!situation.imagined) yield result;
  return result;
}

/** Several characters try at once, so their phones are asked together. */
export function* makeChecks(situation: Situation, attempts: Attempt[]): Procedure<[Character, Check][]> {
  if (attempts.length === 0) return [];
  yield* askAll(attempts.map((attempt) => dieFor(situation, attempt)));
  const results: [Character, Check][] = [];
  for (const attempt of attempts) results.push([attempt.character, yield* makeCheck(situation, attempt)]);
  return results;
}

/** The characters in order of their bonus, as the party reckons it: the first leads. */
export function ablestFirst(
  situation: Situation,
  check: CheckId,
  characters: Character[],
  spot: Spot,
): Character[] {
  const bonus = (character: Character): number =>
    bonusOf(modifiersFor(check, character, situation, reckonedFooting(spot.drawn)));
  return characters.length < 2 ? characters : characters.toSorted((a, b) => bonus(b) - bonus(a));
}
