import { type Dice, sum } from './dice';

/** Dice with their arithmetic: 2d6×10, 1d4 − 1. */
export interface Formula extends Dice {
  times: number;
  plus: number;
  /** d66: the faces are tens and units. */
  digits?: true;
}

const MOST_DICE = 1000;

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

/** Splits prose into its plain stretches and the formulas between them. */
export function splitOnDice(text: string): (string | Formula)[] {
  // Most text has no dice, and this is far quicker than the full pattern.
  if (!/d[\d%]/i.test(text)) return text ? [text] : [];
  const parts: (string | Formula)[] = [];
  let from = 0;
  for (const match of text.matchAll(FORMULA)) {
    const formula = matchToFormula(match);
    if (formula.count < 1 || formula.count > MOST_DICE || formula.sides < 1) continue;
    parts.push(text.slice(from, match.index), formula);
    from = match.index + match[0].length;
  }
  return [...parts, text.slice(from)].filter((part) => part !== '');
}

export function formulaTotal(formula: Formula, faces: readonly number[]): number {
  return (formula.digits ? Number(faces.join('')) : sum(faces)) * formula.times + formula.plus;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function formulaName({ count, sides, times, plus, digits }: Formula): string {
  return `${digits ? 'd66' : `${count}d${sides}`}${times === 1 ? '' : `×${times}`}${plus === 0 ? '' : signed(plus)}`;
}

/** Null unless the whole text is one formula. */
export function parseFormula(text: string): Formula | null {
  const [first, ...rest] = splitOnDice(text.trim());
  return typeof first === 'object' && rest.length === 0 ? first : null;
}
