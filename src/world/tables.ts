import { type Chance, sum } from '../dice/dice';
import type { Land, PathKind, Terrain, Values } from './land';

/** Creatures that can notice the party or creep up on it. A missing bonus leaves the call to the GM. */
export interface Foes {
  /** Where the text rolls no number. */
  count?: number;
  stealth?: number;
  perception?: number;
}

/** One of the effects that the rule set declares, with its fields filled in. */
export interface Effect {
  kind: string;
  values: Values;
}

export interface Entry {
  name: string;
  /** In a table with dice, worked out from the range. */
  weight: number;
  range?: [min: number, max: number];
  /** Fit to be read out. Dice in it are rolled. */
  text: string;
  /** For the GM alone. Dice in it are rolled. */
  notes?: string;
  foes?: Foes;
  effect?: Effect;
  /** Draw again, on this table. */
  table?: string;
  /** What differs after dark. */
  night?: Pick<Entry, 'text' | 'notes' | 'foes'>;
}

export interface Table {
  id: string;
  name: string;
  /** Without dice, its rows have only weights. */
  dice?: string;
  /** Where it is rolled. Without this it is reached only from a hex or another table that names it. */
  where?: { terrains?: Terrain[]; leastDanger?: number; mostDanger?: number; path?: PathKind };
  entries: Entry[];
}

export const DEEPEST_NESTING = 20;

/** The hex's own table, or else the first for that path, or for its terrain and Danger. */
export function tableFor(tables: readonly Table[], land: Land, path?: PathKind): Table | undefined {
  return (
    tables.find((table) => table.id === land.table) ??
    tables.find(
      ({ where }) =>
        where &&
        where.path === path &&
        (where.terrains?.includes(land.terrain) ?? true) &&
        land.danger >= (where.leastDanger ?? 0) &&
        land.danger <= (where.mostDanger ?? Infinity),
    )
  );
}

export function entriesOf(tables: readonly Table[], id: string): Entry[] {
  return tables.find((table) => table.id === id)?.entries ?? [];
}

/** A copy of an entry, and its place in its table. */
export interface DrawnRow extends Entry {
  row: number;
}

export function drawEntry(entries: readonly Entry[], chance: Chance): DrawnRow | null {
  const total = sum(entries.map((entry) => entry.weight));
  if (total === 0) return null;
  let rest = chance(total);
  const row = entries.findIndex((entry) => (rest -= entry.weight) <= 0);
  return { ...(entries[row] as Entry), row };
}
