import { diceOfFormula, type Formula, parseFormula } from '../../dice/notation';
import { sum } from '../../dice/dice';
import type { Figure } from './file';

/** Nothing in a game is larger, and sums of such numbers stay finite. */
const LARGEST = 1e9;
const LARGEST_DENOMINATOR = 1e6;

/**
 * The simple fraction that a sum or product stands for, so that three thirds make exactly one. It follows the
 * number's continued fraction, and gives back as it is a number that is no such fraction.
 */
export function exact(number: number): number {
  if (!(Math.abs(number) < LARGEST)) return Math.sign(number) * LARGEST || 0;
  if (Number.isInteger(number)) return number + 0;
  let [top, bottom, lastTop, lastBottom, rest] = [1, 0, 0, 1, number];
  while (bottom <= LARGEST_DENOMINATOR) {
    const whole = Math.floor(rest);
    [top, bottom, lastTop, lastBottom] = [whole * top + lastTop, whole * bottom + lastBottom, top, bottom];
    if (Math.abs(top / bottom - number) < 1e-13 * Math.max(1, Math.abs(number))) return top / bottom + 0;
    rest = 1 / (rest - whole);
  }
  return number;
}

export function clamp(number: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, number));
}

/** Dice in a figure. `sign` is −1 for "−1d6". */
export interface Rolled {
  formula: Formula;
  sign: number;
  mean: number;
}

function meanOf(formula: Formula): number {
  const faces = sum(diceOfFormula(formula).map(({ count, sides }) => (count * (sides + 1)) / 2));
  return (formula.digits ? faces * 5.5 : faces) * formula.times + formula.plus;
}

function parse(text: string): number | Rolled | null {
  const [, minus, rest = ''] = /^\s*(?:([-−–])|\+)?\s*(.*)$/s.exec(text) ?? [];
  const sign = minus ? -1 : 1;
  const [, top, bottom = 1] = /^(\d*\.?\d+)\s*(?:\/\s*(0*[1-9]\d*)\s*)?$/.exec(rest) ?? [];
  if (top !== undefined) return exact((sign * Number(top)) / Number(bottom));
  const formula = parseFormula(rest);
  // The minus is the dice's alone: −1d4 + 1 is one more than −1d4.
  const signed = formula && { ...formula, plus: sign * formula.plus + 0 };
  return signed && { formula: signed, sign, mean: sign * meanOf(signed) };
}

const parsed = new Map<string, number | Rolled | null>();

/** Null unless it is a number, a fraction or dice. */
export function figureOf(figure: Figure): number | Rolled | null {
  if (typeof figure === 'number') return exact(figure);
  if (!parsed.has(figure)) parsed.set(figure, parse(figure));
  return parsed.get(figure) ?? null;
}

/** With any dice at their mean. */
export function numberOf(figure: Figure): number {
  const read = figureOf(figure) ?? 0;
  return typeof read === 'number' ? read : read.mean;
}
