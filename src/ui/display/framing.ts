import { offsetsWithin, shift } from '../../hex/hex';
import { boundsOf, hexToPoint, type Point } from '../../hex/layout';
import type { Picture } from '../map/picture';
import { type Framing, radiusFor } from '../map/viewport';

/** In hex radii on the party's grid: room for the names around the party and its goal. */
const MARGIN = 2.2;
/** Of the usual size of a hex. Any smaller could not be read from across a room. */
const SMALLEST = 0.6;
/** In hexes: the known land about the party that comes before its way ahead. */
const NEARBY = 3;

const clamped = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** The party and the land that it knows nearby, with as much of its way ahead as fits. Nobody can move this map. */
export function framingOf({ focus, route, markers, grid, landscape }: Picture, size: Point): Framing {
  const goals = markers.flatMap(({ kind, hex }) => (kind === 'destination' ? hex : []));
  const here = { q: Math.round(focus.q), r: Math.round(focus.r) };
  const known = offsetsWithin(NEARBY)
    .map((offset) => shift(here, offset))
    .filter((hex) => grid === 1 && landscape.mapHexAt(hex));
  const land = boundsOf([focus, ...known], landscape.pointy);
  const { left, right, top, bottom } = boundsOf([focus, ...known, ...route, ...goals], landscape.pointy);
  const [usual, margin] = [radiusFor(grid), MARGIN / grid];
  const fitting = Math.min(size.x / (right - left + 2 * margin), size.y / (bottom - top + 2 * margin));
  const radius = Math.round(clamped(fitting, usual * SMALLEST, usual));
  const party = hexToPoint(focus, landscape.pointy);
  const near = (axis: keyof Point, wanted: number, from: number, to: number): number => {
    const half = size[axis] / 2 / radius;
    const [slack, reach] = [Math.max(0, half - 1 / grid - (to - from) / 2), Math.max(0, half - margin)];
    const overLand = clamped(wanted, (from + to) / 2 - slack, (from + to) / 2 + slack);
    return clamped(overLand, party[axis] - reach, party[axis] + reach);
  };
  const x = near('x', (left + right) / 2, land.left, land.right);
  return { middle: { x, y: near('y', (top + bottom) / 2, land.top, land.bottom) }, radius };
}
