import type { Luck } from '../../../src/campaign/record/record';
import { seededChance } from '../../../src/dice/seeded';

export function seededLuck(seed = 1, prefix = 'id'): Luck {
  let ids = 0;
  return { chance: seededChance(seed), newId: () => `${prefix}${ids++}` };
}

/** Fair weather, passed checks and no encounters: d20s show 16, d6s and d4s 4. */
export function calmLuck(prefix = 'id'): Luck {
  return { ...seededLuck(1, prefix), chance: (sides) => (15 % sides) + 1 };
}
