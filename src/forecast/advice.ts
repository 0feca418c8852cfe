import type { RoleOdds, Way } from '../engine/contract/role-odds';
import type { Character, Roles } from '../engine/state/party';
import { ruleSetNamed } from '../rules';
import type { ForecastInput, Plan } from './input';
import { ableBodied } from '../engine/mechanics/casualties';
import { roleOddsIn } from './role-odds';
import { withRole, worthOf } from './role-search';

export function roleOddsFor(input: ForecastInput, plan: Plan): RoleOdds {
  return roleOddsIn(ruleSetNamed(input.rules, input.file), input, plan);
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
