import { sum } from '../dice/dice';
import type { RoleOdds, Way } from '../engine/contract/role-odds';
import type { Character, Roles } from '../engine/state/party';
import { ruleSetNamed } from '../rules';
import type { ForecastInput, Plan } from './input';
import { ableBodied } from '../engine/mechanics/casualties';
import { roleOddsIn } from './role-odds';

/** The assignments that one sweep may try. With few enough people, that is all of them. */
const WIDEST_SWEEP = 20_000;
/** Less than this is rounding, and no reason to change a role. */
const LEAST_GAIN = 1e-9;

export function roleOddsFor(input: ForecastInput, plan: Plan): RoleOdds {
  return roleOddsIn(ruleSetNamed(input.rules, input.file), input, plan);
}

export function worthOf(roleOdds: RoleOdds, roles: Roles): number {
  return roleOdds.allows(roles) ? sum(roleOdds.previews(roles).map(({ worth }) => worth)) : -1;
}

function withRole({ ...roles }: Roles, id: string, role: string | undefined): Roles {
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

/**
 * The roles that are worth most, changing as few as it can and none of the `fixed`. It tries changing one person,
 * then two, and so on while the sweep is narrow enough, and starts again from any gain.
 */
export function suggestRoles(
  roleOdds: RoleOdds,
  party: Character[],
  current: Roles,
  fixed: Roles = {},
): Roles {
  const candidates = party
    .filter(({ id }) => !fixed[id])
    .map((character): Candidate => ({
      id: character.id,
      roles: [...roleOdds.rolesFor(character), undefined],
    }));
  // Roles that the rules do not allow may be more than a sweep away from any that they do.
  let best = roleOdds.allows(current) ? current : { ...fixed };
  let worth = worthOf(roleOdds, best);
  for (let changes = 1; changes <= candidates.length; changes++) {
    if (changes > 1 && countVariations(candidates, changes) > WIDEST_SWEEP) break;
    const from = best;
    for (const roles of variationsOf(from, candidates, changes)) {
      const tried = worthOf(roleOdds, roles);
      if (tried > worth + LEAST_GAIN) [best, worth] = [roles, tried];
    }
    if (best !== from) changes = 0;
  }
  return worth > 0 ? best : current;
}

/** Whoever holds one of the way's roles keeps it, and each of the others goes to the best person left. */
function castFor(roleOdds: RoleOdds, party: Character[], current: Roles, wanted: readonly string[]): Roles {
  let roles: Roles = {};
  for (const role of wanted)
    roles = withRole(roles, party.find(({ id }) => current[id] === role)?.id ?? '', role);
  delete roles[''];
  for (const role of wanted.filter((each) => !Object.values(roles).includes(each))) {
    const [ablest] = party
      .filter((character) => !roles[character.id] && roleOdds.rolesFor(character).includes(role))
      .map(({ id }) => withRole(roles, id, role))
      .toSorted((a, b) => worthOf(roleOdds, b) - worthOf(roleOdds, a));
    roles = ablest ?? roles;
  }
  return roles;
}

/** The rule set's ways of travelling as plans for this party, each once. The plan as it stands is among them. */
export function waysOf(input: ForecastInput, plan: Plan): (Plan & { label: string; current: boolean })[] {
  const [roleOdds, party] = [roleOddsFor(input, plan), ableBodied(input)];
  const planOf = ({ label, values, roles }: Way): Plan & { label: string } => ({
    ...plan,
    label,
    orders: { ...plan.orders, values: { ...plan.orders.values, ...values } },
    roles: roles ? castFor(roleOdds, party, plan.roles, roles) : plan.roles,
  });
  const outline = ({ orders, roles }: Plan): string =>
    JSON.stringify([orders.values, party.map(({ id }) => roles[id])]);
  const ways = ruleSetNamed(input.rules, input.file).ways.map(planOf);
  return [
    ...(ways.some((way) => outline(way) === outline(plan)) ? [] : [{ ...plan, label: 'As now' }]),
    ...ways,
  ]
    .filter((way, index, all) => all.findIndex((each) => outline(each) === outline(way)) === index)
    .map((way) => ({ ...way, current: outline(way) === outline(plan) }));
}
