import type { Counsel } from '../../engine/counsel';
import { countWornOut, type Turn } from '../../engine/turn';
import { ask, askAll, choose, note, type Procedure } from '../../engine/steps';
import { isWornOut } from './afflictions';
import { readColumns } from './columns';
import { explore } from './exploration';
import { feverDice } from './fever';
import { SUB_HEXES, type TurnOrders } from './fields';
import { playMishaps } from './mishaps';
import { passNight, strain } from './night';
import { weighUp } from './odds';
import { leaderOf, travelDie } from './roles';
import { type Day, survey } from './today';
import { travel } from './travel';
import { turnWeather, weatherOf } from './weather';

/** r26 */
const MARCHING_WATCHES = 2;
const WAKING_WATCHES = 4;

function* setOut(turn: Turn): Procedure<Day> {
  const {
    orders: { values, course },
    roles,
  } = yield* ask({ kind: 'orders', id: 'orders' });
  const [orders, leader] = [values as TurnOrders, leaderOf(turn, roles)];
  if (roles[leader.id] !== 'leader') yield* note('travel', `Nobody was named, so ${leader.name} leads.`);
  return {
    ...turn,
    orders,
    course,
    roles,
    leader,
    grid: orders.activity === 'explore' ? SUB_HEXES : 1,
    halted: false,
    forage: { fed: false, preserved: false },
    detour: 0,
  };
}

/** A whole day in one place: the leader's d20 brings only the weather, and perhaps a visitor. */
function* stay(day: Day): Procedure {
  const [here, die] = [yield* survey(day), travelDie(0, day.leader)];
  const [[face = 1] = []] = yield* askAll([die, ...feverDice(day, here)]);
  yield* turnWeather(day, face);
  yield* playMishaps(
    day,
    'stay',
    here,
    yield* readColumns(day, {
      id: 'stay',
      die,
      columns: ['encounter'],
      here,
      onRoad: false,
      secondTries: [],
    }),
  );
  yield* note('travel', 'The party stayed where it was.');
}

/** Gives whether the party marches another watch. */
function* exploreWatch(day: Day): Procedure<boolean> {
  const watch = (day.journey.part ?? 0) + 1;
  yield* explore(day);
  if (watch > MARCHING_WATCHES) yield* strain(day);
  if (day.halted || watch === WAKING_WATCHES) return false;
  const hint = 'Each will test CON or take an Exhaustion Burden.';
  return (
    watch < MARCHING_WATCHES ||
    !!(yield* choose({
      id: 'forced-march',
      label: 'Force another watch',
      hint,
      type: 'switch',
      initial: false,
    }))
  );
}

export function* counsel(turn: Turn): Procedure<Counsel> {
  return yield* weighUp(yield* setOut(turn));
}

/** R1: a day in travel mode, or one watch in exploration mode. */
export function* playTurn(turn: Turn): Procedure {
  const { journey } = turn;
  const part = journey.part ?? 0;
  yield* note(
    'weather',
    part === 0
      ? `The day opens ${{ clement: 'clement', inclement: 'inclement', storm: 'in a storm' }[weatherOf(turn)]}; the leader’s d20 may change that.`
      : `The weather is still ${weatherOf(turn) === 'storm' ? 'stormy' : weatherOf(turn)}.`,
  );
  const day = yield* setOut(turn);
  const { activity } = day.orders;
  if (activity === 'explore' && (yield* exploreWatch(day))) {
    journey.part = part + 1;
    return countWornOut(day, isWornOut);
  }
  if (activity === 'travel') yield* travel(day);
  if (activity === 'stay' && part === 0) yield* stay(day);
  yield* passNight(day, activity === 'stay' && part === 0);
}
