import { type Direction, DIRECTIONS, neighbour } from '../../hex/hex';
import { CENTRE, cellToSubHex, subHexToCell } from '../../hex/sub-hex';
import { type Ground, isWater, type Values } from '../../world/land';
import { groundWithin } from '../../world/sub-hexes';
import { optionsOf, select, type ValueOf } from '../contract/fields';
import type { LookRequest } from '../runner/requests';
import type { Turn } from '../state/turn';
import { askAll, type Procedure } from '../runner/procedure';

export const GOING_BY = select(
  'travel',
  'Going by',
  optionsOf({ foot: 'Foot', mount: 'Mount', cart: 'Cart', boat: 'Boat' }),
  'foot',
);

export type Conveyance = ValueOf<typeof GOING_BY>;

/** Walkers keep out of open water; boats keep to rivers, shores and open water, and can land anywhere from it. */
export function canEnter(from: Ground, to: Ground, direction: Direction, orders: Values): boolean {
  if (orders.travel !== 'boat') return !isWater(to.terrain);
  const alongShore = from.terrain === 'coast' && to.terrain === 'coast';
  return (
    isWater(from.terrain) || isWater(to.terrain) || alongShore || !!from.paths.river?.includes(direction)
  );
}

/** Those of the `sides` by which the party can leave the hex, or sub-hex, that it truly stands in. */
export function* openExits(
  { journey }: Turn,
  orders: Values,
  grid = 1,
  sides = DIRECTIONS,
): Procedure<Direction[]> {
  const cell = subHexToCell({ hex: journey.position, within: (grid > 1 && journey.within) || CENTRE }, grid);
  const around = [cell, ...sides.map((side) => neighbour(cell, side))].map((each) =>
    grid === 1 ? { hex: each, within: CENTRE } : cellToSubHex(each, grid),
  );
  const places = yield* askAll(around.map(({ hex }): LookRequest => ({ kind: 'look', id: 'look', hex })));
  const grounds = places.map(
    (place, index) => place && (grid === 1 ? place : groundWithin(place, around[index]?.within ?? CENTRE)),
  );
  const [here] = grounds;
  return sides.filter((direction, index) => {
    const there = grounds[index + 1];
    return here && there && canEnter(here, there, direction, orders);
  });
}
