import type { Table } from '../world/tables';
import type { StatBlock } from './characters/stat-block';
import type { MapDraft } from './maps/map-draft';

/** A file, or pasted text, opened as far as it can be without knowing what it is. */
export interface Source {
  /** The file's, without folder or ending: for a table that has no name of its own. */
  name: string;
  /** With `\n` for every line's end. Empty for a ZIP. */
  text: string;
  /** A workbook's sheets, with each cell as it is shown. */
  sheets?: Sheet[];
  /** The files in a ZIP that is not a workbook, each unpacked when it is asked for. */
  packed?: { names: string[]; textOf(name: string): string };
}

export interface Sheet {
  name: string;
  rows: string[][];
  /** Why it cannot be read. It then has no rows. */
  refusal?: string;
}

/** What a column holds. The last three are a hex key's. */
export const COLUMN_ROLES = [
  'range',
  'weight',
  'name',
  'aloud',
  'notes',
  'night',
  'table',
  'omit',
  'hex',
  'terrain',
  'tier',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** How one grid of a file was understood, so that the GM can say otherwise. */
export interface Grid {
  /** The same each time that the same file is read. */
  id: string;
  title: string;
  columns: { heading: string; samples: string[]; role: ColumnRole }[];
  /** The roles that make sense here. */
  roles: readonly ColumnRole[];
}

export const LEFT_OUT = 'left-out';

/** What the GM has said of a file, where it was ambiguous. */
export interface Hints {
  /** A format's id. */
  format?: string;
  /** For a workbook, whose sheets can be of different kinds: a format's id or LEFT_OUT, by the sheet's place. */
  sheets?: Record<number, string>;
  /** By a grid's id, a role for each of its columns. */
  columns?: Record<string, ColumnRole[]>;
}

/** What a file holds. It is plain data. Each table's id is its name, until it joins a campaign. */
export interface Reading {
  /** The id of the format that read it, or the first of its sheets. */
  format: string;
  tables: Table[];
  characters: StatBlock[];
  map: MapDraft | null;
  grids: Grid[];
  warnings: string[];
}

/** One kind of file that Hexfare reads. */
export interface Format {
  id: string;
  /** To follow "Read it as": "a hex key". */
  name: string;
  /** Whether the file is plainly its own. Quick, whatever the file. */
  claims(source: Source): boolean;
  /** Throws a Refusal if it cannot. The GM may have it read a file that it does not claim. */
  read(source: Source, hints: Hints): Partial<Omit<Reading, 'format'>>;
}
