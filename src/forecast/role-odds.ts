import { ableBodied } from '../engine/mechanics/casualties';
import type { RoleOdds } from '../engine/contract/role-odds';
import { lookUp } from '../engine/runner/lookup';
import { people, type Roles } from '../engine/state/party';
import type { RuleSet } from '../engine/contract/rule-set';
import { playThrough, turnFrom } from '../engine/runner/run';
import { worldOf } from './guess';
import type { ForecastInput, Plan } from './input';

export function roleOddsIn(ruleSet: RuleSet, input: ForecastInput, { orders, roles }: Plan): RoleOdds {
  const known = { world: worldOf(input), chart: input.chart };
  const turn = turnFrom(ruleSet, { ...input, journey: structuredClone(input.journey) });
  const roleOdds = playThrough(ruleSet.roleOdds(turn), (request) => {
    if (request.kind === 'orders') return { orders, roles };
    if (request.kind === 'look' || request.kind === 'recall' || request.kind === 'route')
      return lookUp(known, request);
    if (request.kind === 'choice') return request.field.initial;
    // The only dice are those that opened the day. One that was never thrown is taken as its lowest.
    return input.dawn[request.id] ?? [1];
  });
  const able = ableBodied(input);
  if (able.length === people(input.party).length) return roleOdds;
  // Somebody who has fallen keeps the role on their sheet, and does not hold it.
  const held = (picked: Roles): Roles =>
    Object.fromEntries(Object.entries(picked).filter(([id]) => able.some((each) => each.id === id)));
  return {
    ...roleOdds,
    allows: (picked) => roleOdds.allows(held(picked)),
    previews: (picked) => roleOdds.previews(held(picked)),
  };
}
