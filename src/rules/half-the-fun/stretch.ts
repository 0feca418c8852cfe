import { look, type Place, type Procedure } from '../../engine';
import { canEnter, intendedSteps } from '../../engine/travel';
import { type Direction, neighbour } from '../../hex/hex';
import { guidingPath } from '../../world/land';
import { milesAlong, offsetToward, setOffset } from './offset';
import { isStormbound, milesFor } from './pace';
import { navigationDc } from './terrain';
import type { Day, Stretch } from './today';

export function* plannedSteps(day: Day): Procedure<Direction[]> {
  if (day.orders.activity !== 'travel') return [];
  // As far as the pace die can take the party, and always a hex past its usual distance.
  const reach = Math.ceil(Math.max(milesFor(day, 1), milesFor(day, 0) + day.hexMiles) / day.hexMiles);
  return yield* intendedSteps(day, { course: day.course, values: day.orders }, 1, reach);
}

/** How far it is to the perilous hex. */
export function milesToPeril(day: Day): number {
  const ways = day.stretch.waysToPeril;
  return ways[0] === undefined ? 0 : milesAlong(day, ways[0], ways.length);
}

export function stayingIn(place: Place): Stretch {
  return {
    perilous: place,
    waysToPeril: [],
    trackless: place,
    last: place,
    startsOnPath: false,
    keepsToPaths: false,
  };
}

/** p28: finds the land that daytime is judged in. The true hexes decide what is on a path (P3, p43). */
export function* lookAhead(day: Day): Procedure {
  const { journey, orders } = day;
  if (day.halted) return;
  const stretch = (day.stretch = stayingIn(day.start.place));
  const steps = yield* plannedSteps(day);
  const [first] = steps;
  if (first === undefined) return;
  const { carriedMiles } = journey.memory.public;
  if (carriedMiles > 0) setOffset(day, offsetToward(first, carriedMiles));
  stretch.startsOnPath = stretch.keepsToPaths = !!guidingPath(stretch.last, first);
  if (journey.lost || isStormbound(day)) return;

  const miles = milesFor(day, 0);
  let hex = journey.position;
  for (const [taken, way] of steps.entries()) {
    if (milesAlong(day, first, taken + 1) > miles) return;
    hex = neighbour(hex, way);
    const place = yield* look(hex);
    if (!place || !canEnter(stretch.last, place, way, orders)) return;
    if (!guidingPath(stretch.last, way)) stretch.keepsToPaths = false;
    if (place.danger > stretch.perilous.danger)
      [stretch.perilous, stretch.waysToPeril] = [place, steps.slice(0, taken + 1)];
    if (navigationDc(place, day) > navigationDc(stretch.trackless, day)) stretch.trackless = place;
    stretch.last = place;
  }
}
