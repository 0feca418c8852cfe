import {
  type Direction,
  DIRECTIONS,
  directionToward,
  distance,
  type Hex,
  type HexKey,
  hexToKey,
  opposite,
} from '../hex/hex';
import type { Land, PathKind } from './land';
import type { Table } from './tables';

export type Lands = Record<HexKey, Land>;

export interface World {
  lands: Lands;
  tables: Table[];
}

/** In order, so that a list says nothing of how its path was laid. */
function withSide(sides: Direction[] | undefined, side: Direction): Direction[] {
  return DIRECTIONS.filter((each) => each === side || sides?.includes(each));
}

/** Lays a path through adjoining hexes. A river flows from the first to the last. */
export function layPath(lands: Lands, kind: PathKind, hexes: readonly Hex[]): void {
  hexes.forEach((to, index) => {
    const from = hexes[index - 1];
    if (!from) return;
    const [left, entered] = [lands[hexToKey(from)], lands[hexToKey(to)]];
    if (!left || !entered || distance(from, to) !== 1) {
      throw new Error(`A ${kind} cannot run from ${hexToKey(from)} to ${hexToKey(to)}.`);
    }
    const direction = directionToward(from, to);
    left.paths[kind] = withSide(left.paths[kind], direction);
    entered.paths[kind] = withSide(entered.paths[kind], opposite(direction));
    if (kind === 'river') left.downstream = direction;
  });
}
