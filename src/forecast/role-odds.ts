import { isDead, isDown } from '../engine/casualties';
import type { Counsel } from '../engine/counsel';
import { lookUp } from '../engine/lookup';
import { type Character, people, type Roles } from '../engine/party';
import type { RuleSet } from '../engine/rule-set';
import { playThrough, turnFrom } from '../engine/run';
import { worldOf } from './guess';
import type { Outset, Plan } from './outset';

/** The people who can be given a role. */
export function ableIn(outset: Outset): Character[] {
  return people(outset.party).filter((character) => !isDown(outset, character) && !isDead(outset, character));
}

export function counselIn(ruleSet: RuleSet, outset: Outset, { orders, roles }: Plan): Counsel {
  const known = { world: worldOf(outset), chart: outset.chart };
  const turn = turnFrom(ruleSet, { ...outset, journey: structuredClone(outset.journey) });
  const counsel = playThrough(ruleSet.counsel(turn), (request) => {
    if (request.kind === 'orders') return { orders, roles };
    if (request.kind === 'look' || request.kind === 'recall' || request.kind === 'route')
      return lookUp(known, request);
    if (request.kind === 'choice') return request.field.initial;
    // The only dice are those that opened the day. One that was never thrown is taken as its lowest.
    return outset.dawn[request.id] ?? [1];
  });
  const able = ableIn(outset);
  if (able.length === people(outset.party).length) return counsel;
  // Somebody who has fallen keeps the role on their sheet, and does not hold it.
  const held = (picked: Roles): Roles =>
    Object.fromEntries(Object.entries(picked).filter(([id]) => able.some((each) => each.id === id)));
  return {
    ...counsel,
    allows: (picked) => counsel.allows(held(picked)),
    prospects: (picked) => counsel.prospects(held(picked)),
  };
}
