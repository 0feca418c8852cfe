import { adjust, type Modifier, modifiersOn, type Procedure } from '../../engine';
import { aided, type Attempt, makeChecks, type Result } from '../../engine/mechanics';
import type { Terrain } from '../../world/land';
import { CONDITIONS } from './conditions';
import { type Group, type Hero, type MarchOrders, type MarchTurn, type Rank, RANKS, type T } from './fields';

/** A kind of check. */
export interface Task {
  /** Which named modifiers apply. With the hero's id it names the dice, unless `id` does. */
  group: Group;
  id?: string;
  label: string;
  rule: string;
  rank: Rank;
  dr?: number | null;
  /** Dice gained or lost that the player knows of when they roll. */
  own?: Modifier[];
  /** Dice from others, added on the GM's device as the turn resolves. */
  help?: Modifier[];
  /** The same, from something that the party may not know of. */
  hidden?: Modifier[];
  shows?: Attempt['shows'];
  unasked?: boolean;
}

/** The parts of a task that depend on where it is done, and with whom. */
export type Demands = Pick<Task, 'dr' | 'help' | 'hidden'>;

export type Roll = Attempt<T['stats']> & { group: Group };
export type Rolled = Result<T['stats']>;

/** A row of "Dice gained and lost", if it applies. */
export function diceIf(
  applies: unknown,
  { numbers }: MarchTurn,
  row: keyof T['numbers']['dice'],
  label: string,
): Modifier[] {
  return applies ? [{ label, amount: numbers.dice[row].dice }] : [];
}

/** h1, h3: a d6 for each Rank, for as many Hits as the DR. */
export function rollOf(
  turn: MarchTurn,
  character: Hero,
  terrain: Terrain,
  task: Task,
  { dr, help = [], hidden = [] }: Demands = task,
): Roll {
  const { group, id = group, label, rule, rank, own = [] } = task;
  const foreseen = [
    { label: RANKS[rank], amount: character.stats[rank] },
    ...own,
    ...diceIf(CONDITIONS.has(turn.journey.health[character.id], 'injured'), turn, 'injured', 'injured'),
    ...modifiersOn(turn, character, group, terrain),
  ];
  return {
    id: `${id}/${character.id}`,
    group,
    label,
    rule,
    character,
    reading: { kind: 'hits', sides: 6, hitsFrom: turn.settings.hitsFrom },
    target: dr ?? null,
    foreseen,
    reckoned: [...foreseen, ...help],
    modifiers: [...foreseen, ...help, ...hidden],
    shows: task.shows ?? 'outcome',
    unasked: task.unasked,
    showsEveryHit: true, // h34
  };
}

export interface Ordered extends MarchTurn {
  orders: MarchOrders;
  /** The ids of the rolls whose Favor has been spent already. */
  favored: string[];
}

function spendFavor({ journey, orders }: Ordered, { group }: Roll): boolean {
  if (orders.favorDie !== group || !journey.supplies.favors) return false;
  adjust(journey.supplies, 'favors', -1);
  return true;
}

/** h5: Scouts and Defenders pay whether or not a threat comes, or the Favors in hand would tell of it. */
export function favorWatchers(march: Ordered, rolls: Roll[]): void {
  for (const roll of rolls) if (spendFavor(march, roll)) march.favored.push(roll.id);
}

/** h5: a Favor that was kept buys a die on a later check, unless the players know nothing of that check. */
export function withFavor(march: Ordered, roll: Roll): Roll {
  const paid = march.favored.includes(roll.id) || (roll.shows !== 'nothing' && spendFavor(march, roll));
  return paid ? aided(roll, [{ label: 'Favor', amount: 1 }]) : roll;
}

export function makeRolls(march: Ordered, rolls: Roll[]): Procedure<Rolled[]> {
  return makeChecks(rolls.map((roll) => withFavor(march, roll)));
}
