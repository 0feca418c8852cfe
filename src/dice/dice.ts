export interface Dice {
  count: number;
  sides: number;
}

/** Gives a whole number from 1 to `sides`: the only way chance enters the pure code. */
export type Chance = (sides: number) => number;

export const D20: Dice = { count: 1, sides: 20 };

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function throwDice(dice: Dice, chance: Chance): number[] {
  return Array.from({ length: dice.count }, () => chance(dice.sides));
}

export function diceName(dice: Dice): string {
  return `${dice.count === 1 ? '' : dice.count}d${dice.sides}`;
}

/** Why these faces cannot have come from these dice, or null if they can. */
export function refuseFaces(dice: Dice, faces: readonly number[]): string | null {
  if (faces.length !== dice.count) {
    const wanted = dice.count === 1 ? 'one number' : `${dice.count} numbers, one for each die`;
    return `${diceName(dice)} needs ${wanted}; you gave ${faces.length}.`;
  }
  const wrong = faces.find((face) => !Number.isInteger(face) || face < 1 || face > dice.sides);
  if (wrong === undefined) return null;
  return `A d${dice.sides} shows 1 to ${dice.sides}, so it cannot be ${wrong}. Type the face alone, without bonuses.`;
}

/** Reads the faces of real dice as a person types them: "14", "3 5 1" or "3, 5, 1". */
export function parseFaces(dice: Dice, typed: string): { faces: number[] } | { refusal: string } {
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  const odd = words.find((word) => !/^-?\d+$/.test(word));
  if (odd !== undefined)
    return { refusal: `“${odd}” is not a whole number. Type the face that the die shows.` };
  const faces = words.map(Number);
  const refusal = refuseFaces(dice, faces);
  return refusal ? { refusal } : { faces };
}
