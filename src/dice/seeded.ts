import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Chance } from './dice';

export function seededChance(seed: number): Chance {
  const generator = mersenne(seed);
  return (sides) => uniformInt(generator, 1, sides);
}
