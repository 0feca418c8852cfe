import { boundsOf, hexToPoint, type Point } from '../../hex/layout';
import type { Picture } from '../map/picture';
import { type Framing, radiusFor } from '../map/viewport';

/** In hex radii on the party's grid: room for the names around the party and its goal. */
const MARGIN = 2.2;
/** Of the usual size of a hex. Any smaller could not be read from across a room. */
const SMALLEST = 0.6;

/** The party, with as much of its way ahead as fits. Nobody can move this map, so the party never leaves it. */
export function framingOf({ focus, route, markers, grid, landscape }: Picture, size: Point): Framing {
  const goals = markers.flatMap(({ kind, hex }) => (kind === 'destination' ? hex : []));
  const { left, right, top, bottom } = boundsOf([focus, ...route, ...goals], landscape.pointy);
  const [usual, margin] = [radiusFor(grid), MARGIN / grid];
  const fitting = Math.min(size.x / (right - left + 2 * margin), size.y / (bottom - top + 2 * margin));
  const radius = Math.round(Math.max(usual * SMALLEST, Math.min(usual, fitting)));
  const party = hexToPoint(focus, landscape.pointy);
  const near = (axis: keyof Point, wanted: number): number => {
    const reach = Math.max(0, size[axis] / 2 / radius - margin);
    return Math.max(party[axis] - reach, Math.min(party[axis] + reach, wanted));
  };
  return { middle: { x: near('x', (left + right) / 2), y: near('y', (top + bottom) / 2) }, radius };
}
