import { type Direction, type Hex, neighbour, opposite } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';

const turnsBetween = (a: Direction, b: Direction): number => Math.min((a - b + 6) % 6, (b - a + 6) % 6);

/**
 * The side by which a boat on a heading leaves a hex where its river bends. `came` is the step that brought it there, if
 * that is known; if not, it takes a sharp bend only into new land. It never goes back the way it came, nor against its heading.
 */
export function roundTheBend(
  map: (hex: Hex) => Pick<KnownHex, 'paths' | 'visited'> | undefined,
  hex: Hex,
  heading: Direction,
  came?: Direction,
): Direction | undefined {
  const isNew = (side: Direction): boolean => !map(neighbour(hex, side))?.visited;
  const isOnward = (side: Direction): boolean =>
    turnsBetween(side, heading) <= (came !== undefined || isNew(side) ? 2 : 1) &&
    (came === undefined || side !== opposite(came));
  const rank = (side: Direction): number => turnsBetween(side, heading) + (isNew(side) ? 0 : 2);
  return map(hex)
    ?.paths.river?.filter(isOnward)
    .toSorted((a, b) => rank(a) - rank(b))[0];
}
