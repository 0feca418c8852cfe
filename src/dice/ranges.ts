import { diceOfFormula, type Formula, formulaTotal, splitOnDice } from './notation';

function rangeOf(formula: Formula): string {
  const sides = diceOfFormula(formula).flatMap(({ count, sides: each }) => Array<number>(count).fill(each));
  return `${formulaTotal(
    formula,
    sides.map(() => 1),
  )} to ${formulaTotal(formula, sides)}`;
}

/** "2 to 12 goats" for "2d6 goats": true whatever a scene has rolled, or will. Damage stays as dice. */
export function withRanges(text: string): string {
  return splitOnDice(text, true)
    .map((part) => (typeof part === 'string' ? part : rangeOf(part)))
    .join('');
}
