import { sum } from '../dice/dice';
import { hasDicePastLimits, LARGEST_DRAW, MOST_DICE, parseFormula } from '../dice/notation';
import { isTabular, oddsOf } from '../dice/odds';
import { onceEach } from './once-each';
import type { Entry, Table } from './tables';

export const MOST_ROWS = 10_000;
/** Weights are whole numbers; this many parts keeps the odds of ranges exact to nine places. */
const PARTS = 1e9;

interface Outcomes {
  /** Rising. */
  totals: number[];
  /** The chance of a total below each, and then of any. */
  below: number[];
}

function outcomesOn(dice: string): Outcomes | null {
  const formula = parseFormula(dice);
  if (!formula || !isTabular(formula)) return null;
  const odds = [...oddsOf(formula)].toSorted(([a], [b]) => a - b);
  return {
    totals: odds.map(([total]) => total),
    below: [0, ...runningSums(odds.map(([, chance]) => chance))],
  };
}

/** Each edit of a table asks about the same dice again. */
let latest: { dice: string; outcomes: Outcomes | null } | undefined;

function outcomesOf({ dice }: Table): Outcomes | null {
  if (!dice) return null;
  if (latest?.dice !== dice) latest = { dice, outcomes: outcomesOn(dice) };
  return latest.outcomes;
}

/** How many of these rising totals are below `limit`. */
function countBelow(totals: readonly number[], limit: number): number {
  let [low, high] = [0, totals.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((totals[middle] ?? 0) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The slice of these rising totals that a row covers. */
function sliceOf(totals: readonly number[], { range: [min, max] = [1, 0] }: Entry): [number, number] {
  const from = countBelow(totals, min);
  return [from, Math.max(from, countBelow(totals, max + 1))];
}

function runningSums(numbers: readonly number[]): number[] {
  let total = 0;
  return numbers.map((number) => (total += number));
}

/** A table with dice is drawn by weights worked out from its ranges. */
export function weighed(table: Table): Table {
  const outcomes = outcomesOf(table);
  if (!outcomes) return table;
  const { totals, below } = outcomes;
  const chances = table.entries.map((entry) => {
    const [from, to] = sliceOf(totals, entry);
    return (below[to] ?? 0) - (below[from] ?? 0);
  });
  const scale = PARTS / Math.max(1, sum(chances));
  return {
    ...table,
    // A row whose weight stands stays the same object, so it is not saved or drawn again.
    entries: table.entries.map((entry, index) => {
      const weight = Math.round((chances[index] ?? 0) * scale);
      return weight === entry.weight ? entry : { ...entry, weight };
    }),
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
  const totals = outcomesOf(table)?.totals;
  if (!totals)
    return table.dice ? [`${table.name}: “${table.dice}” is not dice that a table can be rolled on`] : [];
  const steps = totals.map(() => 0);
  for (const [from, to] of table.entries.map((entry) => sliceOf(totals, entry))) {
    steps[from] = (steps[from] ?? 0) + 1;
    steps[to] = (steps[to] ?? 0) - 1;
  }
  const rows = runningSums(steps);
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

const hasExcessDice = onceEach(({ text, notes, night }: Entry) =>
  hasDicePastLimits([text, notes, night?.text, night?.notes].join('; ')),
);

/** Where the table is past the limits on weights and dice, each with the row to mend. */
export function excessesOf({ name, dice, entries }: Table): string[] {
  const [most, largest] = [MOST_DICE, LARGEST_DRAW].map((limit) => limit.toLocaleString('en'));
  const excesses = entries
    .filter(hasExcessDice)
    .map(
      (entry) =>
        `${name}: the dice in “${entry.name}” are too large. A roll has at most ${most} dice, of at most ${largest} sides.`,
    );
  if (dice || sum(entries.map(({ weight }) => weight)) <= LARGEST_DRAW) return excesses;
  const heaviest = entries.reduce((heavier, entry) => (entry.weight > heavier.weight ? entry : heavier));
  return [
    `${name}: the weights may add up to ${largest} at most. Make them smaller, starting with “${heaviest.name}”.`,
    ...excesses,
  ];
}
