import { type Formula, formulaName, splitOnDice } from '../../dice/notation';
import { oddsOf } from '../../dice/odds';
import { Refusal } from '../../engine/refusal';
import { flawsOf, MOST_ROWS, weighed } from '../../world/table-odds';
import type { Entry, Table } from '../../world/tables';

/** An open end is infinite until the dice are known. */
export type Range = [number, number];

export interface Row {
  text: string;
  range?: Range;
  weight?: number;
  /** The name of a table to roll on next. */
  link?: string;
}

export interface ReadTable {
  table: Table;
  warnings: string[];
}

const NUMBER = String.raw`[-−–]?\d{1,5}`;
export const RANGE = String.raw`(?:(?:<=?|≤|>=?|≥)\s*${NUMBER}|${NUMBER}(?:\s*(?:[-−–—‒‑]|to|\.\.)\s*${NUMBER}|\+|\s+or\s+(?:less|lower|fewer|more|higher))?)`;
const WHOLE = new RegExp(`^${RANGE}$`, 'i');
const PARTS = new RegExp(
  String.raw`^([<>≤≥]=?)?\s*(${NUMBER})(?:\s*(?:[-−–—‒‑]|to|\.\.)\s*(${NUMBER}))?`,
  'i',
);

export const isDash = (cell: string): boolean => /^[-−–—]+$/.test(cell);

/** "00" is 100; a lone "0" is settled later, by its place in the table. */
export function parseRange(typed: string): Range | null {
  const cell = typed.trim().replace(/[.):%]$/, '');
  if (!WHOLE.test(cell)) return null;
  const read = (digits: string): number =>
    /^00+$/.test(digits) ? 10 ** digits.length : Number(digits.replace(/[−–]/, '-'));
  const [, bound = '', first = '', second] = PARTS.exec(cell) ?? [];
  if (second !== undefined) return [/^0+$/.test(first) ? 0 : read(first), read(second)];
  const strict = Number(bound === '<' || bound === '>');
  if (/[<≤]|less|lower|fewer/i.test(cell)) return [-Infinity, read(first) - strict];
  return /[>≥+]|more|higher/i.test(cell) ? [read(first) + strict, Infinity] : [read(first), read(first)];
}

export function diceIn(text: string): Formula | undefined {
  return splitOnDice(text).find((part) => typeof part === 'object');
}

/** A 0 that ends a rising table is the die's top face: 10 or 100. */
function withTopFace(rows: Row[]): Row[] {
  const highest = Math.max(...rows.flatMap(({ range = [] }) => range).filter(Number.isFinite));
  const top = highest > 10 ? 100 : 10;
  return rows.map((row, index) => {
    const [min = 1, max = 1] = row.range ?? [];
    const before = rows[index - 1]?.range?.[1] ?? -1;
    return max === 0 && (min > 0 || (min === 0 && before > 0 && before >= highest))
      ? { ...row, range: [min || top, top] }
      : row;
  });
}

function guessDice(ranges: Range[]): Formula {
  const ends = ranges.flat().filter(Number.isFinite);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const plain = { count: 1, sides: Math.max(1, most), times: 1, plus: 0 };
  if (least === 11 && most === 66 && ends.every((end) => /^[1-6]{2}$/.test(String(end))))
    return { ...plain, count: 2, sides: 6, digits: true };
  if (least > 1 && least <= 4 && [4, 6, 8, 10, 12].includes(most / least))
    return { ...plain, count: least, sides: most / least };
  if (least < 1) return { ...plain, sides: most - least + 1, plus: least - 1 };
  return { ...plain, sides: most > 90 && most < 100 ? 100 : plain.sides };
}

const LONGEST_TITLE = 40;

function titleOf(text: string): string {
  const [clause = text] = text.split(/[.:;!?](?:\s|$)| — /);
  return clause.length <= LONGEST_TITLE ? clause : `${clause.slice(0, LONGEST_TITLE).replace(/\s\S*$/, '')}…`;
}

/** Rows without numbers get equal odds. */
export function rowsToTable(name: string, given: Row[], stated?: Formula): ReadTable {
  if (given.length > MOST_ROWS)
    throw new Refusal(`${name} has ${given.length} rows; a table holds at most ${MOST_ROWS}.`);
  const entryOf = ({ text, weight = 1, link }: Row): Entry => ({
    name: titleOf(text) || 'Nothing',
    text,
    weight,
    ...(link && { table: link }),
  });
  if (given.some(({ weight }) => weight !== undefined))
    return { table: { id: name, name, entries: given.map(entryOf) }, warnings: [] };
  const numbered = given.some(({ range }) => range);
  const rows = numbered
    ? withTopFace(given)
    : given.map((row, index): Row => ({ ...row, range: [index + 1, index + 1] }));
  const ranges = rows.flatMap(({ range }) => (range ? [range] : []));
  const formula = (numbered && stated) || guessDice(ranges);
  const totals =
    formula.count * formula.sides <= MOST_ROWS && formula.count <= 20 ? [...oddsOf(formula).keys()] : [];
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const entries = rows.map((row): Entry => {
    const [min = 0, max = 0] = row.range ?? [];
    return {
      ...entryOf(row),
      range: [min === -Infinity ? Math.min(least, max) : min, max === Infinity ? Math.max(most, min) : max],
    };
  });
  const table = weighed({ id: name, name, dice: formulaName(formula), entries });
  const guessed =
    numbered && !stated && (formula.count > 1 || formula.plus !== 0)
      ? [`${name}: no dice are named, so ${table.dice} was assumed`]
      : [];
  const miscounted =
    !numbered && stated && stated.count * stated.sides !== rows.length
      ? [`${name}: it says ${formulaName(stated)} but has ${rows.length} rows, which get equal odds`]
      : [];
  return { table, warnings: [...guessed, ...miscounted, ...flawsOf(table)] };
}
