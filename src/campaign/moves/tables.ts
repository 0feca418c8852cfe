import { DEEPEST_NESTING, type Table } from '../../world/tables';
import { amended, type GmRecord } from '../record/record';
import { MOST_ROWS, nestsTooDeep, weighed } from '../../world/table-odds';
import { Refusal } from '../refusal';
import type { Move } from './play';

function withTables(record: GmRecord, tables: Table[], changed: Table[]): GmRecord {
  for (const { id, name, entries } of changed) {
    if (entries.length > MOST_ROWS) throw new Refusal(`A table holds at most ${MOST_ROWS} rows.`);
    if (nestsTooDeep(tables, id))
      throw new Refusal(`${name} would lead back to itself, or more than ${DEEPEST_NESTING} tables deep.`);
  }
  return amended(record, { world: { tables } });
}

/** New tables come first, so that one which is given a terrain wins over the stock table for it. */
export function addTables(given: Table[]): Move {
  return ({ record }, luck) => {
    const ids = given.map(() => luck.newId());
    const idOf = (name: string): string | undefined =>
      ids[given.findIndex(({ id }) => id === name)] ??
      record.world.tables.find((table) => table.name === name)?.id;
    const added = given.map((table, index) => ({
      ...table,
      id: ids[index] ?? '',
      entries: table.entries.map(({ table: link, ...entry }) =>
        link && idOf(link) ? { ...entry, table: idOf(link) } : entry,
      ),
    }));
    return withTables(record, [...added, ...record.world.tables], added);
  };
}

export function editTable(id: string, change: (table: Table) => Table): Move {
  return ({ record }) => {
    const tables = record.world.tables.map((table) => (table.id === id ? weighed(change(table)) : table));
    return withTables(
      record,
      tables,
      tables.filter((table) => table.id === id),
    );
  };
}

export function removeTable(id: string): Move {
  return ({ record }) => {
    const user = record.world.tables.find(({ entries }) => entries.some(({ table }) => table === id));
    if (user) throw new Refusal(`${user.name} rolls on this table. Change that row first.`);
    return amended(record, { world: { tables: record.world.tables.filter((table) => table.id !== id) } });
  };
}
