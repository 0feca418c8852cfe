import { type Field, refuseValue } from '../../engine/contract/fields';
import { type Numbers, numbersOf, type NumberTable } from '../../engine/contract/numbers';
import { Refusal } from '../../engine/refusal';
import { ruleSetOf } from '../../rules';
import type { Value, Values } from '../../world/land';
import type { OwnTerrain } from '../../world/regions';
import { amended, type GmRecord } from '../record/record';
import type { Move } from './play';

/** Each is an option in some choice on a phone. */
const MOST_ROWS = 50;

function withEdits(record: GmRecord, table: string, edits: Numbers[string]): GmRecord {
  return amended(record, { rules: { numbers: { ...record.rules.numbers, [table]: edits } } });
}

function checkCell(
  table: NumberTable | undefined,
  cells: Values | undefined,
  column: Field,
  value: Value,
): void {
  if (!cells) throw new Refusal('That row has been removed.');
  const refusal = refuseValue(column, value) ?? table?.refuseRow?.({ ...cells, [column.id]: value });
  if (refusal) throw new Refusal(refusal);
}

/** The numbers that one of the GM's own terrains has until they are changed. */
export function baseNumbersOf({ rules }: GmRecord, { base }: OwnTerrain): Values {
  const { numbers, rowOfTerrain } = ruleSetOf(rules);
  return numbersOf(numbers, rules.numbers).terrain?.[rowOfTerrain?.[base] ?? base] ?? {};
}

/** These are kept with the terrain, so that they go when it goes, and come back with it. */
export function editTerrainNumber(id: string, column: Field, value: Value): Move {
  return ({ record }) => {
    const { terrains } = record.world;
    const terrain = terrains.find((each) => each.id === id);
    const cells = terrain && { ...baseNumbersOf(record, terrain), ...terrain.numbers };
    checkCell(ruleSetOf(record.rules).numbers.terrain, cells, column, value);
    const numbers = { ...terrain?.numbers, [column.id]: value };
    return amended(record, {
      world: { terrains: terrains.map((each) => (each === terrain ? { ...each, numbers } : each)) },
    });
  };
}

export const resetTerrainNumbers: Move = ({ record }) => {
  if (!record.world.terrains.some(({ numbers }) => numbers)) return record;
  const terrains = record.world.terrains.map(({ numbers: _numbers, ...terrain }) => terrain);
  return amended(record, { world: { terrains } });
};

export function editNumber(table: string, row: string, column: Field, value: Value): Move {
  return ({ record }) => {
    const [tables, edits] = [ruleSetOf(record.rules).numbers, record.rules.numbers[table]];
    checkCell(tables[table], numbersOf(tables, record.rules.numbers)[table]?.[row], column, value);
    return withEdits(record, table, { ...edits, [row]: { ...edits?.[row], [column.id]: value } });
  };
}

export function addNumberRow(table: string): Move {
  return ({ record }, random) => {
    const tables = ruleSetOf(record.rules).numbers;
    const [noun, rows] = [tables[table]?.addable, numbersOf(tables, record.rules.numbers)[table]];
    if (!noun || Object.keys(rows ?? {}).length >= MOST_ROWS)
      throw new Refusal(noun ? `A table holds at most ${MOST_ROWS} rows.` : 'This table takes no new rows.');
    // With a letter first, since keys that are numbers would sort ahead of the rest.
    return withEdits(record, table, {
      ...record.rules.numbers[table],
      [`own-${random.newId()}`]: { name: `New ${noun}` },
    });
  };
}

/** A row of the rule set's own only loses its changes. */
export function removeNumberRow(table: string, row: string): Move {
  return ({ record }) => {
    const { [row]: _removed, ...others } = record.rules.numbers[table] ?? {};
    return withEdits(record, table, others);
  };
}

export function resetNumbers(table: string): Move {
  return ({ record }) => withEdits(record, table, {});
}
