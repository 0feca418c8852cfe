import { distance, type Hex, sameHex } from '../../hex/hex';
import type { Sighting } from '../../world/chart';
import type { Course, Orders, Route } from '../runner/requests';

/** Where a party that finds itself off its route takes it up again. */
function nearestOn({ hexes, reached }: Route, hex: Hex): number {
  const gap = (index: number): number =>
    distance(hexes[index] as Hex, hex) * hexes.length + Math.abs(index - reached);
  return hexes.reduce((nearest, _, index) => (gap(index) < gap(nearest) ? index : nearest), reached);
}

/** The course with the hexes that the party believes it has entered ticked off. A route may cross itself. */
export function courseAfter(course: Course, sightings: readonly Sighting[]): Course {
  if (!('route' in course) || !course.route) return course;
  let { route } = course;
  let wayFound = false;
  for (const sighting of sightings) {
    if (sighting.lesson === 'way-found') wayFound = true;
    if (sighting.lesson !== 'visited') continue;
    const [hex, { hexes, reached }] = [sighting.drawnAt ?? sighting.hex, route];
    const now = wayFound
      ? nearestOn(route, hex)
      : hexes.findIndex((each, index) => index >= reached && sameHex(each, hex));
    if (now >= 0) route = { ...route, reached: now };
    wayFound = false;
  }
  return route === course.route ? course : { ...course, route };
}

/** The hexes of a course's route that the party has yet to enter. */
export function hexesAhead(course: Course, most = Infinity): Hex[] {
  const route = 'route' in course && course.route;
  return route ? route.hexes.slice(route.reached + 1, route.reached + 1 + most) : [];
}

/** All of `hexesAhead`, if they lead from `from` all the way; none for a route that was strayed from or is shown cut short. */
export function wholeWayAhead(course: Course, from: Hex): Hex[] {
  const ahead = hexesAhead(course);
  const [next, last] = [ahead[0], ahead.at(-1)];
  const whole =
    next &&
    last &&
    'destination' in course &&
    distance(from, next) === 1 &&
    sameHex(last, course.destination);
  return whole ? ahead : [];
}

/** The orders as they stand after these sightings. A boat on a heading remembers its last step, so as not to turn back. */
export function ordersAfter(orders: Orders, sightings: readonly Sighting[]): Orders {
  const course = courseAfter(orders.course, sightings);
  if (!('heading' in course) || orders.values.travel !== 'boat')
    return course === orders.course ? orders : { ...orders, course };
  const last = sightings.findLast((sighting) => 'came' in sighting);
  return last && 'came' in last ? { ...orders, course: { ...course, came: last.came } } : orders;
}
