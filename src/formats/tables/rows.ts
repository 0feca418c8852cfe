import { type Formula, formulaName } from '../../dice/notation';
import { isTabular, oddsOf } from '../../dice/odds';
import { Refusal } from '../../engine/refusal';
import { excessesOf, flawsOf, MOST_ROWS, weighed } from '../../world/table-odds';
import type { Entry, Table } from '../../world/tables';
import type { Reading } from '../format';
import { titleOf } from './prose';
import type { Range } from './ranges';

/** A row as a file gives it. */
export interface Row extends Pick<Entry, 'text' | 'notes' | 'night'> {
  /** Without one, it is named by the start of its text. */
  name?: string;
  range?: Range;
  weight?: number;
  /** The name of a table to roll on next. */
  link?: string;
}

export interface ReadTable {
  table: Table;
  warnings: string[];
}

/** A 0 that ends a rising table is the die's top face: 10 or 100. */
function withTopFace(rows: Row[]): Row[] {
  const [, highest] = endsOf(rows);
  const top = highest > 10 ? 100 : 10;
  return rows.map((row, index) => {
    const [min = 1, max = 1] = row.range ?? [];
    const before = rows[index - 1]?.range?.[1] ?? -1;
    return max === 0 && (min > 0 || (min === 0 && before > 0 && before >= highest))
      ? { ...row, range: [min || top, top] }
      : row;
  });
}

function numbersOf(rows: Row[]): number[] {
  return rows.flatMap(({ range = [] }) => range).filter(Number.isFinite);
}

function endsOf(rows: Row[]): Range {
  const sorted = numbersOf(rows).toSorted((a, b) => a - b);
  return [sorted[0] ?? 1, sorted.at(-1) ?? 1];
}

function guessDice(rows: Row[]): Formula {
  const [least, most] = endsOf(rows);
  const plain = { count: 1, sides: Math.max(1, most), times: 1, plus: 0 };
  if (least === 11 && most === 66 && numbersOf(rows).every((end) => /^[1-6]{2}$/.test(String(end))))
    return { ...plain, count: 2, sides: 6, digits: true };
  if (least > 1 && least <= 4 && [4, 6, 8, 10, 12].includes(most / least))
    return { ...plain, count: least, sides: most / least };
  if (least < 1) return { ...plain, sides: most - least + 1, plus: least - 1 };
  return { ...plain, sides: most > 90 && most < 100 ? 100 : plain.sides };
}

/** A d10 or a d100 is often read from 0. */
function countedFrom([least, most]: Range, dice: Formula): Formula {
  const plain = formulaName(dice) === `1d${dice.sides}`;
  return plain && least === 0 && most === dice.sides - 1 ? { ...dice, plus: -1 } : dice;
}

function totalsOf(dice: Formula | undefined): number[] {
  return dice && isTabular(dice) ? [...oddsOf(dice).keys()].toSorted((a, b) => a - b) : [];
}

function entryOf({ name, text, notes, night, weight = 1, link }: Row): Entry {
  return {
    name: name || titleOf(text) || link || 'Nothing',
    text,
    weight,
    ...(notes && { notes }),
    ...(night && { night }),
    ...(link && { table: link }),
  };
}

function onDice(name: string, rows: Row[], dice: Formula, warnings: string[] = []): ReadTable {
  const totals = totalsOf(dice);
  const [least, most] = totals.length > 0 ? [totals[0] ?? 1, totals.at(-1) ?? 1] : endsOf(rows);
  const entries = rows.map((row): Entry => {
    const [min = 0, max = 0] = row.range ?? [];
    return {
      ...entryOf(row),
      range: [min === -Infinity ? Math.min(least, max) : min, max === Infinity ? Math.max(most, min) : max],
    };
  });
  const table = weighed({ id: name, name, dice: formulaName(dice), entries });
  return { table, warnings: [...warnings, ...flawsOf(table)] };
}

function byRange(name: string, given: Row[], stated: Formula | undefined): ReadTable {
  const rows = withTopFace(given);
  if (stated) return onDice(name, rows, countedFrom(endsOf(rows), stated));
  const dice = guessDice(rows);
  const unsure = dice.count > 1 || dice.plus !== 0;
  return onDice(
    name,
    rows,
    dice,
    unsure ? [`${name}: no dice are named, so ${formulaName(dice)} was assumed`] : [],
  );
}

/** A row for each total of the dice, if there are as many; otherwise equal odds. */
function inOrder(name: string, given: Row[], stated: Formula | undefined): ReadTable {
  const totals = totalsOf(stated);
  const fits = totals.length === given.length;
  const rows = given.map((row, index): Row => {
    const total = (fits ? totals[index] : undefined) ?? index + 1;
    return { ...row, range: [total, total] };
  });
  if (stated && fits) return onDice(name, rows, stated);
  return onDice(
    name,
    rows,
    { count: 1, sides: rows.length, times: 1, plus: 0 },
    stated && [`${name}: it says ${formulaName(stated)} but has ${rows.length} rows, which get equal odds`],
  );
}

export function rowsToTable(name: string, rows: Row[], stated?: Formula): ReadTable {
  if (rows.length > MOST_ROWS)
    throw new Refusal(`${name} has ${rows.length} rows; a table holds at most ${MOST_ROWS}.`);
  const read = rows.some(({ weight }) => weight !== undefined)
    ? { table: { id: name, name, entries: rows.map(entryOf) }, warnings: [] }
    : (rows.some(({ range }) => range) ? byRange : inOrder)(name, rows, stated);
  const [excess] = excessesOf(read.table);
  if (excess) throw new Refusal(excess);
  return read;
}

/** The tables of one file, with a warning for each link that leads out of it. */
export function ofTables(read: ReadTable[]): Pick<Reading, 'tables' | 'warnings'> {
  if (read.length === 0) throw new Refusal('There is no table, map or stat block in this.');
  const tables = read.map(({ table }) => table);
  const ids = new Set(tables.map(({ id }) => id));
  const missing = tables.flatMap(({ name, entries }) =>
    entries.flatMap(({ table }) =>
      table && !ids.has(table) ? `${name}: a row rolls on “${table}”, which is not in this file` : [],
    ),
  );
  return { tables, warnings: [...read.flatMap(({ warnings }) => warnings), ...missing] };
}
