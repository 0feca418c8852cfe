import type { Orders } from '../../engine/requests';
import { type Chart, drawnAt, type Leaf } from '../../world/chart';
import type { Sheets } from '../../world/map-sheets';

// The part of the projection that shows where things are.

/** The GM plans on the true map, so the shape of such a route is shown only as far as the party's own map goes. */
export function shownOrders({ course, values }: Orders, chart: Chart): Orders {
  if (!('route' in course) || !course.route || course.route.byPlayers) return { course, values };
  const { hexes, reached } = course.route;
  const blank = hexes.findIndex((hex, index) => index > reached && !drawnAt(chart, hex));
  const route = { hexes: blank < 0 ? hexes : hexes.slice(0, blank), reached };
  return { course: { destination: course.destination, route }, values };
}

export function shownMap(chart: Chart): { map: Leaf; sheets: Sheets } {
  return { map: { ...chart.known, ...chart.sketched }, sheets: chart.bound ?? {} };
}
