import { type Character, people, type Roles } from '../../engine/party';
import type { Orders } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import { cast } from './casting';
import type { TurnOrders } from './fields';
import type { March } from './today';

/** Of two who claim it, one who did not yesterday leads; with none, yesterday's Leader carries on. */
function leaderOf(
  {
    journey: {
      part,
      memory: { public: memory },
    },
    party,
  }: Turn,
  roles: Roles,
): Character {
  const heroes = people(party);
  const named = heroes.filter(({ id }) => (part ? memory[`held ${id}`] : roles[id]) === 'leader');
  const yesterdays = heroes.find(({ id }) => id === memory.leader);
  return (
    named.find(({ id }) => !memory[`claimed ${id}`]) ??
    named.find((hero) => hero === yesterdays) ??
    named[0] ??
    yesterdays ??
    (heroes[0] as Character)
  );
}

/** H24, H26, H34: who does what this turn, given what they picked. */
export function muster(turn: Turn, { values, course }: Orders, roles: Roles): March {
  const { journey } = turn;
  const leader = leaderOf(turn, roles);
  const castings: March['castings'] = {};
  for (const { id } of people(turn.party)) {
    const picked = roles[id] === 'leader' && !journey.part ? '' : (roles[id] ?? '');
    castings[id] =
      id === leader.id ? cast({ ...journey, part: 0 }, id, 'leader', false) : cast(journey, id, picked, true);
  }
  return {
    ...turn,
    orders: values as TurnOrders,
    course,
    castings,
    leader,
    halted: false,
    omen: null,
    inCamp: false,
  };
}
