import { type Character, people, type Procedure, terrainRow, throwFormula, travellers } from '../../engine';
import { isDown } from '../../engine/mechanics';
import type { Values } from '../../world/land';
import { keepCounter, type KeptCounter, PARTY } from './counters';
import { clamp, exact, figureOf, numberOf, type Rolled } from './figures';
import type { Adjustment, Amount, Blocks, Choice, Figure, Source, Test } from './file';
import { isTravelling, asOrdered, type Scope } from './scope';

// Sources, amounts, tests and modifiers as closures, made once for a file. What a file lacks reads as 0.

export type Holds = (scope: Scope) => boolean;
type Read = (scope: Scope) => Figure;

/** An `Amount`, compiled. */
export interface Quantity {
  /** Names its dice. */
  slot: string;
  /** Its source's name, if it has one. */
  label: string | undefined;
  of(scope: Scope): number;
  /** The dice in it, each under the key that `Scope.thrown` has for it. */
  dice(scope: Scope): readonly (readonly [key: string, dice: Rolled])[];
}

/** One of the file's modifiers, compiled. */
export interface Change extends Pick<Adjustment, 'name' | 'does' | 'on'> {
  holds: Holds;
  amount: Quantity;
}

export interface Reader {
  blocks: Blocks;
  counters: ReadonlyMap<string, KeptCounter>;
  changes: readonly Change[];
  quantity(amount: Amount, slot: string): Quantity;
  tests(tests?: readonly Test[]): Holds;
}

const NO_DICE: ReturnType<Quantity['dice']> = [];

export function byId<Block extends { id: string }>(blocks: readonly Block[], id: string): Block | undefined {
  return blocks.find((block) => block.id === id);
}

/** What one modifier makes of a number. */
export function changed(value: number, { does, amount }: Change, scope: Scope): number {
  if (does === 'multiply') return exact(value * amount.of(scope));
  if (does === 'cap') return Math.min(value, amount.of(scope));
  return does === 'add' || does === 'shift' ? exact(value + amount.of(scope)) : value;
}

export function withModifiers(value: number, changes: readonly Change[], scope: Scope): number {
  for (const change of changes) if (change.holds(scope)) value = changed(value, change, scope);
  return value;
}

export function amountsThatHold(changes: readonly Change[], scope: Scope): Quantity[] {
  return changes.filter((change) => change.holds(scope)).map(({ amount }) => amount);
}

/** Throws whatever dice these have that are not yet thrown. */
export function* throwAmounts(
  quantities: readonly Quantity[],
  scope: Scope,
  occasion: Parameters<typeof throwFormula>[0],
): Procedure {
  for (const quantity of quantities)
    for (const [key, { formula, sign }] of quantity.dice(scope)) {
      if (scope.thrown?.has(key)) continue;
      const total = yield* throwFormula({ ...occasion, id: `${occasion.id}/${key}` }, formula);
      scope.thrown?.set(key, sign * total);
    }
}

function keyOf(slot: string, part: number, { formula }: Rolled): string {
  return `${slot}-${part}-${formula.count}d${formula.sides}x${formula.times}+${formula.plus}`;
}

function quantityOf(slot: string, label: string | undefined, parts: [Read, Read, Read]): Quantity {
  function part(index: 0 | 1 | 2, scope: Scope): number {
    const figure = parts[index](scope);
    const read = typeof figure === 'number' ? figure : (figureOf(figure) ?? 0);
    if (typeof read === 'number') return read;
    return scope.thrown ? (scope.thrown.get(keyOf(slot, index, read)) ?? 0) : read.mean;
  }
  return {
    slot,
    label,
    of: (scope) => exact(part(0, scope) + part(1, scope) * part(2, scope)),
    dice(scope) {
      let dice = NO_DICE;
      for (const [index, read] of parts.entries()) {
        const figure = read(scope);
        const rolled = typeof figure === 'string' && figureOf(figure);
        if (rolled && typeof rolled === 'object') dice = [...dice, [keyOf(slot, index, rolled), rolled]];
      }
      return dice;
    },
  };
}

