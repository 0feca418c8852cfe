import { type Chance, sum } from '../dice/dice';
import { LARGEST_DRAW } from '../dice/notation';
import { isWater, type Land, PATH_KINDS, type PathKind, type Terrain, TERRAINS, type Values } from './land';
import { coverOf, type OwnTerrain } from './regions';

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

/** Who a row brings. `creatures` are of no known kind, and `nobody` is a hazard or a find. */
export const WHOS = ['people', 'beasts', 'uncanny', 'creatures', 'nobody'] as const;
export type Who = (typeof WHOS)[number];

export interface Entry {
  /** Until its table is first edited, a row without one goes by its place: see `idOfRow`. */
  id?: string;
  name: string;
  /** What the players may call it. Without this they get its name only if its text has every word of that. */
  seenAs?: string;
  /** In a table with dice, worked out from the range. */
  weight: number;
  range?: [min: number, max: number];
  /** Fit to be read out. Dice in it are rolled. */
  text: string;
  /** For the GM alone. Dice in it are rolled. */
  notes?: string;
  foes?: Foes;
  /** Without this, it is guessed from the row's words. */
  who?: Who;
  effect?: Effect;
  /** How many foes or rations, as dice or a number, where the first dice of `text` do not say. */
  amount?: string;
  /** Given to a row that comes up once only: the id by which the journey remembers that it has been played. */
  once?: string;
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
  where?: {
    terrains?: Terrain[];
    /** The GM's own terrains that it is for, besides those whose base is among `terrains`. */
    own?: string[];
    region?: string;
    leastDanger?: number;
    mostDanger?: number;
    path?: PathKind;
  };
  entries: Entry[];
}

export const DEEPEST_NESTING = 20;

export const MOST_DANGER = 5;

/** The stock tables take their ids from what they are for. A GM's own have random ones. */
const STOCK_IDS = new Set<string>([...TERRAINS, ...PATH_KINDS]);

type Country = Pick<Land, 'terrain' | 'own' | 'region' | 'danger' | 'table'>;

function namesOwn({ where }: Table, { own }: Country): boolean {
  return !!own && !!where?.own?.includes(own);
}

function fits(table: Table, country: Country, path: PathKind | undefined): boolean {
  const [{ where }, { terrain, region, danger }] = [table, country];
  return (
    !!where &&
    where.path === path &&
    (!where.region || where.region === region) &&
    (namesOwn(table, country) || (where.terrains?.includes(terrain) ?? true)) &&
    danger >= (where.leastDanger ?? 0) &&
    danger <= (where.mostDanger ?? Infinity)
  );
}

/** How general a table is, with what counts most first. */
function breadthOf(table: Table, country: Country): number[] {
  const { id, where = {} } = table;
  const band = (where.mostDanger ?? MOST_DANGER) - (where.leastDanger ?? 0);
  return [
    Number(!where.region),
    Number(!namesOwn(table, country)),
    Number(STOCK_IDS.has(id) && band === MOST_DANGER),
    // A table for dangerous country in general is written for dry land.
    Number(isWater(country.terrain) && !where.terrains),
    band,
    (where.terrains ?? TERRAINS).length + (where.own?.length ?? 0),
  ];
}

function isMoreParticular(table: Table, other: Table, country: Country): boolean {
  const [own, theirs] = [breadthOf(table, country), breadthOf(other, country)];
  return (own.map((part, index) => part - (theirs[index] ?? 0)).find((gap) => gap !== 0) ?? 0) < 0;
}

/** The hex's own table, or else the most particular that fits; of equals, the first in the list. */
export function tableFor(tables: readonly Table[], land: Country, path?: PathKind): Table | undefined {
  let best: Table | undefined;
  for (const table of tables) {
    if (table.id === land.table) return table;
    if (fits(table, land, path) && (!best || isMoreParticular(table, best, land))) best = table;
  }
  return best;
}

/** The tables that are rolled, for some terrain and Danger, where this one fits too; and whether it ever wins. */
export function overlapsOf(
  tables: readonly Table[],
  table: Table,
  own: readonly OwnTerrain[] = [],
): { preferred: Table[]; wins: boolean } {
  const { path, region } = table.where ?? {};
  const winners = [...TERRAINS, ...own]
    .flatMap((paint) =>
      Array.from({ length: MOST_DANGER + 1 }, (_, danger) => ({ ...coverOf(paint), region, danger })),
    )
    .filter((country) => fits(table, country, path))
    .flatMap((country) => tableFor(tables, country, path) ?? []);
  const others = winners.filter(({ id }) => id !== table.id);
  return { preferred: [...new Set(others)], wins: others.length < winners.length };
}

export function idOfRow(table: string, entry: Entry, row: number): string {
  return entry.id ?? `${table}:${row}`;
}

export function entriesOf(tables: readonly Table[], id: string): Entry[] {
  return tables.find((table) => table.id === id)?.entries ?? [];
}

/** A copy of an entry, and its row in its table. */
export interface DrawnRow extends Entry {
  row: number;
}

export function drawEntry(entries: readonly Entry[], chance: Chance): DrawnRow | null {
  const total = sum(entries.map((entry) => entry.weight));
  if (total === 0) return null;
  // An earlier release stored weights that add up to more than a die can have sides.
  const unit = total > 2 * LARGEST_DRAW ? total / LARGEST_DRAW : 1;
  const weights = entries.map(({ weight }) => Math.ceil(weight / unit));
  let rest = chance(sum(weights));
  const row = weights.findIndex((weight) => (rest -= weight) <= 0);
  return { ...(entries[row] as Entry), row };
}

/** The tables with no weight on the rows that are spent, or that lead to a table whose rows all are. */
export function tablesLeft(tables: readonly Table[], spent: readonly string[] = []): readonly Table[] {
  if (spent.length === 0) return tables;
  const [ids, usedUp] = [new Set<string | undefined>(spent), new Set<string | undefined>()];
  const isGone = ({ once, table }: Entry): boolean => ids.has(once) || usedUp.has(table);
  for (let found = -1; found < usedUp.size;) {
    found = usedUp.size;
    for (const { id, entries } of tables)
      if (entries.some(isGone) && entries.every((entry) => entry.weight === 0 || isGone(entry)))
        usedUp.add(id);
  }
  return tables.map((table) =>
    table.entries.some(isGone)
      ? { ...table, entries: table.entries.map((entry) => (isGone(entry) ? { ...entry, weight: 0 } : entry)) }
      : table,
  );
}

/** The rows that a draw can give. With `withFoes`, those that neither have foes nor lead to any weigh nothing. */
export function rowsToDraw(
  tables: readonly Table[],
  { table, withFoes }: { table: string; withFoes?: boolean },
): readonly Entry[] {
  const entries = entriesOf(tables, table);
  if (!withFoes) return entries;
  const hostile = new Set<string | undefined>();
  const hasFoes = (entry: Entry): boolean => entry.weight > 0 && (!!entry.foes || hostile.has(entry.table));
  // Each pass finds the tables that are one more step from foes.
  for (let found = -1; found < hostile.size;) {
    found = hostile.size;
    for (const { id, entries: rows } of tables) if (rows.some(hasFoes)) hostile.add(id);
  }
  return entries.map((entry) => (hasFoes(entry) ? entry : { ...entry, weight: 0 }));
}
