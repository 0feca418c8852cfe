import { withoutLostTables } from '../../world/editing';
import { excessesOf, MOST_ROWS, weighed } from '../../world/table-odds';
import { DEEPEST_NESTING, type Entry, idOfRow, type Table } from '../../world/tables';
import { answeredOf } from '../progress';
import { amended, type GmRecord } from '../record/record';
import { Refusal } from '../../engine/refusal';
import { linksOf, linkTooDeep } from '../../world/table-links';
import type { Move } from './play';

function withTables(record: GmRecord, tables: Table[], changed: Table[]): GmRecord {
  if (changed.some(({ entries }) => entries.length > MOST_ROWS))
    throw new Refusal(`A table holds at most ${MOST_ROWS} rows.`);
  for (const table of changed) {
    // One that was stored past the limits can be mended a row at a time.
    const [stored, [excess]] = [record.world.tables.find(({ id }) => id === table.id), excessesOf(table)];
    if (excess && (!stored || excessesOf(stored).length === 0)) throw new Refusal(excess);
  }
  // Only new links are judged, so that a chain which is already too long can be shortened.
  const standing = new Set(record.world.tables.flatMap(linksOf).map(String));
  const added = changed.flatMap(linksOf).filter((link) => !standing.has(String(link)));
  const [from] = linkTooDeep(tables, added) ?? [];
  const culprit = changed.find(({ id }) => id === from);
  if (culprit) {
    throw new Refusal(
      `${culprit.name} would lead back to itself, or be in a chain of more than ${DEEPEST_NESTING} tables.`,
    );
  }
  return amended(record, { world: { tables } });
}

/** The table of the campaign that each of these would replace. */
export function namesakesOf(given: Table[], tables: Table[]): Map<Table, Table> {
  const byName = new Map(tables.map((table) => [table.name, table] as const).toReversed());
  const namesakes = new Map<Table, Table>();
  for (const table of given) {
    const namesake = byName.get(table.name);
    if (namesake) namesakes.set(table, namesake);
    byName.delete(table.name);
  }
  return namesakes;
}

/**
 * A file links its tables by name. New tables come first, so that they win over their equals.
 * One that replaces its namesake takes its id and its place, so that links and hexes hold.
 */
export function addTables(given: Table[], { replacing = false } = {}): Move {
  return ({ record }, random) => {
    const namesakes = namesakesOf(replacing ? given : [], record.world.tables);
    const renamed = given.map((table) => {
      const old = namesakes.get(table);
      const where = table.where ?? old?.where;
      return [table.id, { ...table, id: old?.id ?? random.newId(), ...(where && { where }) }] as const;
    });
    const ids = new Map([
      ...record.world.tables.map(({ id, name }) => [name, id] as const).toReversed(),
      ...renamed.map(([name, { id }]) => [name, id] as const).toReversed(),
    ]);
    const linked = ({ table: name, ...entry }: Entry): Entry => {
      const table = name && ids.get(name);
      // A row that only names its table has nothing of its own to tell the players.
      return table ? { ...entry, table, text: entry.text === name ? '' : entry.text } : entry;
    };
    const added = renamed.map(([, table]) => ({ ...table, entries: table.entries.map(linked) }));
    const byId = new Map(added.map((table) => [table.id, table]));
    const standing = record.world.tables.map((table) => byId.get(table.id) ?? table);
    const fresh = added.filter((table) => !standing.includes(table));
    return withTables(record, [...fresh, ...standing], added);
  };
}

function withIds(table: Table, idFor: (entry: Entry, row: number) => string): Table {
  return {
    ...table,
    entries: table.entries.map((entry, row) => (entry.id ? entry : { ...entry, id: idFor(entry, row) })),
  };
}

export function editTable(id: string, change: (table: Table) => Table): Move {
  return ({ record }, random) => {
    // The rows keep their ids through the change, so that those which were resting still are.
    const edited = (table: Table): Table =>
      withIds(change(withIds(table, (entry, row) => idOfRow(id, entry, row))), () => random.newId());
    const tables = record.world.tables.map((table) => (table.id === id ? weighed(edited(table)) : table));
    return withTables(
      record,
      tables,
      tables.filter((table) => table.id === id),
    );
  };
}

/** Each time that it is turned on the row has a new id, so this also restores one that is spent. */
export function setOnceOnly(id: string, row: number, isOn: boolean): Move {
  return (game, random) => {
    const once = isOn ? random.newId() : undefined;
    return editTable(id, (table) => ({
      ...table,
      entries: table.entries.map((entry, at) => (at === row ? { ...entry, once } : entry)),
    }))(game, random);
  };
}

export function removeTable(id: string): Move {
  return ({ record, run }) => {
    const user = record.world.tables.find(({ entries }) => entries.some(({ table }) => table === id));
    if (user) throw new Refusal(`${user.name} rolls on this table. Change that row first.`);
    // The turn keeps the hexes that it has looked at, with their tables.
    const inUse = answeredOf(run, 'look').flatMap(({ answer }) => [
      answer?.table,
      ...Object.values(answer?.otherTables ?? {}),
    ]);
    if (record.turn.frozen && inUse.includes(id))
      throw new Refusal('The party is under way where this table is rolled. Finish this turn first.');
    const tables = record.world.tables.filter((table) => table.id !== id);
    return amended(record, { world: { tables, lands: withoutLostTables(record.world.lands, tables) } });
  };
}
