import { type Dice, favorsIn, firstDice, hitsIn } from '../../dice/dice';
import { oddsOfHits } from '../../dice/odds';
import type { Check } from '../../engine/events';
import { adjust } from '../../engine/journey';
import { bonusOf, type Character, type Modifier, namedModifiers } from '../../engine/party';
import type { DiceRequest } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import { ask, askAll, type Procedure } from '../../engine/steps';
import type { Terrain } from '../../world/land';
import { type Rank, RANKS } from './fields';

export interface Attempt {
  /** Which named modifiers apply; with the character's id, it names the dice unless `id` does. */
  group: string;
  id?: string;
  label: string;
  rule: string;
  rank: Rank;
  character: Character;
  /** In truth, and by the party's map. */
  terrain: Terrain;
  reckoned?: Terrain;
  /** Dice gained or lost that the player knows of when they roll. */
  own?: Modifier[];
  /** Dice from others, added on the GM's device as the turn resolves. */
  help?: Modifier[];
  /** The same, from something that the party may not know of. */
  hidden?: Modifier[];
  dr?: number | null;
  shows?: Check['shows'];
  unasked?: boolean;
}

export interface Result {
  character: Character;
  hits: number;
  favors: number;
  passed: boolean;
  /** Hits over the DR, or under it if negative. */
  margin: number;
}

/** h1: one d6 for each Rank, and at least one. */
function poolOf({ settings }: Turn, modifiers: Modifier[]): Dice {
  return {
    count: Math.max(1, bonusOf(modifiers)),
    sides: 6,
    scoring: { hitsFrom: Number(settings.hitsFrom) },
  };
}

function ownDice(
  { journey, party }: Turn,
  { group, rank, character, own = [] }: Attempt,
  terrain: Terrain,
): Modifier[] {
  const injured = journey.health[character.id]?.conditions.some(({ kind }) => kind === 'injured');
  return [
    { label: RANKS[rank], amount: Number(character.stats[rank]) },
    ...own,
    ...(injured ? [{ label: 'injured', amount: -1 }] : []),
    ...namedModifiers(party, character, { check: group, terrain, day: journey.day }),
  ];
}

export function dieIdOf({ group, id = group, character }: Attempt): string {
  return `${id}/${character.id}`;
}

export function dieFor(turn: Turn, attempt: Attempt): DiceRequest {
  const { label, rule, character, unasked, terrain, reckoned = terrain } = attempt;
  const modifiers = ownDice(turn, attempt, reckoned);
  const request = {
    kind: 'dice',
    id: dieIdOf(attempt),
    label,
    dice: poolOf(turn, modifiers),
  } as const;
  return unasked ? request : { ...request, roller: character.id, modifiers, rule };
}

/** h5: a Favor that was kept buys a die on a later check. */
function spendFavor({ journey, orders }: Turn & { orders: { favorDie: string } }, group: string): Modifier[] {
  if (orders.favorDie !== group || !journey.supplies.favors) return [];
  adjust(journey.supplies, 'favors', -1);
  return [{ label: 'Favor', amount: 1 }];
}

/** The chance of each number of Hits, up to `most` or more, if no Favor buys a die. */
export function oddsOf(turn: Turn, attempt: Attempt, most: number): number[] {
  const { terrain, help = [], hidden = [] } = attempt;
  return oddsOfHits(poolOf(turn, [...ownDice(turn, attempt, terrain), ...help, ...hidden]), most);
}

/** Each is a request of its own, so that those already thrown stand when more or fewer are needed. */
function* addDice({ id, label, dice }: DiceRequest, count: number): Procedure<number[][]> {
  if (count <= 0) return [];
  return yield* askAll(
    Array.from({ length: count }, (_, place): DiceRequest => ({
      kind: 'dice',
      id: `${id}/added/${place}`,
      label: `${label}: added die`,
      dice: { ...dice, count: 1 },
    })),
  );
}

export function* makeCheck(
  turn: Turn & { orders: { favorDie: string } },
  attempt: Attempt,
): Procedure<Result> {
  const { character, label, rule, dr = null, shows = 'outcome', hidden = [] } = attempt;
  const die = dieFor(turn, attempt);
  const asked = yield* ask(die);
  const help = [...(attempt.help ?? []), ...spendFavor(turn, attempt.group)];
  const reckoned = [...ownDice(turn, attempt, attempt.reckoned ?? attempt.terrain), ...help];
  const modifiers = [...ownDice(turn, attempt, attempt.terrain), ...help, ...hidden];
  const [seenCount, trueCount] = [poolOf(turn, reckoned).count, poolOf(turn, modifiers).count];
  const added = yield* addDice(die, Math.max(seenCount, trueCount) - die.dice.count);
  const first = (count: number): number[] => [
    ...firstDice(die.dice, asked, count),
    ...added.slice(0, Math.max(0, count - die.dice.count)).flat(),
  ];
  const faces = first(trueCount);
  const hits = hitsIn(die.dice, faces);
  const earned = dr === null ? null : hits >= dr; // h3
  const passed = earned === null ? null : yield* ask({ kind: 'verdict', id: die.id, passed: earned });
  yield {
    kind: 'check',
    id: die.id,
    dice: die.id,
    who: character.name,
    label,
    sides: 6,
    faces,
    scoring: die.dice.scoring,
    pool: { count: die.dice.count, seen: first(seenCount) },
    modifiers,
    reckoned,
    total: hits,
    dc: dr,
    passed,
    overruled: passed !== earned,
    shows,
    rule,
  };
  const margin = hits - (dr ?? 0);
  // An overruled check passes or fails by the least that it can.
  return {
    character,
    hits,
    favors: favorsIn(die.dice, faces),
    passed: passed ?? true,
    margin: passed === earned ? margin : passed ? 0 : -1,
  };
}

export function* makeChecks(
  turn: Turn & { orders: { favorDie: string } },
  attempts: Attempt[],
): Procedure<Result[]> {
  yield* askAll(attempts.map((attempt) => dieFor(turn, attempt)));
  const results: Result[] = [];
  for (const attempt of attempts) results.push(yield* makeCheck(turn, attempt));
  return results;
}
