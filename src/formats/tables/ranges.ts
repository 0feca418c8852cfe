import { type Formula, parseFormula, splitOnDice } from '../../dice/notation';

/** An open end is infinite until the dice are known. */
export type Range = [number, number];

const NUMBER = String.raw`[-−–]?\d{1,5}`;
export const RANGE = String.raw`(?:(?:<=?|≤|>=?|≥)\s*${NUMBER}|${NUMBER}(?:\s*(?:[-−–—‒‑]|to|\.\.)\s*${NUMBER}|\+|\s+or\s+(?:less|lower|fewer|more|higher))?)`;
const WHOLE = new RegExp(`^${RANGE}$`, 'i');
const PARTS = new RegExp(
  String.raw`^([<>≤≥]=?)?\s*(${NUMBER})(?:\s*(?:[-−–—‒‑]|to|\.\.)\s*(${NUMBER}))?`,
  'i',
);

const SUM = /\b\d{0,2}d\d{1,3}(?: ?\+ ?\d{0,2}d\d{1,3}){1,5}(?: ?[+−-] ?\d{1,3}\b)?/i;
const NEIGHBOURS = /^\d{1,3}(?: ?(?:[,/&]|or) ?\d{1,3}){1,9}$/;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const A_DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-./ ]${MONTH}[a-z]*|${MONTH}[-./ ]\d{1,2}|\d{1,2}[/.]\d{1,2}[/.]\d{4}|\d{4}-\d\d-\d\d)$`,
  'i',
);

/** What a spreadsheet makes of "1-2". */
export const isDate = (cell: string): boolean => A_DATE.test(cell);

export const isDash = (cell: string): boolean => /^[-−–—]+$/.test(cell);

/** "00" is 100; a lone "0" is settled later, by its place in the table. */
export function parseRange(typed: string): Range | null {
  if (typed.length > 40) return null;
  const cell = typed
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .trim()
    .replace(/^'|(?:[.):%*†]|\.0+)$/g, '');
  if (NEIGHBOURS.test(cell)) {
    const [first = 0, ...rest] = cell.split(/\D+/).map(Number);
    return rest.every((next, index) => next === first + index + 1) ? [first, first + rest.length] : null;
  }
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
  const [added = ''] = SUM.exec(text) ?? [];
  return parseFormula(added) ?? splitOnDice(text).find((part) => typeof part === 'object');
}

export function isSpan([min, max]: Range): boolean {
  return min !== max;
}

/** Whether `next` starts where `last` ends. On a d66, 21 follows 16. */
export function follows([, end]: Range, [start]: Range): boolean {
  return start === end + 1 || (end > 10 && end < 60 && end % 10 === 6 && start === end + 5);
}

/** Whether these could be one die's ranges: in some order, most of them meet. */
export function isRun(ranges: Range[]): boolean {
  const sorted = ranges.toSorted(([a], [b]) => Number(a > b) - Number(a < b));
  const [first] = sorted;
  if (!first) return false;
  const steps = sorted.slice(1).map((next, index) => [sorted[index] ?? first, next] as const);
  const apart = steps.filter(([last, next]) => next[0] >= last[1] && next[1] > last[1]).length;
  if (ranges.filter(isSpan).length * 2 >= ranges.length) return apart * 2 >= steps.length;
  const meeting = steps.filter(([last, next]) => follows(last, next)).length;
  return (
    (first[0] <= 4 || first[0] === 11) &&
    meeting > 0 &&
    apart >= steps.length * 0.75 &&
    meeting * 2 >= steps.length
  );
}
