import { type Formula, splitOnDice } from '../../dice/notation';

/** An open end is infinite until the dice are known. */
export type Range = [number, number];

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
