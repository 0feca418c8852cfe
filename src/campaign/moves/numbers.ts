import { type Field, refuseValue } from '../../engine/contract/fields';
import { type Numbers, numbersOf } from '../../engine/contract/numbers';
import { Refusal } from '../../engine/refusal';
import { ruleSetNamed } from '../../rules';
import type { Value } from '../../world/land';
import { amended, type GmRecord } from '../record/record';
import type { Move } from './play';

/** Each is an option in some choice on a phone. */
const MOST_ROWS = 50;

function withEdits(record: GmRecord, table: string, edits: Numbers[string]): GmRecord {
  return amended(record, { rules: { numbers: { ...record.rules.numbers, [table]: edits } } });
}

export function editNumber(table: string, row: string, column: Field, value: Value): Move {
  return ({ record }) => {
    const [tables, edits] = [ruleSetNamed(record.rules.id).numbers, record.rules.numbers[table]];
    const cells = numbersOf(tables, record.rules.numbers)[table]?.[row];
    if (!cells) throw new Refusal('That row has been removed.');
    const refusal =
      refuseValue(column, value) ?? tables[table]?.refuseRow?.({ ...cells, [column.id]: value });
    if (refusal) throw new Refusal(refusal);
    return withEdits(record, table, { ...edits, [row]: { ...edits?.[row], [column.id]: value } });
  };
}

export function addNumberRow(table: string): Move {
  return ({ record }, random) => {
    const tables = ruleSetNamed(record.rules.id).numbers;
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
