import { ableBodied } from '../mechanics/casualties';
import type { Roles } from '../state/party';
import type { Course } from '../runner/requests';
import { ask, type Procedure } from '../runner/procedure';
import type { Turn, Types } from '../state/turn';

/** In every rule set, these orders spend the rest of the day where the party is. */
export const STAYING = { activity: 'stay' } as const;

export interface GivenOrders<T extends Types> {
  orders: T['orders'];
  course: Course;
  /** Of those who can hold one. */
  roles: Roles;
}

/** Stops until the GM gives the party its orders: as it sets out, or under a scene's id when they change. */
export function* askOrders<T extends Types>(turn: Turn<T>, id = 'orders'): Procedure<GivenOrders<T>> {
  const given = yield* ask({ kind: 'orders', id });
  const roles: Roles = {};
  for (const character of ableBodied(turn)) {
    const role = given.roles[character.id];
    if (role) roles[character.id] = role;
  }
  const taken: GivenOrders<T> = { orders: given.orders.values, course: given.orders.course, roles };
  return turn.additions?.takeOrders(taken) ?? taken;
}
