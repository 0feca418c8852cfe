import { DEEPEST_NESTING, type Table } from './tables';

// A row can lead to another table. Such links must not loop, or nest too deeply.

type Link = [from: string, to: string];

export function linksOf({ id, entries }: Table): Link[] {
  return [...new Set(entries.map(({ table }) => table))].flatMap((to): Link[] =>
    to === undefined ? [] : [[id, to]],
  );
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
