import { D20 } from '../../dice/dice';
import {
  type DiceRequest,
  type Modifier,
  modifiersOn,
  type Procedure,
  terrainRow,
  type Turn,
} from '../../engine';
import { type Attempt, makeChecks, type Reading, type Result } from '../../engine/mechanics';
import type { Terrain } from '../../world/land';
import { afflictionModifiers, isDisadvantaged } from './conditions';
import { type Attribute, ATTRIBUTES, type Stats, type T, type Traveller } from './fields';
import { ROW_OF } from './numbers';

/** r2 */
export const OVER_AND_UNDER: Reading = { kind: 'under', sides: 20 };

/** The terrain underfoot, and the one that the party's map shows. */
export interface Footing {
  terrain: Terrain;
  own?: string;
  reckoned: Terrain;
}

export function landRow(
  { numbers }: Turn<T>,
  { terrain, own }: Pick<Footing, 'terrain' | 'own'>,
): T['numbers']['terrain']['plains'] {
  return terrainRow(numbers.terrain, ROW_OF[terrain], own);
}

/** A test of one attribute, whoever makes it. */
export interface Test extends Pick<Attempt, 'id' | 'label' | 'rule' | 'waived'> {
  /** A d20 that was asked for as something else. */
  die?: DiceRequest;
  attribute: Attribute;
  footing: Footing;
  /** Which named modifiers apply. */
  group?: string;
  difficulty?: number;
  bonus?: number;
  shows?: Attempt['shows'];
}

export function attemptAt(turn: Turn<T>, character: Traveller, test: Test): Attempt<Stats> {
  const { id, label, rule, die, waived, attribute, footing, bonus, group = 'saves' } = test;
  const { health } = turn.journey;
  const scoreOn = (terrain: Terrain): Modifier[] => [
    { label: ATTRIBUTES[attribute], amount: character.stats[attribute] },
    ...(bonus ? [{ label: 'travel', amount: bonus }] : []),
    ...afflictionModifiers(health[character.id], attribute),
    ...modifiersOn(turn, character, group, terrain),
  ];
  return {
    id,
    label,
    rule,
    die: die && { ...die, dice: { ...die.dice, scoring: 'under' } },
    waived,
    character,
    reading: OVER_AND_UNDER,
    target: test.difficulty ?? 0,
    modifiers: scoreOn(footing.terrain),
    reckoned: footing.reckoned === footing.terrain ? undefined : scoreOn(footing.reckoned),
    shows: test.shows ?? 'outcome',
    disadvantage: isDisadvantaged(health[character.id], attribute, group === 'saves') ? 'R16' : undefined,
  };
}

/** Each makes the same test, all phones at once. */
export function testAll(turn: Turn<T>, who: Traveller[], test: Test): Procedure<Result<Stats>[]> {
  return makeChecks(who.map((each) => attemptAt(turn, each, { ...test, id: `${test.id}/${each.id}` })));
}

/** R27, r20 */
export function forageAttempt(turn: Turn<T>, forager: Traveller, footing: Footing): Attempt<Stats> {
  return attemptAt(turn, forager, {
    id: `forage/${forager.id}`,
    label: 'Forage',
    rule: 'R27',
    attribute: 'wis',
    group: 'forage',
    difficulty: landRow(turn, footing).forage,
    footing,
  });
}

/** A die with no one score to meet: it is read several times, or against the speed. */
export function plainDie(id: string, label: string, rule: string, who: Traveller, dice = D20): DiceRequest {
  return { kind: 'dice', id: `${id}/${who.id}`, label, rule, dice, roller: who.id };
}

export function travelDie(roll: number, leader: Traveller): DiceRequest {
  return plainDie(`travel-${roll}`, roll === 0 ? 'Travel roll' : 'Another travel roll', 'R2', leader);
}
