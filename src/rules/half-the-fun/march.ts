import { look, note, type Procedure, secretNote, throwDie } from '../../engine/steps';
import { discrepancy, doubtPosition, recall, step } from '../../engine/whereabouts';
import { bearing, type Direction, directionName, sameHex } from '../../hex/hex';
import { guidingPath, terrainName } from '../../world/land';
import { holdCourse, plannedSteps } from './navigation';
import { openExits } from './scenes';
import { MILES_PER_HEX } from './terrain';
import { type Day, locate } from './today';

/** P14, p27: a d6 for each hex, thrown again where it points somewhere impassable. */
function* stray(exits: Direction[], id: string): Procedure<Direction> {
  const occasion = { id, label: 'Lost: which way', rule: 'P14' };
  const read = (face: number): string => directionName((face - 1) as Direction);
  const direction = ((yield* throwDie(occasion, 6, read)) - 1) as Direction;
  if (exits.includes(direction)) return direction;
  // One die over the open ways has the same odds as rerolling until one comes up, and always ends.
  const exitOn = (face: number): Direction => exits[face - 1] ?? direction;
  const again = { ...occasion, id: `${id}/again`, label: 'Impassable: which other way' };
  return exitOn(yield* throwDie(again, exits.length, (face) => directionName(exitOn(face))));
}

/** Takes the next step of the party's course. Gives the way it meant to go, or null if it cannot go on. */
function* advance(day: Day, id: string): Procedure<Direction | null> {
  const [meant] = yield* plannedSteps(day);
  const here = yield* look(day.journey.position);
  const exits = yield* openExits(day);
  if (meant === undefined || !here || exits.length === 0) return null;
  const sure = !!guidingPath(here, meant) || (yield* holdCourse(day)); // P3, p43
  const taken = sure ? meant : yield* stray(exits, id);
  if (!exits.includes(taken)) return null;
  step(day, meant, taken);
  return meant;
}

function* checkAgainstMap(day: Day, id: string): Procedure {
  const { position, believed } = day.journey;
  if (sameHex(position, believed)) return;
  const { place, drawn } = yield* locate(day);
  const doubt = discrepancy(place, drawn);
  if (!doubt) return;
  yield* doubtPosition(day, id, doubt);
  // Once shown where it is, the party holds its course for the rest of the day.
  if (!day.journey.lost) day.onCourse = true;
}

function hasArrived({ course, journey }: Day): boolean {
  return 'destination' in course && sameHex(course.destination, journey.believed);
}

/** Told as the party believes it went (P7). */
function* report(day: Day, miles: number, ways: Direction[]): Procedure {
  const drawn = yield* recall(day);
  const names = ways.map(directionName).filter((name, index, all) => name !== all[index - 1]);
  const end =
    drawn && ways.length > 0
      ? ` ${names.join(', then ')}, to ${drawn.sites[0]?.name ?? `the ${terrainName(drawn.terrain)}`}`
      : '';
  const carried = Number(day.journey.memory.carriedMiles);
  const rest = carried > 0 ? ` ${carried} miles count toward the next hex.` : '';
  yield* note(
    'travel',
    miles > 0 ? `Travelled ${miles} miles${end}.${rest}` : 'The party got no farther today.',
  );
}

/** Turns the day's miles into hexes, stopping at the destination or where the way is blocked. */
export function* march(day: Day, miles: number): Procedure {
  const { journey } = day;
  const carried = Number(journey.memory.carriedMiles ?? 0);
  const ways: Direction[] = [];
  let left = carried + miles;
  let blocked = false;
  while (left >= MILES_PER_HEX && !hasArrived(day)) {
    const meant = yield* advance(day, `stray/${ways.length}`);
    blocked = meant === null;
    if (meant === null) break;
    ways.push(meant);
    left -= MILES_PER_HEX;
    yield* checkAgainstMap(day, `doubt/${ways.length}`);
  }
  const stopped = blocked || hasArrived(day);
  journey.memory.carriedMiles = stopped ? 0 : left;
  yield* report(day, stopped ? Math.max(0, ways.length * MILES_PER_HEX - carried) : miles, ways);
  if (stopped) {
    yield* note('travel', blocked ? 'The way ahead is blocked.' : 'The party has reached its destination.', {
      matters: true,
    });
  }
  if (!sameHex(journey.position, journey.believed)) {
    yield* secretNote(
      'travel',
      `They are really ${bearing(journey.believed, journey.position)} of where they think.`,
    );
  }
}
