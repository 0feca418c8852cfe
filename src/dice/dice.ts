/** Any number of dice that do not explode: added up, added up to roll low, or counted from some face up. */
export interface Plain {
  read: 'total' | 'under' | 'hits';
  from?: number;
  /** Only so many count. The best are the lowest for a roll that is to be under. */
  keep?: { which: 'best' | 'worst'; count: number };
}

/** How faces are read, where not as a total with bonuses: against a score, as Hits from some face up, or plainly. */
export type Scoring = 'under' | { hitsFrom: number } | Plain;

export interface Dice {
  count: number;
  sides: number;
  /** Dice that are read as Hits explode: each top face brings another die, listed after the others. */
  scoring?: Scoring;
}

/** Gives a whole number from 1 to `sides`: the only way chance enters the pure code. */
export type Chance = (sides: number) => number;

export const D20: Dice = { count: 1, sides: 20 };

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function throwDice(dice: Dice, chance: Chance): number[] {
  const faces: number[] = [];
  const explodesOn = explodes(dice) && dice.sides;
  for (let due = dice.count; faces.length < due;) {
    const face = chance(dice.sides);
    faces.push(face);
    if (face === explodesOn) due++;
  }
  return faces;
}

export function explodes({ scoring }: Pick<Dice, 'scoring'>): boolean {
  return typeof scoring === 'object' && 'hitsFrom' in scoring;
}

export function plainOf({ scoring }: Pick<Dice, 'scoring'>): Plain | undefined {
  return typeof scoring === 'object' && 'read' in scoring ? scoring : undefined;
}

export function facesDue(dice: Dice, faces: readonly number[]): number {
  return dice.count + (explodes(dice) ? favorsIn(dice, faces) : 0);
}

export function hitsIn({ scoring }: Pick<Dice, 'scoring'>, faces: readonly number[]): number {
  if (typeof scoring !== 'object' || !('hitsFrom' in scoring)) return 0;
  return faces.filter((face) => face >= scoring.hitsFrom).length;
}

export function favorsIn({ sides }: Pick<Dice, 'sides'>, faces: readonly number[]): number {
  return faces.filter((face) => face === sides).length;
}

/** The faces of the first `count` dice of a pool, with the dice that they exploded into. */
export function firstDice(dice: Dice, faces: readonly number[], count: number): number[] {
  const counts = faces.slice(0, dice.count).map((_, index) => index < count);
  for (const [index, face] of faces.entries()) if (face === dice.sides) counts.push(counts[index] ?? false);
  return faces.filter((_, index) => counts[index]);
}

export function diceName(dice: Dice): string {
  return `${dice.count === 1 ? '' : dice.count}d${dice.sides}`;
}

/** Why these faces cannot have come from these dice, or null if they can. */
export function refuseFaces(dice: Dice, faces: readonly number[]): string | null {
  if (explodes(dice) && faces.length !== facesDue(dice, faces)) {
    return `${diceName(dice)} needs ${dice.count} faces, and one more for each ${dice.sides}; you gave ${faces.length}. Or type “3 hits 1 favor”.`;
  }
  if (faces.length !== facesDue(dice, faces)) {
    const wanted = dice.count === 1 ? 'one number' : `${dice.count} numbers, one for each die`;
    return `${diceName(dice)} needs ${wanted}; you gave ${faces.length}.`;
  }
  const wrong = faces.find((face) => !Number.isInteger(face) || face < 1 || face > dice.sides);
  if (wrong === undefined) return null;
  return `A d${dice.sides} shows 1 to ${dice.sides}, so it cannot be ${wrong}. Type the face alone, without bonuses.`;
}
