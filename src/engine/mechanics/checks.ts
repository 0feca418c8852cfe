import { type Dice, facesDue, favorsIn, firstDice, hitsIn, type Plain, sum } from '../../dice/dice';
import { oddsOfShown, type Shown, shownBy } from '../../dice/plain';
import { meanOver, oddsOfHits, oddsOfPasses } from '../../dice/odds';
import type { Values } from '../../world/land';
import type { Check } from '../runner/events';
import { bonusOf, type Character, type Modifier, totalOf } from '../state/party';
import type { DiceRequest, Fact } from '../runner/requests';
import { ask, askAll, type Procedure, throwDie } from '../runner/procedure';
import { counted } from '../text/words';

/** Dice that do not explode. Modifiers add to a total, raise the number to roll under, or are the dice of a pool. */
export interface PlainReading {
  kind: 'plain';
  count: number;
  sides: number;
  plain: Plain;
  /** What a natural face, or anything else, makes of the result. */
  settle?: (result: number, natural?: number) => number;
}

/** How a check's dice are read. */
export type Reading =
  /** One die and the modifiers, against the target or more. With `naturals`, the lowest face fails and the highest passes. */
  | { kind: 'total'; sides: number; naturals?: boolean }
  /** One die, over the target and no higher than the modifiers' sum. Its lowest face fails and its highest passes. */
  | { kind: 'under'; sides: number }
  /** As many exploding dice as the modifiers' sum, and at least one, for as many Hits as the target or more. */
  | { kind: 'hits'; sides: number; hitsFrom: number }
  | PlainReading;

/** One character's try at one check. A rule set only describes it; this file throws it, reads it and gives its odds. */
export interface Attempt<Stats extends Values = Values> {
  /** Names the verdict, and the die unless `die` does. The same die is the same throw. */
  id: string;
  /** A die that is read more than once: its id, or its request if it was asked for as something else. */
  die?: string | DiceRequest;
  label: string;
  rule: string;
  character: Character<Stats>;
  reading: Reading;
  /** Null for a total that is kept, to be compared later. */
  target: number | null;
  /** As they truly are. */
  modifiers: Modifier[];
  /** As the party reckons them, from where it believes it is. Left out: the true ones. */
  reckoned?: Modifier[];
  /** Likewise, where the number of dice or which are kept depends on the land. */
  reckonedReading?: Reading;
  /** Those that the roller knows of when asked. Left out: the reckoned ones. */
  foreseen?: Modifier[];
  shows: Check['shows'];
  /** Tapped on the phone, but thrown on the GM's device. */
  secret?: boolean;
  /** Thrown without asking, because being asked would give something away. */
  unasked?: boolean;
  /** Where dice that are not `reckoned` change a pool's Hits, players see the pool as it was, and not why. */
  showsEveryHit?: boolean;
  /** The land waives it, which the players are not to learn: it passes on any face. */
  waived?: boolean;
  /** The rule by which a second die must pass too. The GM's device throws it, so that the player still rolls once. */
  disadvantage?: string;
  /** An earlier reading of the same die has put its second die in the account. */
  secondTold?: boolean;
}

export interface Result<Stats extends Values = Values> {
  attempt: Attempt<Stats>;
  character: Character<Stats>;
  faces: number[];
  /** The face of the die for disadvantage. */
  second?: number;
  /** The sum, the face or the Hits, as the dice are read. */
  total: number;
  favors: number;
  /** True for a check that has no target. */
  passed: boolean;
  /** How far the total is over the target. One that the GM has overruled passes or fails by the least that it can. */
  margin: number;
  /** See `Check`. */
  seemsFailed?: boolean;
}

function diceOf(reading: Reading, modifiers: Modifier[]): Dice {
  const { kind, sides } = reading;
  if (kind === 'plain') return { count: reading.count, sides, scoring: reading.plain };
  if (kind === 'hits')
    return { count: Math.max(1, bonusOf(modifiers)), sides, scoring: { hitsFrom: reading.hitsFrom } };
  return kind === 'under' ? { count: 1, sides, scoring: 'under' } : { count: 1, sides };
}

/** For the readings of one die. Each point of a score past the last face but one lowers the target instead. */
export function passesOn(reading: Reading, face: number, bonus: number, target: number): boolean {
  const hasNaturals = reading.kind === 'under' || (reading.kind === 'total' && reading.naturals);
  if (hasNaturals && (face === 1 || face === reading.sides)) return face > 1;
  if (reading.kind !== 'under') return face + bonus >= target;
  return face > target - Math.max(0, bonus - (reading.sides - 1)) && face <= bonus;
}

