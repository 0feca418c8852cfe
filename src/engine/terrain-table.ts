import type { Value, Values } from '../world/land';
import type { Field } from './fields';

export interface TerrainRow {
  id: string;
  label: string;
  cells: Values;
  /** The columns whose numbers are the author's. All others are ours. */
  authors?: readonly string[];
}

/** A rule set's numbers for each kind of land. */
export interface TerrainTable {
  columns: readonly Field[];
  rows: readonly TerrainRow[];
}

/** The cells that the GM has changed for one campaign, by row. */
export type TerrainEdits = Record<string, Values>;

export function cellOf(table: TerrainTable, edits: TerrainEdits, row: string, column: string): Value {
  const edited = edits[row]?.[column];
  return edited === undefined ? (table.rows.find(({ id }) => id === row)?.cells[column] ?? null) : edited;
}

/** Rows from lists of cells in the columns' order. */
export function tabulate(
  columns: readonly Field[],
  rows: Record<string, [label: string, ...cells: Value[]]>,
  authors: Record<string, readonly string[]> = {},
): TerrainTable {
  return {
    columns,
    rows: Object.entries(rows).map(([id, [label, ...cells]]) => ({
      id,
      label,
      authors: authors[id],
      cells: Object.fromEntries(columns.map((column, index) => [column.id, cells[index] ?? null])),
    })),
  };
}