/** The traveller's own, or else the lowest or highest among those on their feet. */
function whose(read: (scope: Scope, who: Character) => number, of: 'lowest' | 'highest' = 'lowest'): Read {
  const pick = of === 'lowest' ? Math.min : Math.max;
  return (scope) => {
    if (scope.who) return read(scope, scope.who);
    const all = people(scope.turn.party);
    const able = all.filter((each) => !isDown(scope.turn, each));
    return all.length > 0 ? pick(...(able.length > 0 ? able : all).map((each) => read(scope, each))) : 0;
  };
}

/** An option counts as its place in the list, from 1. */
function orderedOf(choice: Choice, orders: Values): number {
  const isOffered = !choice.travelOnly || isTravelling(orders);
  const value = (isOffered ? orders[choice.id] : undefined) ?? choice.initial;
  return choice.type === 'options' ? choice.options.findIndex(({ id }) => id === value) + 1 : Number(value);
}

function limitsOf(choice: Choice): [least: number, most: number] {
  if (choice.type === 'number') return [choice.min, choice.max];
  return choice.type === 'options' ? [1, choice.options.length] : [0, 1];
}

/** Whether one of these choices, as ordered, keeps the party where it is. */
export function staysPut(choices: readonly Choice[], orders: Values): boolean {
  return choices.some(
    (choice) => choice.type === 'options' && choice.options[orderedOf(choice, orders) - 1]?.stays,
  );
}

const PLAIN: Record<Exclude<Source, { id: string }>['from'], Read> = {
  danger: ({ where }) => where.danger,
  'hex-miles': ({ turn }) => turn.hexMiles,
  turn: ({ part }) => part + 1,
  travellers: ({ turn }) => travellers(turn.party).length,
  unspent: ({ unspent }) => unspent,
  roll: ({ roll }) => roll,
  time: ({ time }) => time,
};

const FACTS: Record<'dark' | 'lost' | 'first-visit' | 'in-town' | 'fed', Holds> = {
  fed: ({ orders, who }) => !!orders.fed || !!who?.stats.fed,
  dark: ({ dark }) => dark,
  lost: ({ where }) => where.lost,
  'first-visit': ({ where }) => where.firstVisit,
  'in-town': ({ where }) => where.inTown,
};

