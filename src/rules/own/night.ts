import { type Character, count, type Option, people, type Procedure } from '../../engine';
import { eaters, resupply } from '../../engine/mechanics';
import { PARTY } from './counters';
import { changeCounter } from './effects';
import { exact } from './figures';
import type { Meal } from './file';
import { suppliesOf } from './fields';
import type { Host, Program } from './program';
import { askAhead, type UpcomingStep } from './foresight';
import { throwAmounts } from './reader';
import { scopeOf } from './scope';
import { tell } from './sentences';
import { playStep } from './steps';

// What comes at the end of a day, besides its steps: meals, and counters that run out.

/** Hands out the shares, first to those who have gone longest without. Gives those who got none. */
function* serve(program: Program, host: Host, meal: Meal, mouths: Character[]): Procedure<Character[]> {
  const { reader } = program;
  const [{ turn }, supply, wanting] = [
    host,
    reader.counters.get(meal.supply),
    reader.counters.get(meal.wanting),
  ];
  if (!supply || mouths.length === 0) return [];
  const amount = reader.quantity({ base: meal.amount }, 'share');
  const scope = scopeOf(host, (yield* host.locate()).truth, undefined, new Map());
  yield* throwAmounts([amount], scope, { id: `meal/${meal.id}`, label: meal.name, rule: `meal/${meal.id}` });
  const [share, stock] = [Math.max(0, amount.of(scope)), supply.of(turn, PARTY)];
  const shares = share > 0 ? Math.floor(exact(Math.max(0, stock - supply.min) / share)) : Infinity;
  const served = Math.min(mouths.length, shares);
  const [taken, left] = [exact(served * share), exact(stock - served * share)];
  if (taken > 0) {
    supply.set(turn, PARTY, left);
    yield tell('used', { supply, taken, left, isShort: shares < 2 * mouths.length });
  }
  const need = ({ id }: Character): number => wanting?.of(turn, id) ?? 0;
  const unfed = served < mouths.length ? mouths.toSorted((a, b) => need(b) - need(a)).slice(served) : [];
  if (unfed.length > 0) yield tell('wentWithout', { who: unfed, supply });
  return unfed;
}

/** What is bought stops at each supply's limit. */
export function* restock({ reader }: Program, { turn }: Host, wares: readonly Option[]): Procedure {
  const stocks = wares.flatMap(({ value }) => reader.counters.get(value) ?? []);
  const before = stocks.map((supply) => supply.of(turn, PARTY));
  yield* resupply(turn, wares);
  for (const [index, supply] of stocks.entries())
    if (supply.of(turn, PARTY) > supply.max && (before[index] ?? 0) <= supply.max)
      supply.set(turn, PARTY, supply.max);
}

/** In a town the GM can add to the party's stock. */
export function* eat(program: Program, host: Host): Procedure {
  if ((yield* host.locate()).truth.inTown) yield* restock(program, host, suppliesOf(program.reader.blocks));
  yield* serveMeals(program, host);
}

/** In a town nobody draws on the party's stock. */
export function* serveMeals(program: Program, host: Host): Procedure {
  const [{ turn }, { blocks, counters }] = [host, program.reader];
  const { truth, reckoned } = yield* host.locate();
  const wants: UpcomingStep[] = [];
  for (const meal of blocks.meals) {
    if (!program.reader.tests(meal.onlyIf)(scopeOf(host, truth))) continue;
    const unfed = truth.inTown ? [] : yield* serve(program, host, meal, eaters(turn, host.orders));
    const wanting = counters.get(meal.wanting);
    for (const who of turn.party.characters) {
      const isUnfed = unfed.includes(who);
      if (!wanting || (!isUnfed && wanting.of(turn, who.id) === wanting.min)) continue;
      const next = (days: number): number => (isUnfed ? wanting.after(days, 1) : wanting.min);
      yield* changeCounter(host, wanting, next, { id: `meal/${meal.id}`, who, key: PARTY, untold: true });
    }
    for (const who of unfed)
      if (meal.step)
        wants.push({
          step: meal.step,
          prefix: `meal/${meal.id}/${who.id}`,
          caller: { who, alone: true },
        });
  }
  yield* askAhead(program, scopeOf(host, reckoned), wants);
  for (const { step, prefix, caller } of wants) {
    const routine = program.routines.get(step);
    if (routine) yield* playStep(program, host, routine, prefix, { caller, depth: 1 });
  }
}

/** For a forecast. It is called when the marching is over, before any rest. */
export function countWorn({ reader }: Program, { turn }: Host): void {
  const isWorn = [...reader.counters.values()].some(
    (counter) =>
      counter.wornAt !== undefined &&
      people(turn.party).some(
        ({ id }) => counter.of(turn, counter.owner === 'party' ? PARTY : id) >= (counter.wornAt ?? 0),
      ),
  );
  if (isWorn) count(turn, 'worn');
}
