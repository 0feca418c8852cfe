import type { Procedure } from '../../engine/steps';
import { holdersOf, roleCheck } from './duties';
import type { Day } from './today';

/** P19, p19 */
export function bardBonus(level: number): number {
  return 2 + Math.max(0, Math.floor((level - 3) / 4));
}

export function performer(day: Day): Day['bard'] {
  const [bard] = holdersOf(day, 'perform');
  return bard && { id: bard.id, bonus: bardBonus(Number(bard.stats.level)) };
}

/** P18, P19: rolled first, because the other roles lean on it. */
export function* inspire(day: Day): Procedure {
  if ((yield* roleCheck(day, 'perform'))?.passed) day.bard = performer(day);
  day.inspired = !!(yield* roleCheck(day, 'rally'))?.passed;
}
