import { distance, type Hex, sameHex } from '../hex/hex';
import type { Course } from '../engine/runner/requests';

// `stops` are the waypoints of a route, then its destination.

/** With a new waypoint on the leg that it lengthens least. */
export function stopsWith(start: Hex, stops: readonly Hex[], hex: Hex): Hex[] {
  const detours = stops.map((stop, leg) => {
    const from = stops[leg - 1] ?? start;
    return distance(from, hex) + distance(hex, stop) - distance(from, stop);
  });
  return stops.toSpliced(detours.indexOf(Math.min(...detours)), 0, hex);
}

/** A stop that is dragged moves. Any other hex of the route pulls out a new waypoint on its own leg. */
export function stopsWithDragged(stops: readonly Hex[], route: readonly Hex[], held: Hex, to: Hex): Hex[] {
  const moved = stops.findLastIndex((stop) => sameHex(stop, held));
  if (moved >= 0) return stops.with(moved, to);
  let leg = 0;
  for (const hex of route.slice(1)) {
    if (sameHex(hex, held)) break;
    if (leg < stops.length - 1 && sameHex(hex, stops[leg] as Hex)) leg++;
  }
  return stops.toSpliced(leg, 0, to);
}

export function courseAlong(hexes: Hex[], byPlayers: boolean): Course {
  return { destination: hexes.at(-1) as Hex, route: { hexes, reached: 0, ...(byPlayers && { byPlayers }) } };
}
