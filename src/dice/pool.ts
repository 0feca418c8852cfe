import { type Chance, type Dice, explodes, favorsIn, firstDice, refuseFaces, throwDice } from './dice';

// A modifier can change how many dice a check has after they were thrown. Those that were thrown stand.

/** How many dice were thrown to begin with, before any exploded. */
function poolSize(dice: Dice, faces: readonly number[]): number {
  return faces.length - (explodes(dice) ? favorsIn(dice, faces) : 0);
}

/** Whether some number of such dice could show these faces. */
export function couldShow(dice: Dice, faces: readonly number[]): boolean {
  const count = poolSize(dice, faces);
  return count > 0 && !refuseFaces({ ...dice, count }, faces);
}

/** The faces, first those thrown, then those that they exploded into, and so on. */
function rounds(dice: Dice, faces: readonly number[]): number[][] {
  const all: number[][] = [];
  for (let [from, count] = [0, poolSize(dice, faces)]; count > 0;) {
    const round = faces.slice(from, from + count);
    all.push(round);
    [from, count] = [from + count, explodes(dice) ? favorsIn(dice, round) : 0];
  }
  return all;
}

export function isShort(dice: Dice, faces: readonly number[]): boolean {
  return poolSize(dice, faces) < dice.count;
}

/** With as many more dice thrown as the pool lacks. */
export function toppedUp(dice: Dice, faces: readonly number[], chance: Chance): number[] {
  const added = throwDice({ ...dice, count: dice.count - poolSize(dice, faces) }, chance);
  const [old, fresh] = [rounds(dice, faces), rounds(dice, added)];
  return Array.from({ length: Math.max(old.length, fresh.length) }, (_, round) => [
    ...(old[round] ?? []),
    ...(fresh[round] ?? []),
  ]).flat();
}

/** Without the last dice, if there are more than the pool has. */
export function cutDown(dice: Dice, faces: number[]): number[] {
  const count = poolSize(dice, faces);
  if (count <= dice.count) return faces;
  return explodes(dice) ? firstDice({ ...dice, count }, faces, dice.count) : faces.slice(0, dice.count);
}
