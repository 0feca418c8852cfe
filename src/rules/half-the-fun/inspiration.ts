import type { Procedure } from '../../engine/steps';
import { startsOnPath } from './navigation';
import { holdersOf, roleCheck } from './roles';
import { navigationDc } from './terrain';
import type { Day } from './today';

/** P19, p19 */
export function bardBonus(level: number): number {
  return 2 + Math.max(0, Math.floor((level - 3) / 4));
}

/** P18, P19: rolled first, because the other roles lean on it. */
export function* inspire(day: Day): Procedure {
  const dc = (yield* startsOnPath(day)) ? 10 : navigationDc(day.start.place, day); // p18
  const [bard] = holdersOf(day, 'perform');
  const performance = yield* roleCheck(day, 'perform', dc);
  if (bard && performance?.passed) day.bard = { id: bard.id, bonus: bardBonus(Number(bard.stats.level)) };
  day.inspired = !!(yield* roleCheck(day, 'rally', dc))?.passed;
}
