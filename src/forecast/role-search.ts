import { sum } from '../dice/dice';
import type { RoleOdds } from '../engine/contract/role-odds';
import type { Character, Roles } from '../engine/state/party';

/** The assignments that one sweep may try. With few enough people, that is all of them. */
const WIDEST_SWEEP = 20_000;
/** With more people, sweeps are too many and each assignment is too slow to weigh. */
const MOST_TO_SWEEP = 8;
/** Less than this is rounding, and no reason to change a role. */
const LEAST_GAIN = 1e-9;

export function worthOf(roleOdds: RoleOdds, roles: Roles): number {
  return roleOdds.allows(roles) ? sum(roleOdds.previews(roles).map(({ worth }) => worth)) : -1;
}

export function withRole({ ...roles }: Roles, id: string, role: string | undefined): Roles {
  if (role) roles[id] = role;
  else delete roles[id];
  return roles;
}

interface Candidate {
  id: string;
  roles: (string | undefined)[];
}

/** Every assignment that differs from `roles` in exactly `changes` people. */
function* variationsOf(roles: Roles, candidates: Candidate[], changes: number): Generator<Roles> {
  if (changes === 0) return yield roles;
  for (const [index, { id, roles: open }] of candidates.entries()) {
    for (const role of open.filter((each) => each !== roles[id]))
      yield* variationsOf(withRole(roles, id, role), candidates.slice(index + 1), changes - 1);
  }
}

function countVariations(candidates: Candidate[], changes: number): number {
  const counts = [1, ...Array<number>(changes).fill(0)];
  for (const { roles } of candidates)
    for (let k = changes; k > 0; k--)
      counts[k] = (counts[k] ?? 0) + (counts[k - 1] ?? 0) * (roles.length - 1);
  return counts[changes] ?? 0;
}

/** The best roles found so far. */
class Search {
  readonly #roleOdds: RoleOdds;
  best: Roles;
  worth: number;
  tried = 0;

  constructor(roleOdds: RoleOdds, start: Roles) {
    this.#roleOdds = roleOdds;
    this.best = start;
    this.worth = worthOf(roleOdds, start);
  }

  weigh(roles: Roles): number {
    this.tried++;
    return worthOf(this.#roleOdds, roles);
  }

  keepIfBetter(roles: Roles): void {
    const worth = this.weigh(roles);
    if (worth > this.worth + LEAST_GAIN) [this.best, this.worth] = [roles, worth];
  }

  keepUnlessWorse(roles: Roles): void {
    if (this.weigh(roles) > this.worth - LEAST_GAIN) this.best = roles;
  }
}

/** Tries changing one person, then two, and so on while the sweep is narrow enough, and starts again from any gain. */
function* sweep(search: Search, candidates: Candidate[]): Generator<void> {
  for (let changes = 1; changes <= candidates.length; changes++) {
    if (changes > 1 && countVariations(candidates, changes) > WIDEST_SWEEP) break;
    const from = search.best;
    for (const roles of variationsOf(from, candidates, changes)) yield search.keepIfBetter(roles);
    if (search.best !== from) changes = 0;
  }
}

/** Gives the roles with one change made, or null if that cannot be made to them. */
type Change = (roles: Roles) => Roles | null;

function recastings(candidates: Candidate[]): Change[] {
  return candidates.flatMap(({ id, roles: open }) =>
    open.map((role) => (roles: Roles) => (roles[id] === role ? null : withRole(roles, id, role))),
  );
}

function swaps(candidates: Candidate[]): Change[] {
  return candidates.flatMap((one, index) =>
    candidates.slice(index + 1).map((other) => (roles: Roles) => {
      const [given, taken] = [roles[one.id], roles[other.id]];
      if (given === taken || !one.roles.includes(taken) || !other.roles.includes(given)) return null;
      return withRole(withRole(roles, one.id, taken), other.id, given);
    }),
  );
}

/** Weighs each change alone. Then it makes all that still gain, the best first. Gives whether any did. */
function* makeGains(search: Search, changes: Change[]): Generator<void, boolean> {
  const gains: { change: Change; worth: number }[] = [];
  for (const change of changes) {
    const roles = change(search.best);
    if (!roles) continue;
    const worth = search.weigh(roles);
    if (worth > search.worth + LEAST_GAIN) gains.push({ change, worth });
    yield;
  }
  for (const { change } of gains.toSorted((a, b) => b.worth - a.worth)) {
    const roles = change(search.best);
    if (roles) yield search.keepIfBetter(roles);
  }
  return gains.length > 0;
}

/** Changes one person's role, or has two swap theirs, until neither gains. */
function* climb(search: Search, candidates: Candidate[]): Generator<void> {
  const [start, singly, inPairs] = [search.best, recastings(candidates), swaps(candidates)];
  while ((yield* makeGains(search, singly)) || (yield* makeGains(search, inPairs)));
  // A later change can have made an earlier one needless.
  for (const { id } of candidates)
    if (search.best[id] !== start[id]) yield search.keepUnlessWorse(withRole(search.best, id, start[id]));
}

export interface RoleSearch {
  /** How many assignments have been weighed. */
  tried: number;
  /** The answer, once the search is over. */
  roles?: Roles;
}

/**
 * Looks for the roles that are worth most, changing as few as it can and none of the `fixed`. It pauses after each
 * assignment with a way to read its progress, so that it can be shown and stopped.
 */
export function* searchRoles(
  roleOdds: RoleOdds,
  party: Character[],
  current: Roles,
  fixed: Roles = {},
): Generator<() => RoleSearch> {
  const candidates = party
    .filter(({ id }) => !fixed[id])
    .map((character): Candidate => ({
      id: character.id,
      roles: [...roleOdds.rolesFor(character), undefined],
    }));
  // Roles that the rules do not allow may be more than a sweep away from any that they do.
  const search = new Search(roleOdds, roleOdds.allows(current) ? current : { ...fixed });
  const steps = (candidates.length <= MOST_TO_SWEEP ? sweep : climb)(search, candidates);
  let roles: Roles | undefined;
  const read = (): RoleSearch => ({ tried: search.tried, roles });
  do yield read;
  while (!steps.next().done);
  roles = search.worth > 0 ? search.best : current;
}
