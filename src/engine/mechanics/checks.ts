import { type Dice, favorsIn, firstDice, hitsIn, sum } from '../../dice/dice';
import { meanOver, oddsOfHits, oddsOfPasses } from '../../dice/odds';
import type { Values } from '../../world/land';
import type { Check } from '../runner/events';
import { bonusOf, type Character, type Modifier, totalOf } from '../state/party';
import type { DiceRequest, Fact } from '../runner/requests';
import { ask, askAll, type Procedure, throwDie } from '../runner/procedure';
import { counted } from '../text/words';

/** How a check's dice are read. */
export type Reading =
  /** One die and the modifiers, against the target or more. With `naturals`, the lowest face fails and the highest passes. */
  | { kind: 'total'; sides: number; naturals?: boolean }
  /** One die, over the target and no higher than the modifiers' sum. Its lowest face fails and its highest passes. */
  | { kind: 'under'; sides: number }
  /** As many exploding dice as the modifiers' sum, and at least one, for as many Hits as the target or more. */
  | { kind: 'hits'; sides: number; hitsFrom: number };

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

export function dieFor(attempt: Attempt): DiceRequest {
  const { die = attempt.id, label, rule, reading, character, secret } = attempt;
  if (typeof die !== 'string') return die;
  const modifiers = attempt.foreseen ?? attempt.reckoned ?? attempt.modifiers;
  const dice = diceOf(reading, modifiers);
  if (attempt.unasked) return { kind: 'dice', id: die, label, dice };
  return { kind: 'dice', id: die, label, dice, roller: character.id, secret, modifiers, rule };
}

/** The chance of each number of Hits, up to `most`, which stands for that many or more. */
export function oddsOfHitsIn({ reading, modifiers }: Attempt, most: number): number[] {
  return oddsOfHits(diceOf(reading, modifiers), most);
}

/** The exact chance of a pass: on any die, or once it shows `face`. */
export function chanceOf(attempt: Attempt, face?: number): number {
  const { reading, target, disadvantage } = attempt;
  if (attempt.waived || target === null) return 1;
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
  const { reading, modifiers, reckoned = modifiers } = attempt;
  const [trueCount, seenCount] = [diceOf(reading, modifiers).count, diceOf(reading, reckoned).count];
  const wanted = Array.from(
    { length: Math.max(trueCount, seenCount) - die.dice.count },
    (_, index): DiceRequest => ({
      kind: 'dice',
      id: `${die.id}/added/${index}`,
      label: `${die.label}: added die`,
      dice: { ...die.dice, count: 1 },
    }),
  );
  const added = wanted.length > 0 ? yield* askAll(wanted) : [];
  const first = (count: number): number[] => [
    ...firstDice(die.dice, asked, count),
    ...added.slice(0, Math.max(0, count - die.dice.count)).flat(),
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
  const pool = reading.kind === 'hits' ? yield* fillPool(attempt, die, asked) : undefined;
  const faces = pool?.faces ?? asked;
  const second = attempt.disadvantage ? yield* throwSecond(attempt, die, attempt.disadvantage) : undefined;
  const total = totalOf(die.dice, faces, modifiers);

  const passes = (face: number | undefined): boolean =>
    face === undefined || passesOn(reading, face, bonusOf(modifiers), target ?? 0);
  const meets = pool ? hitsIn(die.dice, faces) >= (target ?? 0) : passes(faces[0]) && passes(second);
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
    scoring: die.dice.scoring,
    pool: pool && { count: die.dice.count, seen: pool.seen },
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
  const margin = overruled ? Number(passed) - 1 : total - (target ?? 0);
  const favors = pool ? favorsIn(die.dice, faces) : 0;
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
  return results.flatMap(({ character, passed }) => (passed ? [] : character));
}

export function passers<Stats extends Values>(results: Result<Stats>[]): Character<Stats>[] {
  return results.flatMap(({ character, passed }) => (passed ? character : []));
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
    under: second === undefined ? ` ${total}` : ` ${total} and ${second}`,
    hits: `, ${counted(total, 'Hit')}`,
  }[attempt.reading.kind];
  return { label: character.name, value: `${what}${thrown}: ${passed ? 'passed' : 'failed'}` };
}
