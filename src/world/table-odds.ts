import { sum } from '../dice/dice';
import { parseFormula } from '../dice/notation';
import { isTabular, oddsOf } from '../dice/odds';
import { DEEPEST_NESTING, type Table } from './tables';

export const MOST_ROWS = 10_000;
/** Weights are whole numbers; this many parts keeps the odds of ranges exact to nine places. */
const PARTS = 1e9;

function outcomesOf({ dice }: Table): [total: number, chance: number][] | null {
  const formula = dice ? parseFormula(dice) : null;
  return formula && isTabular(formula) ? [...oddsOf(formula)].toSorted(([a], [b]) => a - b) : null;
}

/** A table with dice is drawn by weights worked out from its ranges. */
export function weighed(table: Table): Table {
  const outcomes = outcomesOf(table);
  if (!outcomes) return table;
  const chanceOf = ([min, max]: [number, number] = [1, 0]): number =>
    outcomes.reduce((chance, [total, each]) => (total >= min && total <= max ? chance + each : chance), 0);
  const chances = table.entries.map(({ range }) => chanceOf(range));
  const scale = PARTS / Math.max(1, sum(chances));
  return {
    ...table,
    entries: table.entries.map((entry, index) => ({
      ...entry,
      weight: Math.round((chances[index] ?? 0) * scale),
    })),
  };
}

export function rowOdds({ entries }: Table): number[] {
  const total = sum(entries.map(({ weight }) => weight));
  return entries.map(({ weight }) => (total > 0 ? weight / total : 0));
}

export function rangeName([min, max]: [number, number]): string {
  return min === max ? String(min) : `${min}–${max}`;
}

/** "3–5, 9" */
function runsOf(all: number[], chosen: (index: number) => boolean): string {
  const runs: [number, number][] = [];
  all.forEach((total, index) => {
    const last = runs.at(-1);
    if (chosen(index) && last && index > 0 && chosen(index - 1)) last[1] = total;
    else if (chosen(index)) runs.push([total, total]);
  });
  return runs.slice(0, 12).map(rangeName).join(', ') + (runs.length > 12 ? ' and more' : '');
}

/** Gaps, overlaps and rows that the dice never reach. They are reported, and left for the GM to mend. */
export function flawsOf(table: Table): string[] {
  const totals = outcomesOf(table)?.map(([total]) => total);
  if (!totals)
    return table.dice ? [`${table.name}: “${table.dice}” is not dice that a table can be rolled on`] : [];
  const rows = totals.map((total) =>
    table.entries.reduce(
      (count, { range }) => count + Number(!!range && total >= range[0] && total <= range[1]),
      0,
    ),
  );
  const [gaps, overlaps] = [
    runsOf(totals, (index) => rows[index] === 0),
    runsOf(totals, (index) => (rows[index] ?? 0) > 1),
  ];
  const unreached = table.entries
    .filter(({ weight }) => weight === 0)
    .map(({ range, name }) => (range ? rangeName(range) : name));
  return [
    ...(gaps ? [`no row for ${gaps}`] : []),
    ...(overlaps ? [`more than one row for ${overlaps}`] : []),
    ...(unreached.length > 0 ? [`${table.dice} never rolls ${unreached.slice(0, 12).join(', ')}`] : []),
  ].map((flaw) => `${table.name}: ${flaw}`);
}

type Link = [from: string, to: string];

export function linksOf({ id, entries }: Table): Link[] {
  return [...new Set(entries.flatMap(({ table }) => table ?? []))].map((to) => [id, to]);
}

/** How many tables are in the longest chain that ends at each. A loop counts as more than the limit. */
function chainLengths(links: readonly Link[]): (id: string) => number {
  const lengths = new Map<string, number>();
  const lengthOf = (id: string): number => lengths.get(id) ?? 1;
  for (let round = 0; round < DEEPEST_NESTING; round++)
    for (const [from, to] of links) lengths.set(to, Math.max(lengthOf(to), lengthOf(from) + 1));
  return lengthOf;
}

/** The first of these links that is part of a loop, or of a chain longer than the limit. */
export function linkTooDeep(tables: readonly Table[], links: readonly Link[]): Link | undefined {
  if (links.length === 0) return undefined;
  const all = tables.flatMap(linksOf);
  const [above, below] = [chainLengths(all), chainLengths(all.map(([from, to]) => [to, from]))];
  return links.find(([from, to]) => above(from) + below(to) > DEEPEST_NESTING);
}
