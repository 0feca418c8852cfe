import { sum } from '../../dice/dice';
import { adjust, type Procedure } from '../../engine';
import { passers } from '../../engine/mechanics';
import { makeRolls, type Roll } from './checks';
import { ableHeroes } from './conditions';
import { isAfloat } from './duties';
import { spendFavors } from './favors';
import { MOVING_TURNS } from './fields';
import { tell } from './sentences';
import { rowOf } from './terrain';
import { dutiesOf, type Here, holders, type March } from './today';

/** H48 */
export function turnsOnOneRoll({
  settings,
  orders,
  journey,
}: Pick<March, 'settings' | 'orders' | 'journey'>): number {
  return settings.fastTravel && orders.activity === 'march'
    ? Math.max(1, MOVING_TURNS - (journey.part ?? 0))
    : 1;
}

export function crewOf(march: March, here: Here): Roll[] {
  return dutiesOf(march, here, 'crew').slice(0, march.orders.mostCrew);
}

/** H32, H44, h27 */
export function craftSpeed({ orders }: March, crew: number, passes: number): number {
  const effort = passes > crew / 2 ? 1 : crew > 0 && passes === 0 ? -1 : 0;
  const speed = crew < orders.leastCrew ? Math.floor(orders.craftSpeed / 2) : orders.craftSpeed;
  return Math.max(0, speed + effort);
}

function* workCraft(march: March, here: Here): Procedure<number> {
  const crew = yield* makeRolls(march, crewOf(march, here));
  return craftSpeed(march, crew.length, passers(crew).length);
}

/** H37, h19 */
export function landSpeed(march: March): number {
  const scouts = holders(march, 'scout');
  if (march.orders.travel === 'mount') return march.orders.mountSpeed - Math.min(1, scouts.length);
  const speeds = ableHeroes(march).map((hero) => hero.stats.speed - (scouts.includes(hero) ? 1 : 0));
  return speeds.length > 0 ? Math.min(...speeds) : 0;
}

/** H33: a path needs no clearing. */
export function clearersOf(march: March, here: Here): Roll[] {
  return here.going === here.terrain ? dutiesOf(march, here, 'mountaineer', 'trailblazer') : [];
}

/** H43: on a road or downstream the way guides the party, and only the Leader's roll counts. */
export function travelRollsOf(march: March, here: Here, cleared: boolean): Roll[] {
  const listed = rowOf(march, here.going, here.ground).difficulty;
  const target = listed === null ? null : Math.max(0, listed - (cleared ? 1 : 0));
  const roles = target === null ? ['leader'] : ['leader', 'guide', 'navigator'];
  return dutiesOf(march, here, ...roles).map((duty) => ({ ...duty, target }));
}

/** Without those whose work the way itself does, or for whom the craft has no room. */
export function dutiesThatCount(march: March, here: Here): Roll[] {
  const others = dutiesOf(march, here).filter(({ group }) => !['travel', 'clear', 'crew'].includes(group));
  return [
    ...travelRollsOf(march, here, false),
    ...clearersOf(march, here),
    ...crewOf(march, here),
    ...others,
  ];
}

/** H41, h8: what the best margin adds to the party's speed. */
export function progressFrom(march: March, here: Here, best: number): number {
  if (rowOf(march, here.going, here.ground).difficulty === null)
    return Math.max(0, best - march.settings.roadThreshold);
  return best * (best < 0 ? 2 : 1);
}

/** H39, H33, h4. Gives one turn's progress, which may be below zero. */
export function* rollTravel(march: March, here: Here, turns: number): Procedure<number> {
  const cleared = passers(yield* makeRolls(march, clearersOf(march, here)));
  march.roped = holders(march, 'mountaineer').some((hero) => cleared.includes(hero));
  march.cutting = holders(march, 'trailblazer').some((hero) => cleared.includes(hero));
  const speed = isAfloat(march) ? yield* workCraft(march, here) : landSpeed(march);
  const rolls = yield* makeRolls(march, travelRollsOf(march, here, cleared.length > 0));
  const [best] = rolls.toSorted((a, b) => b.margin - a.margin);
  if (!best) return 0;
  const change = progressFrom(march, here, best.margin);
  if (-best.margin >= march.numbers.thresholds.badMiss.value) march.omen = { kind: 'badMiss' };
  const { supplies } = march.journey;
  adjust(supplies, 'favors', sum(rolls.map(({ favors }) => favors)));
  const spent = yield* spendFavors(march, here, speed + change, turns);
  const [difficulty, threshold] = [best.attempt.target, march.settings.roadThreshold];
  yield tell('progress', {
    who: best.character,
    hits: best.total,
    difficulty,
    threshold,
    speed,
    change,
    spent,
    turns,
  });
  if (spent > 0 || supplies.favors) yield tell('favors', { spent, kept: supplies.favors ?? 0 });
  return speed + change + spent;
}
