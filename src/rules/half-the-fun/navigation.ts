import { count, type Procedure } from '../../engine';
import { wayFoundScene } from '../../engine/mechanics';
import { findWay, loseWay, recall } from '../../engine/travel';
import { roleCheck } from './duties';
import { offsetOf, setOffset } from './offset';
import { playScene } from './scenes';
import { tell } from './sentences';
import { lookAhead } from './stretch';
import type { Day } from './today';

/** P14: the Navigator's one secret check, read the first time the day needs it. */
export function* holdCourse(day: Day): Procedure<boolean> {
  if (day.onCourse !== undefined) return day.onCourse;
  const check = yield* roleCheck(day, 'navigate');
  day.onCourse = !!check?.passed; // p29: no Navigator, no pass
  if (!day.onCourse) {
    count(day, 'lost');
    yield tell('lost', {
      navigator: check?.character,
      short: -(check?.margin ?? 0),
      already: day.journey.lost,
    });
    loseWay(day);
  }
  return day.onCourse;
}

/** Puts a lost party right, and its map with it. Gives what it is told, if anything. */
export function* putRight(day: Day): Procedure<string | null> {
  if (!day.journey.lost) return null;
  const told = yield* findWay(day);
  setOffset(day, offsetOf(day)); // It now belongs to the true hex.
  day.start = { ...day.start, drawn: day.start.place.learnt ?? (yield* recall(day)) ?? day.start.drawn };
  yield* lookAhead(day);
  return told;
}

/** P14, p26: the die counts if the party is already lost, or leaves by no path. */
export function* navigate(day: Day): Procedure {
  const needed =
    day.journey.lost || (day.orders.activity === 'travel' && !day.halted && !day.stretch.startsOnPath);
  const text = needed && (yield* holdCourse(day)) && (yield* putRight(day));
  if (text) yield* playScene(day, wayFoundScene(day, 'way-found', 'Morning', text), { spot: day.start });
}
