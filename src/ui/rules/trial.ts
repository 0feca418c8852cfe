import type { Named } from '../../rules/own/file';
import type { Roles } from '../../engine/state/party';
import { isWater, type Terrain } from '../../world/land';

// How Try it starts, and what it says of that.

/** The party's own terrain, if it is wild land: on farmland some rules feed and guide the party for nothing. */
export function wildTerrain(here: Terrain | undefined): Terrain {
  return !here || here === 'farmland' || isWater(here) ? 'forest' : here;
}

/**
 * A new role would change nothing unless somebody took it: first the idle do, then those at the back. Whoever holds a
 * role that is not `offered` any more is idle.
 */
export function withNewRoles(
  people: readonly Named[],
  usual: Roles,
  offered: readonly Named[],
  untaken: readonly Named[],
): Roles {
  const isBusy = ({ id }: Named): number => Number(offered.some((role) => role.id === usual[id]));
  const takers = people.toReversed().toSorted((a, b) => isBusy(a) - isBusy(b));
  const given = untaken.flatMap(({ id }, index) => (takers[index] ? [[takers[index].id, id] as const] : []));
  return { ...usual, ...Object.fromEntries(given) };
}

/** One side of the trial. */
interface Cast {
  roles: Roles;
  offered: readonly Named[];
}

/** A sentence for each person whose role differs between the two columns. */
export function swapsBetween(people: readonly Named[], yours: Cast, original: Cast): string[] {
  return people.flatMap(({ id, name }) => {
    const [now, was] = [yours, original].map(({ roles, offered }) =>
      offered.find((role) => role.id === roles[id]),
    );
    if (now?.id === was?.id) return [];
    const holds = (role?: Named): string => (role ? `is ${role.name}` : 'has no role');
    return `${name} ${holds(now)} in yours, and ${holds(was)} in the original.`;
  });
}
