import type { Character } from '../../engine/party';
import type { RoleCard } from '../../engine/rule-set';
import type { Turn } from '../../engine/turn';
import { subHexOf } from '../../engine/whereabouts';
import type { KnownHex } from '../../world/chart';
import type { Values } from '../../world/land';
import { groundWithin } from '../../world/sub-hexes';
import { cast } from './casting';
import { dieFor } from './checks';
import { marchingDuty } from './duties';
import type { TurnOrders } from './fields';
import { ROLES } from './roles';

export function roleCard(
  turn: Turn,
  orders: Values,
  here: KnownHex,
  character: Character,
  role: string,
): RoleCard {
  if (ROLES.find(({ id }) => id === role)?.sets) return { checks: [], idle: 'Rolled in camp.' };
  const { journey } = turn;
  const casting = cast(journey, character.id, role, role !== 'leader');
  const { terrain } = groundWithin(here, subHexOf(turn, 'believed').within);
  const duty = marchingDuty({ journey, orders: orders as TurnOrders, terrain }, character, casting);
  const remark = casting.remark ? { remark: casting.remark } : {};
  return typeof duty === 'string' || !duty
    ? { checks: [], idle: duty ?? 'Nothing to roll.', ...remark }
    : { checks: [dieFor(turn, duty)], idle: null, ...remark };
}
