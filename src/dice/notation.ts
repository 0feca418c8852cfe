import { isDamage } from './damage';
import { type Dice, sum } from './dice';

/** Dice with their arithmetic: 2d6×10, 1d4 − 1. */
export interface Formula extends Dice {
  times: number;
  plus: number;
  /** d66: the faces are tens and units. */
  digits?: true;
  /** Dice of other sizes that are added: the d12 of d8+d12. Only `parseFormula` gives these. */
  added?: Dice[];
}

export const MOST_DICE = 1000;
/** The most that a die may have of sides, and a table of weight. */
export const LARGEST_DRAW = 1e9;

// The look-ahead keeps "1d4 + 2d6" from being read as "1d4 + 2".
const FORMULA = /(?<![\p{L}\d])(\d*)d(\d+|%)(?:\s*[×x*]\s*(\d+))?(?:\s*([+−–-])\s*(\d+))?(?![\p{L}\d])/giu;

function matchToFormula([, count, sides, times, sign, plus]: RegExpExecArray): Formula {
  const digits = sides === '66' && Number(count || 1) === 1;
  return {
    count: Number(count || 1),
    sides: sides === '%' || sides === '00' ? 100 : Number(sides),
    times: Number(times ?? 1),
    plus: plus === undefined ? 0 : Number(plus) * (sign === '+' ? 1 : -1) + 0,
    ...(digits && { count: 2, sides: 6, digits }),
  };
}

function isPastLimits({ count, sides }: Dice): boolean {
  return count > MOST_DICE || sides > LARGEST_DRAW;
}

/** Whether the text has dice that are too many or too large to roll. */
export function hasDicePastLimits(text: string): boolean {
  return /\d{4}/.test(text) && [...text.matchAll(FORMULA)].map(matchToFormula).some(isPastLimits);
}

/** How many characters on each side of some dice say what they are for. */
const CONTEXT = 80;

/** Splits prose into its plain stretches and the formulas between them. With `butDamage`, damage dice stay prose. */
export function splitOnDice(text: string, butDamage = false): (string | Formula)[] {
  // Most text has no dice, and this is far quicker than the full pattern.
  if (!/d[\d%]/i.test(text)) return text ? [text] : [];
  const parts: (string | Formula)[] = [];
  let from = 0;
  for (const match of text.matchAll(FORMULA)) {
    const formula = matchToFormula(match);
    if (formula.count < 1 || formula.sides < 1 || isPastLimits(formula)) continue;
    const [start, end] = [match.index, match.index + match[0].length];
    if (
      butDamage &&
      isDamage(text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT))
    )
      continue;
    parts.push(text.slice(from, start), formula);
    from = end;
  }
  return [...parts, text.slice(from)].filter((part) => part !== '');
}

export function formulaTotal(formula: Formula, faces: readonly number[]): number {
  return (formula.digits ? Number(faces.join('')) : sum(faces)) * formula.times + formula.plus;
}

/** With a true minus sign, and no plus. */
export function numeral(amount: number): string {
  return amount < 0 ? `−${-amount}` : String(amount);
}

export function signed(amount: number): string {
  return amount < 0 ? numeral(amount) : `+${amount}`;
}

/** Each size of die in it. */
export function diceOfFormula({ count, sides, added = [] }: Formula): Dice[] {
  return [{ count, sides }, ...added];
}

export function formulaName(formula: Formula): string {
  const { times, plus, digits } = formula;
  const dice = diceOfFormula(formula).map(({ count, sides }) => `${count}d${sides}`);
  return `${digits ? 'd66' : dice.join('+')}${times === 1 ? '' : `×${times}`}${plus === 0 ? '' : signed(plus)}`;
}

function sumOf(terms: Formula[]): Formula | null {
  const counts = new Map<number, number>();
  for (const { count, sides } of terms) counts.set(sides, (counts.get(sides) ?? 0) + count);
  const [first, ...added] = [...counts].map(([sides, count]) => ({ count, sides }));
  if (!first || sum([...counts.values()]) > MOST_DICE) return null;
  if (terms.some(({ times, digits }) => times !== 1 || digits)) return null;
  return { ...first, times: 1, plus: sum(terms.map(({ plus }) => plus)), ...(added.length > 0 && { added }) };
}

/** Null unless the whole text is one formula, or a sum such as d8+d12. */
export function parseFormula(text: string): Formula | null {
  const parts = splitOnDice(text.trim());
  const terms = parts.filter((part) => typeof part === 'object');
  const joints = parts.filter((part) => typeof part === 'string');
  if (joints.length !== terms.length - 1 || joints.some((joint) => joint.trim() !== '+')) return null;
  return terms.length === 1 ? (terms[0] ?? null) : sumOf(terms);
}

/** One number for each die: 6, 6 and 8 for 2d6+d8. */
export function sidesOfEach(formula: Formula): number[] {
  return diceOfFormula(formula).flatMap(({ count, sides }) => Array<number>(count).fill(sides));
}
