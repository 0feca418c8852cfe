import type { Dice } from '../../dice/dice';
import { meanOver } from '../../dice/odds';
import type { Check } from '../../engine/events';
import { bonusOf, type Character, type Modifier, namedModifiers } from '../../engine/party';
import type { DiceRequest } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import { ask, askAll, type Procedure, throwDie } from '../../engine/steps';
import type { Terrain } from '../../world/land';
import { afflictionModifiers, isDisadvantaged } from './afflictions';
import { type Attribute, ATTRIBUTES } from './fields';

const UNDER: Dice = { count: 1, sides: 20, scoring: 'under' };

/** r2: over the difficulty and no higher than the score. Each point past 19 lowers the difficulty instead. */
export function passes(face: number, score: number, difficulty: number): boolean {
  if (face === 1 || face === 20) return face === 20;
  return face > difficulty - Math.max(0, score - 19) && face <= score;
}

/** The terrain underfoot, and the one that the party's map shows. */
export interface Footing {
  terrain: Terrain;
  reckoned: Terrain;
}

export interface Test {
  /** Names the die, unless `dice` does. */
  id: string;
  label: string;
  rule: string;
  character: Character;
  attribute: Attribute;
  footing: Footing;
  /** Which named modifiers apply. */
  group?: string;
  difficulty?: number;
  bonus?: number;
  /** The land has no such test, which the players are not to learn: it passes on any face. */
  waived?: boolean;
  shows?: Check['shows'];
  /** A die that has been thrown for something else too. */
  dice?: DiceRequest;
}

export function scoreOf(
  turn: Turn,
  test: Omit<Test, 'id' | 'label' | 'rule'>,
  terrain = test.footing.terrain,
): Modifier[] {
  const { character, attribute, bonus, group = 'saves' } = test;
  return [
    { label: ATTRIBUTES[attribute], amount: Number(character.stats[attribute]) },
    ...(bonus ? [{ label: 'travel', amount: bonus }] : []),
    ...afflictionModifiers(turn.journey.health[character.id], attribute),
    ...namedModifiers(turn.party, character, { check: group, terrain, day: turn.journey.day }),
  ];
}

export function dieFor(turn: Turn, test: Test): DiceRequest {
  const { id, label, rule, character, footing } = test;
  return (
    test.dice ?? {
      kind: 'dice',
      id,
      label,
      rule,
      dice: UNDER,
      roller: character.id,
      modifiers: scoreOf(turn, test, footing.reckoned),
    }
  );
}

function hasDisadvantage({ journey }: Turn, { character, attribute, group = 'saves' }: Test): boolean {
  return isDisadvantaged(journey.health[character.id], attribute, group === 'saves');
}

/** The chance of a pass, on any die or once it shows `face`. */
export function chanceOf(turn: Turn, test: Test, face?: number): number {
  const score = bonusOf(scoreOf(turn, test));
  const passesOn = (thrown: number): boolean => passes(thrown, score, test.difficulty ?? 0);
  const fresh = meanOver(UNDER.sides, passesOn);
  return (face === undefined ? fresh : Number(passesOn(face))) * (hasDisadvantage(turn, test) ? fresh : 1);
}

export function* makeTest(turn: Turn, test: Test): Procedure<Check> {
  const { id, label, rule, character, difficulty = 0, shows = 'outcome' } = test;
  const die = dieFor(turn, test);
  const faces = yield* ask(die);
  const modifiers = scoreOf(turn, test);
  const thrown = [...faces];
  // R16. The GM's device throws the second die, so that the player still rolls once.
  if (hasDisadvantage(turn, test)) {
    const occasion = {
      id: `${id}/disadvantage`,
      label: `${character.name}’s disadvantage: ${label}`,
      rule: 'R16',
      open: shows !== 'nothing',
    };
    thrown.push(yield* throwDie(occasion, 20));
  }
  const earned = !!test.waived || thrown.every((face) => passes(face, bonusOf(modifiers), difficulty));
  const passed = yield* ask({ kind: 'verdict', id, passed: earned });
  const check: Check = {
    kind: 'check',
    id,
    dice: die.id,
    who: character.name,
    label,
    sides: 20,
    faces,
    scoring: 'under',
    modifiers,
    reckoned: scoreOf(turn, test, test.footing.reckoned),
    total: faces[0] ?? 0,
    dc: test.waived ? null : difficulty,
    passed,
    overruled: passed !== earned,
    shows,
    rule,
  };
  yield check;
  return check;
}

/** Each character makes the same test, all phones at once. */
export function* testAll(
  turn: Turn,
  characters: Character[],
  test: Omit<Test, 'character'>,
): Procedure<[Character, Check][]> {
  const tests = characters.map((character) => ({ ...test, id: `${test.id}/${character.id}`, character }));
  yield* askAll(tests.map((each) => dieFor(turn, each)));
  const results: [Character, Check][] = [];
  for (const each of tests) results.push([each.character, yield* makeTest(turn, each)]);
  return results;
}

export function failures(results: [Character, Check][]): Character[] {
  return results.flatMap(([character, { passed }]) => (passed ? [] : character));
}
