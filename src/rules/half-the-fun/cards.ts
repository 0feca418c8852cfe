import { signed } from '../../dice/notation';
import { listOf, namesOf, type Play } from '../../engine';
import { dieFor } from '../../engine/mechanics';
import { CHECKS } from './checks';
import { DUTIES, DUTY_IDS, foreseen, holdersOf, whyBarred } from './duties';
import type { T, Traveller } from './fields';
import { foragingPace, type Situation } from './today';

/** p29: what one of several holders does, given in order of their bonus. */
function shareOf(
  { numbers }: Situation,
  character: Traveller,
  [leader, ...helpers]: Traveller[],
): string | null {
  if (!leader || helpers.length === 0) return null;
  return leader.id === character.id
    ? `leads, with aid from ${namesOf(helpers)}.`
    : `${leader.name} leads. Reach ${numbers.targets.aid.amount} to give them ${signed(numbers.modifiers.aid.amount)}.`;
}

export const roleCard: Play<T>['roleCard'] = (turn, orders, drawn, character, role, roles) => {
  const situation: Situation = { ...turn, orders, roles, fastestPace: foragingPace(orders) };
  const duties = DUTY_IDS.filter((duty) => DUTIES[duty].role === role);
  const rolled = duties.filter((duty) => !whyBarred(situation, duty, character));
  const last = duties.at(-1);
  if (rolled.length === 0)
    return { checks: [], idle: (last && whyBarred(situation, last, character)) || null };

  const shares = new Map<string, string[]>();
  for (const duty of rolled) {
    const share = shareOf(situation, character, holdersOf(situation, duty, drawn));
    if (share) shares.set(share, [...(shares.get(share) ?? []), CHECKS[duty].label]);
  }
  const remark = [...shares].map(([share, labels]) => `${listOf(labels)}: ${share}`).join(' ');
  const checks = rolled.flatMap((duty) => foreseen(situation, duty, drawn, [character])).map(dieFor);
  return { checks, idle: null, ...(remark && { remark }) };
};
