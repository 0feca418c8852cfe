import { count } from '../../engine/turn';
import { type Procedure, secretNote } from '../../engine/steps';
import { findWay, intendedSteps, loseWay, recall } from '../../engine/whereabouts';
import { type Direction, hexToKey } from '../../hex/hex';
import { guidingPath } from '../../world/land';
import { roleCheck } from './duties';
import { playScene } from './scenes';
import type { Day } from './today';

export function* plannedSteps(day: Day): Procedure<Direction[]> {
  if (day.orders.activity !== 'travel') return [];
  return yield* intendedSteps(day, { course: day.course, values: day.orders });
}

/** P3, p43: the true hex decides. */
export function* startsOnPath(day: Day): Procedure<boolean> {
  const [first] = yield* plannedSteps(day);
  return first !== undefined && !!guidingPath(day.start.place, first);
}

/** P14: the Navigator's one secret check, read the first time the day needs it. */
export function* holdCourse(day: Day): Procedure<boolean> {
  if (day.onCourse !== undefined) return day.onCourse;
  const check = yield* roleCheck(day, 'navigate');
  day.onCourse = !!check?.passed; // p29: no Navigator, no pass
  if (!day.onCourse) {
    count(day, 'lost');
    const cause = check ? `${check.who} has lost the way` : 'Nobody is navigating';
    yield* secretNote(
      'travel',
      day.journey.lost ? 'The party is still lost.' : `${cause}: the party is lost.`,
    );
    loseWay(day);
  }
  return day.onCourse;
}

/** Puts a lost party right, and its map with it. */
export function* regainBearings(day: Day): Procedure<string | null> {
  const told = yield* findWay(day);
  day.start = { ...day.start, drawn: day.start.place.learnt ?? (yield* recall(day)) ?? day.start.drawn };
  return told;
}

/** P14, p26: the die counts if the party is already lost, or leaves by no path. */
export function* navigate(day: Day): Procedure {
  const needed = day.journey.lost || (day.orders.activity === 'travel' && !day.onPath);
  if (!needed || !(yield* holdCourse(day))) return;
  const told = yield* regainBearings(day);
  if (!told) return;
  const scene = {
    id: 'way-found',
    about: hexToKey(day.journey.position),
    title: 'The way is found',
    when: 'Morning',
    text: told,
    facts: [],
  };
  yield* playScene(day, scene, { spot: day.start });
}
