import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Luck } from '../../../src/campaign/record';

export function seededLuck(seed = 1, prefix = 'id'): Luck {
  const generator = mersenne(seed);
  let ids = 0;
  return { chance: (sides) => uniformInt(generator, 1, sides), newId: () => `${prefix}${ids++}` };
}

/** Fair weather, passed checks and no encounters: d20s show 16, d6s and d4s 4. */
export function calmLuck(prefix = 'id'): Luck {
  return { ...seededLuck(1, prefix), chance: (sides) => (15 % sides) + 1 };
}
