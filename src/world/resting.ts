import { type Chance, sum } from '../dice/dice';
import { drawEntry, type DrawnRow, type Entry, rowsToDraw, type Table } from './tables';

/** The day on which each entry was last met. By name: entries have no ids, and one in two tables rests in both. */
export type Resting = Record<string, number>;

export const DAYS_OF_REST = 10;

export interface Rests {
  day: number;
  resting?: Resting;
}

function stillResting({ day, resting = {} }: Rests): Map<string, number> {
  return new Map(Object.entries(resting).filter(([, met]) => day - met <= DAYS_OF_REST));
}

export function withResting(journey: Rests, names: readonly string[] = []): Pick<Rests, 'resting'> {
  if (names.length === 0) return {};
  const met = names.map((name) => [name, journey.day] as const);
  return { resting: Object.fromEntries([...stillResting(journey), ...met]) };
}

/**
 * Draws as usual, but a resting row gives way to the best rested of its kind: a threat to a threat, and anything else
 * to anything else. So the share of threats is the table's own. A table with dice keeps its printed odds.
 */
export function drawRested(
  tables: readonly Table[],
  request: { table: string; withFoes?: boolean },
  journey: Rests,
  chance: Chance,
  passedOver?: number,
): DrawnRow | null {
  const all = rowsToDraw(tables, request);
  const rows = all.map((entry, row) => (row === passedOver ? { ...entry, weight: 0 } : entry));
  const [drawn, resting] = [drawEntry(rows, chance), stillResting(journey)];
  if (!drawn || !resting.has(drawn.name) || tables.find(({ id }) => id === request.table)?.dice) return drawn;
  const total = sum(all.map(({ weight }) => weight));
  // A row that outweighs all the rest is meant to come up often, and one that leads on is not yet a meeting.
  const takesTurns = ({ weight, table }: Entry): boolean => weight > 0 && weight <= total / 2 && !table;
  if (!takesTurns(drawn)) return drawn;
  const isAlike = (entry: Entry): boolean => takesTurns(entry) && !entry.foes === !drawn.foes;
  const lastMet = ({ name }: Entry): number => resting.get(name) ?? -Infinity;
  const longestAgo = Math.min(...rows.filter(isAlike).map(lastMet));
  const isDue = (entry: Entry): boolean => isAlike(entry) && lastMet(entry) === longestAgo;
  if (isDue(drawn)) return drawn;
  return drawEntry(
    rows.map((entry) => (isDue(entry) ? entry : { ...entry, weight: 0 })),
    chance,
  );
}
