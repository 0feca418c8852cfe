import { type Formula, formulaTotal, sidesOfEach, splitOnDice } from './notation';

function rangeOf(formula: Formula): string {
  const sides = sidesOfEach(formula);
  const ones = sides.map(() => 1);
  return `${formulaTotal(formula, ones)} to ${formulaTotal(formula, sides)}`;
}

/** "2 to 12 goats" for "2d6 goats": true whatever a scene has rolled, or will. Damage stays as dice. */
export function withRanges(text: string): string {
  return splitOnDice(text, true)
    .map((part) => (typeof part === 'string' ? part : rangeOf(part)))
    .join('');
}
