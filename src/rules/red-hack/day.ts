import {
  type Additions,
  askAll,
  choose,
  countWornOut,
  type DiceRequest,
  type Procedure,
  type RoleOdds,
  toggle,
  type Turn,
} from '../../engine';
import { ableBodied } from '../../engine/mechanics';
import { askOrders } from '../../engine/travel';
import { travelDie } from './checks';
import { readColumns } from './columns';
import { isWornOut } from './conditions';
import { meetHere } from './encounters';
import { explore, exploringDice } from './exploration';
import { feverDice, runFevers } from './fever';
import { type T, WAKING_WATCHES } from './fields';
import { playMishaps } from './mishaps';
import { passNight, strain } from './night';
import { weighUp } from './odds';
import { actsAs, crewOf } from './roles';
import { playScene, regroup } from './scenes';
import { tell } from './sentences';
import { type Day, gridFor, type Here, isUnderWay, SoFar, survey } from './today';
import { travel, travelDice } from './travel';
import { reportWeather, turnWeather } from './weather';

function* setOut(turn: Turn<T>): Procedure<Day> {
  const given = yield* askOrders(turn);
  const { orders, roles } = given;
  // By the hex, as the role cards reckon it.
  const crew = crewOf(turn, orders, roles, (yield* survey({ ...turn, grid: 1 })).reckoned);
  const isLaterWatch = !!turn.journey.part;
  // Only exploring divides a day into turns.
  turn.journey.memory.public.onSubHexes ||= isLaterWatch;
  return Object.assign(new SoFar(), turn, given, {
    crew,
    grid: gridFor(orders),
    halted: ableBodied(turn).length === 0,
    weatherKnown: isLaterWatch,
    marched: isLaterWatch,
    resting: orders.activity === 'stay',
  });
}

/** Shows the players who acts, where that is not who was picked. */
function* nameCrew(day: Day): Procedure {
  for (const who of ableBodied(day)) {
    const role = actsAs(day.crew, who.id, day.roles[who.id]);
    if (role !== undefined) day.acting[who.id] = role;
    if (role === 'leader') yield tell('standIn', { who });
  }
}

function stayingDice(day: Day, here: Here): DiceRequest[] {
  return day.weatherKnown ? [] : [travelDie(0, day.crew.leader), ...feverDice(day, here)];
}

/** For a whole day in one place, the leader's d20 brings only the weather, and perhaps a visitor. */
function* stay(day: Day): Procedure {
  if (!day.weatherKnown) {
    const [here, die] = [yield* regroup(day), travelDie(0, day.crew.leader)];
    const [[face = 1] = []] = yield* askAll(stayingDice(day, here));
    yield* turnWeather(day, here, face);
    const roll = { id: 'stay', die, here, onRoad: false };
    yield* playMishaps(day, yield* readColumns(day, { ...roll, columns: ['encounter'] }));
  }
  if (!day.marched) yield tell('stayed');
}

/** r30: orders that a scene has changed to another mode are followed in their turn. */
function* followOrders(day: Day): Procedure {
  yield* { travel, explore, stay }[day.orders.activity](day);
  const orders = day.changedTo;
  if (!orders || day.halted) return;
  Object.assign(day, { orders, changedTo: null, grid: gridFor(orders) });
  yield tell('newOrders', orders);
  yield* regroup(day);
  yield* followOrders(day);
}

function* setOutWith(additions: Additions, day: Day): Procedure {
  const [here, { activity }] = [yield* regroup(day), day.orders];
  const firstDice = { explore: exploringDice, stay: stayingDice };
  yield* additions.setOut({
    dice: activity === 'travel' ? travelDice(day, 0, here) : firstDice[activity](day, here),
    play: (scene, staging) => playScene(day, scene, staging),
    meet: meetHere(day),
    halt() {
      const wasUnderWay = isUnderWay(day);
      day.halted = true;
      return wasUnderWay;
    },
  });
}

/** r26 */
function* exploresOn(day: Day, watch: number): Procedure<boolean> {
  if (day.orders.activity !== 'explore' || day.halted || watch >= WAKING_WATCHES) return false;
  if (watch < day.numbers.exploring.foot.watches) return true;
  const hint = 'Each will test CON or take an Exhaustion Burden.';
  return yield* choose(toggle('forced-march', 'Force another watch', false, hint));
}

export function* roleOdds(turn: Turn<T>): Procedure<RoleOdds> {
  return yield* weighUp(yield* setOut(turn));
}

/** R1: a day in travel mode, or one watch in exploration mode. */
export function* playTurn(turn: Turn<T>): Procedure {
  const { journey } = turn;
  yield* reportWeather(turn);
  const day = yield* setOut(turn);
  yield* nameCrew(day);
  if (turn.additions) yield* setOutWith(turn.additions, day);
  yield* followOrders(day);
  if (day.forced) yield* strain(day);
  const watch = (journey.part ?? 0) + 1;
  if (!(yield* exploresOn(day, watch))) return yield* passNight(day);
  // A day that began in travel mode has already asked for the fever's dice.
  if (day.rolls.travel > 0) yield* runFevers(day, yield* regroup(day));
  journey.part = watch;
  countWornOut(day, isWornOut);
}
