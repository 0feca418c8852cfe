import { meanOver } from '../../dice/odds';
import { carried } from '../../engine/mechanics';
import type { Traveller } from './fields';
import { MILES_PER_HEX } from './numbers';
import { type Day, isWalking, PACE_STEPS, weatherOf } from './today';

/** What the d4 is for at some pace: the least face that is good, and the hexes that each result adds. */
export interface PaceDie {
  needs: number;
  good: number;
  bad: number;
}

/** P11, P12, P18, p14. `pace` counts steps from normal. */
export function paceDie({ numbers }: Day, pace: number, inspired: boolean): PaceDie {
  if (pace < 0) return { needs: numbers.paces.slow.needs, good: 0, bad: -1 };
  const { needs } = numbers.paces[pace > 0 ? 'fast' : 'normal'];
  return {
    needs: pace > 0 && inspired ? Math.min(needs, numbers.targets.inspired.amount) : needs,
    good: 1,
    bad: 0,
  };
}

export function hexesOn({ needs, good, bad }: PaceDie, face: number): number {
  return face >= needs ? good : bad;
}

/** The chance of at least `extra` hexes more than at a normal pace, if nothing slows the day. */
export function chanceOfGround(day: Day, inspired: boolean, extra: number): number {
  if (isStormbound(day)) return 0;
  const pace = PACE_STEPS[day.orders.pace];
  return meanOver(4, (face) => (pace === 0 ? 0 : hexesOn(paceDie(day, pace, inspired), face)) >= extra);
}

/** p13: those whose exhaustion halves the day. */
export function stragglers(day: Day): Traveller[] {
  return day.exhausted.filter(
    ({ kind }) => isWalking(day) || (day.orders.travel === 'mount' && kind === 'mount'),
  );
}

/** p12 */
export function isStormbound(day: Day): boolean {
  return day.orders.travel === 'boat' && weatherOf(day) === 'extreme';
}

/** P10, P32, p13, p16, p50 */
export function milesFor(day: Day, extraHexes: number): number {
  const hexes =
    day.numbers.travel[day.orders.travel].hexes + extraHexes / (day.settings.distance === 'miles' ? 2 : 1);
  return (
    (hexes * MILES_PER_HEX) /
    (stragglers(day).length > 0 ? 2 : 1) /
    (carried(day, day.orders).length > 0 ? 2 : 1)
  );
}
