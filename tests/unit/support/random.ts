import type { Random } from '../../../src/campaign/record/record';
import { seededChance } from '../../../src/dice/seeded';

export function seededRandom(seed = 1, prefix = 'id'): Random {
  let ids = 0;
  return { chance: seededChance(seed), newId: () => `${prefix}${ids++}` };
}

/** Fair weather, passed checks and no encounters: d20s show 16, d6s and d4s 4. */
export function calmRandom(prefix = 'id'): Random {
  return { ...seededRandom(1, prefix), chance: (sides) => (15 % sides) + 1 };
}
