import type { Member } from '../../campaign/record/record';
import type { Role } from '../../engine/contract/rule-set';
import { fallenAs } from '../party/fallen';
import type { Seat } from './seat';

/** The role that a character will really play, which the rules can make another than the one picked. */
export function actingRole(seat: Seat, member: Member): Role | undefined {
  if (fallenAs(seat.partyActions, member.id)) return undefined;
  const picked = seat.roleOf(member);
  const { actsAs = picked?.id } = seat.view().cards[member.id]?.[picked?.id ?? ''] ?? {};
  return seat.ruleSet.roles.find(({ id }) => id === actsAs);
}