/** By how much the dice beat the target, so that 0 is a pass. With no target, their total or their hits. */
export function resultOf(
  { plain: { read }, settle }: PlainReading,
  { value, natural }: Shown,
  modifiers: readonly Modifier[],
  target: number | null,
): number {
  const bonus = read === 'hits' ? 0 : bonusOf(modifiers);
  const result = read === 'under' && target !== null ? target + bonus - value : value + bonus - (target ?? 0);
  return settle?.(result, natural) ?? result;
}

/** The exact chance of each result. One result can be listed more than once. */
export function oddsOfResults(
  reading: PlainReading,
  modifiers: readonly Modifier[],
  target: number | null,
): { result: number; chance: number }[] {
  return oddsOfShown(reading.plain, reading.count, reading.sides).map((shown) => ({
    result: resultOf(reading, shown, modifiers, target),
    chance: shown.chance,
  }));
}

export function dieFor(attempt: Attempt): DiceRequest {
  const { die = attempt.id, label, rule, reading, character, secret } = attempt;
  if (typeof die !== 'string') return die;
  const modifiers = attempt.foreseen ?? attempt.reckoned ?? attempt.modifiers;
  const dice = diceOf(attempt.reckonedReading ?? reading, modifiers);
  if (attempt.unasked) return { kind: 'dice', id: die, label, dice };
  return { kind: 'dice', id: die, label, dice, roller: character.id, secret, modifiers, rule };
}

/** The chance of each number of Hits, up to `most`, which stands for that many or more. */
export function oddsOfHitsIn({ reading, modifiers }: Attempt, most: number): readonly number[] {
  return oddsOfHits(diceOf(reading, modifiers), most);
}

/** The exact chance of a pass: on any die, or once it shows `face`. */
export function chanceOf(attempt: Attempt, face?: number): number {
  const { reading, target, disadvantage } = attempt;
  if (attempt.waived || target === null) return 1;
  if (reading.kind === 'plain')
    return sum(
      oddsOfResults(reading, attempt.modifiers, target).map(({ result, chance }) =>
        result >= 0 ? chance : 0,
      ),
    );
  if (reading.kind === 'hits') return target <= 0 ? 1 : (oddsOfHitsIn(attempt, target).at(-1) ?? 0);
  const bonus = bonusOf(attempt.modifiers);
  const passes = (thrown: number): boolean => passesOn(reading, thrown, bonus, target);
  const fresh = meanOver(reading.sides, passes);
  return (face === undefined ? fresh : Number(passes(face))) * (disadvantage ? fresh : 1);
}

/** A pool can turn out larger than the one asked for. Each added die is its own request, so that those thrown stand. */
function* fillPool(
  attempt: Attempt,
  die: DiceRequest,
  asked: number[],
): Procedure<{ faces: number[]; seen: number[] }> {
  const { reading, modifiers, reckoned = modifiers, reckonedReading = reading } = attempt;
  const [trueCount, seenCount] = [diceOf(reading, modifiers).count, diceOf(reckonedReading, reckoned).count];
  // Plain dice may have been asked for ahead, when they were more or fewer.
  const thrown = reading.kind === 'plain' ? asked.length : die.dice.count;
  if (trueCount === thrown && seenCount === thrown && asked.length === facesDue(die.dice, asked))
    return { faces: asked, seen: asked };
  const wanted = Array.from({ length: Math.max(trueCount, seenCount) - thrown }, (_, index): DiceRequest => ({
    kind: 'dice',
    id: `${die.id}/added/${index}`,
    label: `${die.label}: added die`,
    dice: { ...die.dice, count: 1 },
  }));
  const added = wanted.length > 0 ? yield* askAll(wanted) : [];
  const first = (count: number): number[] => [
    ...(reading.kind === 'plain' ? asked.slice(0, count) : firstDice(die.dice, asked, count)),
    ...added.slice(0, Math.max(0, count - thrown)).flat(),
  ];
  const [faces, seen] = [first(trueCount), first(seenCount)];
  const differs = attempt.showsEveryHit && hitsIn(die.dice, faces) !== hitsIn(die.dice, seen);
  return { faces, seen: differs ? faces : seen };
}

/** It belongs to the die and not to the check, so a die that is read more than once has only one. */
function* throwSecond(attempt: Attempt, die: DiceRequest, rule: string): Procedure<number> {
  const { sides } = attempt.reading;
  const [id, label] = [`${die.id}/disadvantage`, `${attempt.character.name}’s disadvantage: ${die.label}`];
  if (attempt.secondTold) return (yield* ask({ kind: 'dice', id, label, dice: { count: 1, sides } }))[0] ?? 1;
  return yield* throwDie({ id, label, rule, open: attempt.shows !== 'nothing' }, sides);
}

