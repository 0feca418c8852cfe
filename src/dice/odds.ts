import { setIfUndefined } from 'lib0/map';
import { type Dice, hitsIn, sum } from './dice';
import { type Formula, sidesOfEach } from './notation';

/** A table rolled on more would take too long to work out, and nobody prints one. */
const MOST_OUTCOMES = 10_000;

/** The chance of each total. */
export function oddsOf(formula: Formula): Map<number, number> {
  const { times, plus, digits } = formula;
  let odds = new Map([[0, 1]]);
  for (const sides of sidesOfEach(formula)) {
    const next = new Map<number, number>();
    for (const [total, chance] of odds) {
      for (let face = 1; face <= sides; face++) {
        const sum = total * (digits ? 10 : 1) + face;
        next.set(sum, (next.get(sum) ?? 0) + chance / sides);
      }
    }
    odds = next;
  }
  return new Map([...odds].map(([total, chance]) => [total * times + plus, chance]));
}

export function isTabular(formula: Formula): boolean {
  const dice = sidesOfEach(formula);
  return dice.length <= 20 && dice.every((sides) => sides <= (dice.length === 1 ? MOST_OUTCOMES : 100));
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

/** The mean of `outcome` over the faces of one die; for true and false, the chance of true. */
export function meanOver(sides: number, outcome: (face: number) => number | boolean): number {
  let total = 0;
  for (let face = 1; face <= sides; face++) total += Number(outcome(face));
  return total / sides;
}

/** A search over roles asks about the same few pools thousands of times. */
const knownHits = new Map<string, readonly number[]>();

/** The chance of each number of Hits on exploding dice, up to `most`, which stands for that many or more. */
export function oddsOfHits(dice: Dice, most: number): readonly number[] {
  const { count, sides } = dice;
  const hit = meanOver(sides, (face) => hitsIn(dice, [face]));
  return setIfUndefined(knownHits, `${count} ${sides} ${hit} ${most}`, () => workOutHits(dice, hit, most));
}

/** `hit` is the chance that a die scores at all. */
function workOutHits({ count, sides }: Dice, hit: number, most: number): number[] {
  // Past its first, each Hit of one die needs a top face before it.
  const atLeast = (hits: number): number => (hits === 0 ? 1 : hit / sides ** (hits - 1));
  let odds: number[] = Array.from({ length: most }, (_, hits) => Number(hits === 0));
  for (let die = 0; die < count; die++) {
    const before = odds;
    odds = before.map((_, hits) =>
      sum(
        before
          .slice(0, hits + 1)
          .map((chance, had) => chance * (atLeast(hits - had) - atLeast(hits - had + 1))),
      ),
    );
  }
  return [...odds, 1 - sum(odds)];
}

/** The chance of each number of passes, from none to all, among checks that do not depend on each other. */
export function oddsOfPasses(chances: readonly number[]): number[] {
  return chances.reduce(
    (odds, chance) =>
      [...odds, 0].map((each, passes) => each * (1 - chance) + (odds[passes - 1] ?? 0) * chance),
    [1],
  );
}
