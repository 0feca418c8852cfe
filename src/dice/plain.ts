import { type Plain, sum } from './dice';
import { facesOf } from './odds';

// Dice that do not explode: which of them count, what they come to, and the exact odds of that.

/** Those that count, from the best down or from the worst up. */
function inKeepingOrder({ read, keep }: Plain, faces: readonly number[]): number[] {
  const isLowFirst = (read === 'under') !== (keep?.which === 'worst');
  return faces.toSorted((a, b) => (isLowFirst ? a - b : b - a));
}

function keptFaces(plain: Plain, faces: readonly number[]): readonly number[] {
  return plain.keep ? inKeepingOrder(plain, faces).slice(0, plain.keep.count) : faces;
}

function worthOf({ read, from = 1 }: Plain, face: number): number {
  return read === 'hits' ? Number(face >= from) : face;
}

/** What some dice show, before any modifier. */
export interface Shown {
  /** The sum of those that count, or their hits. */
  value: number;
  /** Given if all that count show this face. */
  natural?: number;
}

export function shownBy(plain: Plain, faces: readonly number[]): Shown {
  const kept = keptFaces(plain, faces);
  const value = sum(kept.map((face) => worthOf(plain, face)));
  return kept.every((face) => face === kept[0]) ? { value, natural: kept[0] } : { value };
}

function combinations(of: number, taken: number): number {
  let ways = 1;
  for (let index = 1; index <= taken; index++) ways = (ways * (of - taken + index)) / index;
  return ways;
}

export type ShownOdds = readonly (Shown & { chance: number })[];

/** Deals out the dice face by face, in the order in which they are kept, so the first to be dealt are those that count. */
function workOut(plain: Plain, count: number, sides: number): ShownOdds {
  const kept = Math.min(count, plain.keep?.count ?? count);
  const faces = inKeepingOrder(plain, facesOf(sides));
  const blank = (): number[][] => Array.from({ length: count + 1 }, () => []);
  const naturals: Required<ShownOdds[number]>[] = [];
  /** By the dice dealt so far, and then by their value. */
  let dealt = blank().with(0, [1]);
  for (const [place, face] of faces.entries()) {
    const [next, worth, later] = [blank(), worthOf(plain, face), (sides - place - 1) / sides];
    let alike = 0;
    for (const [before, chances] of dealt.entries())
      for (let more = 0; before + more <= count; more++) {
        const ways = combinations(count - before, more) / sides ** more;
        const [gain, into] = [worth * Math.min(more, Math.max(0, kept - before)), next[before + more] ?? []];
        if (before === 0 && more >= kept) alike += ways * later ** (count - more);
        else chances.forEach((chance, had) => (into[had + gain] = (into[had + gain] ?? 0) + chance * ways));
      }
    naturals.push({ value: worth * kept, natural: face, chance: alike });
    dealt = next;
  }
  return [...naturals, ...(dealt[count] ?? []).flatMap((chance, value) => ({ value, chance }))];
}

const known = new Map<string, ShownOdds>();

export function oddsOfShown(plain: Plain, count: number, sides: number): ShownOdds {
  const key = JSON.stringify([plain, count, sides]);
  const odds = known.get(key) ?? workOut(plain, count, sides);
  known.set(key, odds);
  return odds;
}