export function* makeCheck<Stats extends Values>(attempt: Attempt<Stats>): Procedure<Result<Stats>> {
  const {
    id,
    label,
    rule,
    character,
    reading,
    target,
    modifiers,
    reckoned = modifiers,
    shows,
    waived,
  } = attempt;
  const die = dieFor(attempt);
  const asked = yield* ask(die);
  const pool =
    reading.kind === 'hits' || reading.kind === 'plain' ? yield* fillPool(attempt, die, asked) : undefined;
  const faces = pool?.faces ?? asked;
  const second = attempt.disadvantage ? yield* throwSecond(attempt, die, attempt.disadvantage) : undefined;
  const { scoring } = reading.kind === 'plain' ? diceOf(reading, modifiers) : die.dice;
  const total = totalOf({ scoring }, faces, modifiers);
  const result =
    reading.kind === 'plain'
      ? resultOf(reading, shownBy(reading.plain, faces), modifiers, target)
      : total - (target ?? 0);

  const passes = (face: number | undefined): boolean =>
    face === undefined || passesOn(reading, face, bonusOf(modifiers), target ?? 0);
  const meets = pool ? result >= 0 : passes(faces[0]) && passes(second);
  const earned = waived || (target === null ? null : meets);
  const passed = earned === null ? null : yield* ask({ kind: 'verdict', id, passed: earned });
  const overruled = passed !== earned;
  const seemsFailed = !!waived && reading.kind === 'under' && !meets;
  yield {
    kind: 'check',
    id,
    dice: die.id,
    who: character.name,
    by: character.id,
    label,
    sides: reading.sides,
    faces,
    scoring,
    pool: pool && {
      count: die.dice.count,
      seen: pool.seen,
      ...(attempt.reckonedReading && { scoring: die.dice.scoring }),
    },
    modifiers,
    reckoned,
    total,
    dc: waived ? null : target,
    passed,
    overruled,
    ...(seemsFailed && { seemsFailed }),
    shows,
    rule,
  };
  const margin = overruled ? Number(passed) - 1 : result;
  const favors = reading.kind === 'hits' ? favorsIn(die.dice, faces) : 0;
  return { attempt, character, faces, second, total, favors, passed: passed ?? true, margin, seemsFailed };
}

/** Several characters try at once, so their phones are asked together. */
export function* makeChecks<Stats extends Values>(attempts: Attempt<Stats>[]): Procedure<Result<Stats>[]> {
  if (attempts.length > 1) yield* askAll(attempts.map(dieFor));
  const results: Result<Stats>[] = [];
  for (const attempt of attempts) results.push(yield* makeCheck(attempt));
  return results;
}

/** Asks for their dice together, ahead of their use: one tap a player. */
export function* askAhead(attempts: Attempt[]): Procedure {
  if (attempts.length > 0) yield* askAll(attempts.map(dieFor));
}

export function failures<Stats extends Values>(results: Result<Stats>[]): Character<Stats>[] {
  return results.filter(({ passed }) => !passed).map(({ character }) => character);
}

export function passers<Stats extends Values>(results: Result<Stats>[]): Character<Stats>[] {
  return results.filter(({ passed }) => passed).map(({ character }) => character);
}

/** One leads, and each helper who passes their own check adds `bonus` to it. */
export interface Teamwork<Stats extends Values = Values> {
  lead: Attempt<Stats>;
  helpers: Attempt<Stats>[];
  bonus: number;
}

/** Help that comes after the roller was asked, so that their die is asked for as before. */
export function aided<A extends Attempt>(lead: A, aid: Modifier[]): A {
  if (aid.length === 0) return lead;
  const { modifiers, reckoned = modifiers, foreseen = reckoned } = lead;
  return { ...lead, foreseen, modifiers: [...modifiers, ...aid], reckoned: [...reckoned, ...aid] };
}

export function* makeTeamCheck<Stats extends Values>({
  lead,
  helpers,
  bonus,
}: Teamwork<Stats>): Procedure<Result<Stats>> {
  const aid = (yield* makeChecks(helpers)).flatMap(({ character, passed }) =>
    passed ? { label: `${character.name}’s aid`, amount: bonus } : [],
  );
  return yield* makeCheck(aided(lead, aid));
}

export function chanceOfTeam({ lead, helpers, bonus }: Teamwork): number {
  const odds = oddsOfPasses(helpers.map((helper) => chanceOf(helper)));
  return sum(
    odds.map((chance, passes) => chance * chanceOf(aided(lead, [{ label: '', amount: passes * bonus }]))),
  );
}

/** A line for the GM's scene. */
export function resultFact(
  { attempt, character, total, second, passed }: Result,
  what = attempt.label,
): Fact {
  const thrown = {
    total: ` ${total} against DC ${attempt.target}`,
    plain: `: ${total} against ${attempt.target}`,
    under: second === undefined ? ` ${total}` : ` ${total} and ${second}`,
    hits: `, ${counted(total, 'Hit')}`,
  }[attempt.reading.kind];
  return { label: character.name, value: `${what}${thrown}: ${passed ? 'passed' : 'failed'}` };
}