/** `ownsTerrainTable`: the turn's table `terrain` is these blocks', so that the GM's edits and own terrains count. */
export function readerOf(blocks: Blocks, ownsTerrainTable: boolean): Reader {
  const counters = new Map(blocks.counters.map((counter) => [counter.id, keepCounter(counter)]));
  const rowOf = new Map(blocks.terrain.rows.flatMap((row) => row.terrains.map((each) => [each, row])));
  const onChoices = new Map<string, Change[]>();

  function column(id: string): Read {
    return ({ turn, where: { terrain, own } }) => {
      const [row, rows] = [rowOf.get(terrain), ownsTerrainTable && turn.numbers.terrain];
      const cell = (row && rows && terrainRow(rows, row.id, own)?.[id]) || undefined;
      return typeof cell === 'string' ? cell : (row?.cells[id] ?? 0);
    };
  }

  function choice(id: string): (scope: Scope) => number {
    const block = byId(blocks.choices, id);
    if (!block) return ({ orders }) => Number(orders[id]) || 0;
    const [least, most] = limitsOf(block);
    return (scope) => {
      const [ordered, changes] = [orderedOf(block, scope.orders), onChoices.get(id)];
      if (!changes || scope.asOrdered) return ordered;
      // A choice is the whole party's. Its modifiers read choices as ordered, so that none can wait on another.
      const party = asOrdered(scope);
      return clamp(Math.floor(withModifiers(ordered, changes, party)), least, most);
    };
  }

  /** `within` are the look-ups that lead here. */
  function source(read: Source, within: readonly string[] = []): Read {
    if (!('id' in read)) return PLAIN[read.from];
    switch (read.from) {
      case 'stat': {
        const initial = byId(blocks.stats, read.id)?.initial ?? 0;
        return whose((_, { stats }) => Number(stats[read.id] ?? initial) || 0, read.of);
      }
      case 'counter': {
        const counter = counters.get(read.id);
        if (!counter) return () => 0;
        if (counter.owner === 'traveller') return whose(({ turn }, { id }) => counter.of(turn, id), read.of);
        return ({ turn, where }) => counter.of(turn, counter.owner === 'hex' ? where.key : PARTY);
      }
      case 'choice':
        return choice(read.id);
      case 'column':
        return column(read.id);
      case 'look-up': {
        const table = byId(blocks.lookUps, read.id);
        if (!table || within.includes(read.id)) return () => 0;
        const by = source(table.by, [...within, read.id]);
        return (scope) => {
          const reached = numberOf(by(scope));
          const row = table.rows.findLast(({ from }) => reached >= from) ?? table.rows[0];
          return row?.cells[read.column] ?? 0;
        };
      }
    }
  }

  function nameOf(read: Source): string | undefined {
    if (!('id' in read)) return undefined;
    const { stats, choices, lookUps, terrain } = blocks;
    const named = { stat: stats, counter: blocks.counters, choice: choices, 'look-up': lookUps };
    return byId<{ id: string; name: string }>(
      read.from === 'column' ? terrain.columns : named[read.from],
      read.id,
    )?.name;
  }

  function quantity({ base, source: read, factor = 1 }: Amount, slot: string): Quantity {
    const isFixed = !read && typeof figureOf(base) === 'number';
    const value = numberOf(base);
    if (isFixed) return { slot, label: undefined, of: () => value, dice: () => NO_DICE };
    return quantityOf(slot, read && nameOf(read), [() => base, read ? source(read) : () => 0, () => factor]);
  }

  function isAmong(row: Extract<Test, { values: string[] }>): Holds {
    const { values } = row;
    switch (row.fact) {
      case 'terrain':
        return ({ where }) => values.includes(where.terrain) || (!!where.own && values.includes(where.own));
      case 'path':
        return ({ where }) => where.paths.some((kind) => values.includes(kind));
      case 'season':
        return ({ turn }) => values.includes(turn.season);
      case 'activity':
        return ({ orders }) => {
          const isHeld = orders.activity === 'travel' && staysPut(blocks.choices, orders);
          return values.includes(isHeld ? 'stay' : String(orders.activity));
        };
      case 'role':
        return ({ who, roles }) =>
          who ? values.includes(roles[who.id] ?? '') : Object.values(roles).some((id) => values.includes(id));
      case 'option': {
        const [block, place] = [byId(blocks.choices, row.choice), choice(row.choice)];
        if (block?.type !== 'options') return ({ orders }) => values.includes(String(orders[row.choice]));
        return (scope) => values.includes(block.options[place(scope) - 1]?.id ?? '');
      }
    }
  }

  function test(row: Test): Holds {
    if (row.fact !== 'number') {
      const holds = 'values' in row ? isAmong(row) : FACTS[row.fact];
      return (scope) => holds(scope) === row.is;
    }
    const [read, value, { comparison }] = [source(row.source), numberOf(row.value), row];
    return (scope) => {
      const figure = read(scope);
      const number = typeof figure === 'number' ? figure : numberOf(figure);
      if (comparison === 'at-least') return number >= value;
      return comparison === 'at-most' ? number <= value : (number === value) === (comparison === 'is');
    };
  }

  function tests(rows: readonly Test[] = []): Holds {
    const each = rows.map(test);
    return (scope) => each.every((holds) => holds(scope));
  }

  const changes = blocks.modifiers.map(({ id, name, does, on, onlyIf, amount = { base: 0 } }): Change => ({
    name,
    does,
    on,
    holds: tests(onlyIf),
    amount: quantity(amount, id),
  }));
  for (const change of changes)
    if (change.on.what === 'choice')
      onChoices.set(change.on.id, [...(onChoices.get(change.on.id) ?? []), change]);
  return { blocks, counters, changes, quantity, tests };
}
