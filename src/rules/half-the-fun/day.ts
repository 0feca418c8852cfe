import type { Counsel } from '../../engine/counsel';
import { travellers } from '../../engine/party';
import { countWornOut, type Turn } from '../../engine/turn';
import { ask, askAll, type Procedure } from '../../engine/steps';
import { locate } from '../../engine/whereabouts';
import { has, isWornOut } from './conditions';
import { cook, serveMeal } from './cooking';
import { diseaseDice } from './disease';
import { coverDistance } from './distance';
import { campEncounters, daytimeEncounters, throwEncounterDice } from './encounters';
import { explore } from './exploring';
import type { DayOrders } from './fields';
import { eatAndDrink } from './food';
import { inspire } from './inspiration';
import { navigate, startsOnPath } from './navigation';
import { weighUp } from './odds';
import { rest } from './rest';
import { foragingPace, roleCheck, roleDice } from './duties';
import { type Day } from './today';
import { endureWeather, rollWeather, weatherDice } from './weather';

/** P9, P13 */
function* setOut(turn: Turn): Procedure<Day> {
  const { orders: given, roles } = yield* ask({ kind: 'orders', id: 'orders' });
  const orders = given.values as DayOrders;
  const { journey, party, settings, numbers, season, pointy, imagined, sightings, acting, tally } = turn;
  // Not a spread, which would make the day several times slower to build and to read.
  const day: Day = {
    journey,
    party,
    settings,
    numbers,
    season,
    pointy,
    imagined,
    sightings,
    acting,
    tally,
    bard: undefined,
    onCourse: undefined,
    orders,
    roles,
    course: given.course,
    fastestPace: foragingPace(orders),
    start: yield* locate(turn),
    onPath: false,
    exhausted: travellers(turn.party).filter(({ id }) => has(turn.journey.health[id], 'exhausted')),
    misled: 0,
    inspired: false,
    watch: null,
    sneak: null,
    slowed: 0,
    halted: false,
    explored: false,
    forcedMarch: false,
  };
  day.onPath = yield* startsOnPath(day);
  return day;
}

export function* counsel(turn: Turn): Procedure<Counsel> {
  yield* rollWeather(turn);
  return yield* weighUp(yield* setOut(turn));
}

/** P6: one day, from top to bottom. */
export function* playDay(turn: Turn): Procedure {
  // Morning. Every die that can be foreseen is asked for at once: one tap a player.
  yield* rollWeather(turn);
  const day = yield* setOut(turn);
  if (!turn.imagined) yield* askAll([...roleDice(day), ...weatherDice(day), ...diseaseDice(day)]);

  // Daytime, judged in the starting hex (p28).
  yield* inspire(day);
  yield* endureWeather(day);
  day.watch = yield* roleCheck(day, 'watch');
  day.sneak = yield* roleCheck(day, 'sneak');
  yield* navigate(day);
  yield* explore(day);
  const encounterDice = yield* throwEncounterDice(day);
  yield* daytimeEncounters(day, encounterDice); // P30: before the distance
  yield* explore(day); // if a scene changed the orders
  yield* coverDistance(day);
  countWornOut(day, isWornOut);

  // Night, judged in the final hex.
  const camp = yield* locate(day);
  const foraged = yield* eatAndDrink(day, camp);
  const meal = foraged ? yield* cook(day, camp) : null;
  yield* campEncounters(day, camp, encounterDice);
  yield* rest(day, camp);
  if (meal) yield* serveMeal(day, meal);
  day.journey.day++;
}
