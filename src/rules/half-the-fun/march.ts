import { checkAgainstMap } from '../../engine/doubt';
import { openExits } from '../../engine/passage';
import { count } from '../../engine/turn';
import { look, note, type Procedure, throwDie } from '../../engine/steps';
import { hasArrived, reportStop, step, waysTaken } from '../../engine/whereabouts';
import { type Direction, directionName } from '../../hex/hex';
import { guidingPath } from '../../world/land';
import { holdCourse, plannedSteps } from './navigation';
import { MILES_PER_HEX } from './terrain';
import type { Day } from './today';

/** P14, p27: a d6 for each hex, thrown again where it points somewhere impassable. */
function* stray(day: Day, exits: Direction[], id: string): Procedure<Direction> {
  const occasion = { id, label: 'Lost: which way', rule: 'P14' };
  const read = (face: number): string => directionName((face - 1) as Direction, day);
  const direction = ((yield* throwDie(occasion, 6, read)) - 1) as Direction;
  if (exits.includes(direction)) return direction;
  // One die over the open ways has the same odds as rerolling until one comes up, and always ends.
  const exitOn = (face: number): Direction => exits[face - 1] ?? direction;
  const again = { ...occasion, id: `${id}/again`, label: 'Impassable: which other way' };
  return exitOn(yield* throwDie(again, exits.length, (face) => directionName(exitOn(face), day)));
}

/** Takes the next step of the party's course. Gives the way it meant to go, or null if it cannot go on. */
function* advance(day: Day, id: string): Procedure<Direction | null> {
  const [meant] = yield* plannedSteps(day);
  const here = yield* look(day.journey.position);
  const exits = yield* openExits(day, day.orders);
  if (meant === undefined || !here || exits.length === 0) return null;
  const sure = !!guidingPath(here, meant) || (yield* holdCourse(day)); // P3, p43
  const taken = sure ? meant : yield* stray(day, exits, id);
  if (!exits.includes(taken)) return null;
  step(day, meant, taken);
  return meant;
}

/** Told as the party believes it went (P7). */
function* report(day: Day, miles: number, ways: Direction[]): Procedure {
  count(day, 'miles', miles);
  if (day.imagined) return;
  const end = yield* waysTaken(day, ways);
  const carried = Number(day.journey.memory.public.carriedMiles);
  const rest = carried > 0 ? ` ${carried} miles count toward the next hex.` : '';
  yield* note(
    'travel',
    miles > 0 ? `Travelled ${miles} miles${end}.${rest}` : 'The party got no farther today.',
  );
}

/** Turns the day's miles into hexes, stopping at the destination or where the way is blocked. */
export function* march(day: Day, miles: number): Procedure {
  const { journey } = day;
  const carried = Number(journey.memory.public.carriedMiles ?? 0);
  const ways: Direction[] = [];
  let left = carried + miles;
  let blocked = false;
  while (left >= MILES_PER_HEX && !hasArrived(day, day.course)) {
    const meant = yield* advance(day, `stray/${ways.length}`);
    blocked = meant === null;
    if (meant === null) break;
    ways.push(meant);
    left -= MILES_PER_HEX;
    const wasLost = journey.lost;
    yield* checkAgainstMap(day, `doubt/${ways.length}`);
    // Once shown where it is, the party holds its course for the rest of the day.
    if (wasLost && !journey.lost) day.onCourse = true;
  }
  const stopped = blocked || hasArrived(day, day.course);
  journey.memory.public.carriedMiles = stopped ? 0 : left;
  yield* report(day, stopped ? Math.max(0, ways.length * MILES_PER_HEX - carried) : miles, ways);
  if (!day.imagined) yield* reportStop(day, stopped ? (blocked ? 'blocked' : 'arrived') : null);
}
