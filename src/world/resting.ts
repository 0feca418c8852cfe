import { type Chance, sum } from '../dice/dice';
import { drawEntry, type DrawnRow, type Entry, idOfRow, rowsToDraw, type Table } from './tables';

/** The day on which each entry was last met. By id, so one that is in two tables rests in both. */
export type Resting = Record<string, number>;

const DAYS_OF_REST = 10;

export interface Rests {
  day: number;
  resting?: Resting;
}

function stillResting({ day, resting = {} }: Rests): Map<string, number> {
  return new Map(Object.entries(resting).filter(([, met]) => day - met <= DAYS_OF_REST));
}

export function withResting(journey: Rests, ids: readonly string[] = []): Pick<Rests, 'resting'> {
  if (ids.length === 0) return {};
  const met = ids.map((id) => [id, journey.day] as const);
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
  const lastMet = (entry: Entry, row: number): number =>
    resting.get(idOfRow(request.table, entry, row)) ?? -Infinity;
  if (
    !drawn ||
    lastMet(drawn, drawn.row) === -Infinity ||
    tables.find(({ id }) => id === request.table)?.dice
  )
    return drawn;
  const total = sum(all.map(({ weight }) => weight));
  // A row that outweighs all the rest is meant to come up often, and one that leads on is not yet a meeting.
  const takesTurns = ({ weight, table }: Entry): boolean => weight > 0 && weight <= total / 2 && !table;
  if (!takesTurns(drawn)) return drawn;
  const isAlike = (entry: Entry): boolean => takesTurns(entry) && !entry.foes === !drawn.foes;
  const longestAgo = Math.min(...rows.flatMap((entry, row) => (isAlike(entry) ? lastMet(entry, row) : [])));
  const isDue = (entry: Entry, row: number): boolean => isAlike(entry) && lastMet(entry, row) === longestAgo;
  if (isDue(drawn, drawn.row)) return drawn;
  return drawEntry(
    rows.map((entry, row) => (isDue(entry, row) ? entry : { ...entry, weight: 0 })),
    chance,
  );
}
