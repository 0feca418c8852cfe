import type { Value, Values } from '../../world/land';
import type { Field, ValueOf, ValuesOf } from './fields';

export interface NumberRow<Cells extends Values = Values> {
  label: string;
  cells: Cells;
  /** The columns whose numbers are the author's. All others are ours. */
  authors: readonly string[];
}

/** Some of a rule set's numbers, which the GM can edit. */
export interface NumberTable<Row extends string = string, Cells extends Values = Values> {
  label: string;
  columns: readonly Field[];
  rows: Record<Row, NumberRow<Cells>>;
  /** Players could tell a hex's truth from the GM's changes, so their phones reckon without them. */
  secret?: true;
  /** What one row is called, if the GM can add rows of their own. Such a table has a `name` column. */
  addable?: string;
  /** Why these cells cannot stand together, or null if they can. */
  refuseRow?(cells: Cells): string | null;
}

export type NumberTables = Record<string, NumberTable>;

/** Cells by table, row and column: all of them in a turn, and those that the GM has changed in a campaign. */
export type Numbers = Record<string, Record<string, Values>>;

export type NumbersOf<Tables extends NumberTables> = {
  [Table in keyof Tables]: { [Row in keyof Tables[Table]['rows']]: Tables[Table]['rows'][Row]['cells'] };
};

type CellsInOrder<Columns extends readonly Field[]> = { [Index in keyof Columns]: ValueOf<Columns[Index]> };

/** A table from rows that list their label and then their cells, in the columns' order. */
export function tabulate<const Columns extends readonly Field[], Row extends string>(
  label: string,
  columns: Columns,
  rows: Record<Row, readonly [label: string, ...cells: CellsInOrder<Columns>]>,
  more: Pick<NumberTable<Row, ValuesOf<Columns>>, 'secret' | 'addable' | 'refuseRow'> & {
    /** The author's numbers: all of them, whole rows, or these columns of each row. */
    authors?: 'all' | readonly NoInfer<Row>[] | Partial<Record<NoInfer<Row>, readonly string[]>>;
    /** Every number is the author's, but for these rows. */
    ours?: readonly NoInfer<Row>[];
  } = {},
): NumberTable<Row, ValuesOf<Columns>> {
  const { authors = {}, ours, ...rest } = more;
  const ids = columns.map(({ id }) => id);
  function authorsOf(row: Row): readonly string[] {
    if (ours) return ours.includes(row) ? [] : ids;
    if (authors === 'all') return ids;
    return Array.isArray(authors)
      ? authors.includes(row)
        ? ids
        : []
      : ((authors as Record<string, string[]>)[row] ?? []);
  }
  const made = Object.entries<readonly Value[]>(rows).map(([id, [name, ...cells]]) => [
    id,
    {
      label: name,
      cells: Object.fromEntries(ids.map((column, index) => [column, cells[index]])),
      authors: authorsOf(id as Row),
    },
  ]);
  return { label, columns, rows: Object.fromEntries(made), ...rest };
}

/**
 * A row of the table `terrain`, which also has one under the id of each of the GM's own terrains. Such a row holds only
 * the cells that differ from its base's.
 */
export function terrainRow<Row extends string, Cells extends Values>(
  rows: Record<Row, Cells>,
  base: Row,
  own: string | undefined,
): Cells {
  const changed = own && (rows as Partial<Numbers[string]>)[own];
  return changed ? { ...rows[base], ...changed } : rows[base];
}

function rowsOf({ columns, rows, addable }: NumberTable, edits: Numbers[string] = {}): Numbers[string] {
  const blank = addable ? Object.fromEntries(columns.map(({ id, initial }) => [id, initial])) : {};
  return Object.fromEntries(
    Object.keys({ ...rows, ...edits }).map((id) => [id, { ...(rows[id]?.cells ?? blank), ...edits[id] }]),
  );
}

/** A forecast asks again for every turn that it plays. */
const known = new WeakMap<Numbers, { tables: NumberTables; numbers: Numbers }>();

export function numbersOf(tables: NumberTables, edits: Numbers): Numbers {
  const last = known.get(edits);
  if (last?.tables === tables) return last.numbers;
  const numbers = Object.fromEntries(
    Object.entries(tables).map(([id, table]) => [id, rowsOf(table, edits[id])]),
  );
  known.set(edits, { tables, numbers });
  return numbers;
}
