import type { Formula } from './notation';

/** A table rolled on more would take too long to work out, and nobody prints one. */
export const MOST_OUTCOMES = 10_000;

/** The chance of each total. */
export function oddsOf({ count, sides, times, plus, digits }: Formula): Map<number, number> {
  let odds = new Map([[0, 1]]);
  for (let die = 0; die < count; die++) {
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

export function isTabular({ count, sides }: Formula): boolean {
  return count <= 20 && count * sides <= MOST_OUTCOMES && (count === 1 || sides <= 100);
}
