import type { Play, RoleCard } from '../../engine';
import { dieFor } from '../../engine/mechanics';
import { forageAttempt, travelDie } from './checks';
import type { T, Traveller, TurnOrders } from './fields';
import { ACTIONS, actsAs, type Crew, crewOf, secondTryDie, whyIdle } from './roles';

/** Why this character's pick brings them no roll of its own, or null if it does. */
function whyPassedOver(crew: Crew, orders: TurnOrders, character: Traveller, role: string): string | null {
  const action = ACTIONS.find(({ id }) => id === role);
  if (!action) return `There is one Leader, and today it is ${crew.leader.name}.`;
  const taker = crew.helpers.find((helper) => helper.action === action)?.character;
  if (!taker || taker === character) return whyIdle(action, character, orders);
  return action.id === 'foraging'
    ? `Only the ablest forager rolls, and today that is ${taker.name}.`
    : `One is enough, and today it is ${taker.name}.`;
}

export const roleCard: Play<T>['roleCard'] = (turn, orders, { terrain }, character, role, roles) => {
  const crew = crewOf(turn, orders, roles, terrain);
  const leads = crew.leader.id === character.id;
  const remark =
    roles[crew.leader.id] === 'leader' ? undefined : `Nobody is Leader, so ${crew.leader.name} leads.`;
  const checks = crew.helpers
    .filter((helper) => helper.character.id === character.id)
    .map((helper) =>
      helper.action.id === 'foraging'
        ? dieFor(forageAttempt(turn, character, { terrain, reckoned: terrain }))
        : secondTryDie(0, helper),
    );
  const acting = actsAs(crew, character.id, role);
  const card = (shown: RoleCard): RoleCard => ({
    ...shown,
    ...(remark && { remark }),
    ...(acting !== undefined && { actsAs: acting }),
  });
  if (!leads) return card({ checks, idle: whyPassedOver(crew, orders, character, role) });
  if (orders.activity === 'explore')
    return card({ checks: [], idle: 'One d20 for each sub-hex, once the party sets out.' });
  if (turn.journey.part) return card({ checks: [], idle: 'Nothing more to roll today.' });
  return card({ checks: [travelDie(0, character), ...checks], idle: null });
};
