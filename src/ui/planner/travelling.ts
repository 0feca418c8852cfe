import type { Field } from '../../engine/contract/fields';
import type { Course, Orders } from '../../engine/runner/requests';
import { type Hex, sameHex } from '../../hex/hex';
import type { Values } from '../../world/land';
import type { Adviser } from './adviser';

type Source = Pick<Adviser, 'ruleSet' | 'input' | 'plan'>;

/** A rule set's first order says what the party does, and starts as travelling. */
function activityOf({ ruleSet, input }: Source): Field {
  return ruleSet.orders(input().settings)[0] as Field;
}

/** A route is forecast as travelled, though the party is staying or exploring today. */
export function travelling(source: Source, { course, values }: Orders): Orders {
  const { id, initial } = activityOf(source);
  return { course, values: { ...values, [id]: initial } };
}

/** Orders to travel this course. Where it is too late in the day for that, the party goes on as it is. */
export function ordersToTravel(
  source: Source,
  course: Course,
  values: Values = source.plan().orders.values,
): Orders {
  const orders = travelling(source, { course, values });
  if (!source.ruleSet.refuseOrders(orders.values, source.input().journey)) return orders;
  const { id, initial } = activityOf(source);
  return { course, values: { ...values, [id]: source.plan().orders.values[id] ?? initial } };
}

export function withWaypoints(course: Course, waypoints: Hex[]): Course {
  return 'route' in course && course.route && waypoints.length > 0
    ? { ...course, route: { ...course.route, waypoints } }
    : course;
}

/** Those that the party has yet to reach. A route may cross itself, so each is looked for after the one before. */
export function waypointsAhead(course: Course): Hex[] {
  if (!('route' in course) || !course.route) return [];
  const { hexes, reached, waypoints = [] } = course.route;
  let at = 0;
  return waypoints.filter((waypoint) => {
    const found = hexes.findIndex((hex, index) => index > at && sameHex(hex, waypoint));
    at = Math.max(at, found);
    return found > reached;
  });
}
