import { travellers } from '../../engine/party';
import type { Turn } from '../../engine/rule-set';
import { ask, askAll, type Procedure } from '../../engine/steps';
import { locate } from '../../engine/whereabouts';
import { has } from './conditions';
import { cook, serveMeal } from './cooking';
import { diseaseDice } from './disease';
import { coverDistance } from './distance';
import { campEncounters, daytimeEncounters, throwEncounterDice } from './encounters';
import { explore } from './exploring';
import type { DayOrders } from './fields';
import { eatAndDrink } from './food';
import { inspire } from './inspiration';
import { navigate } from './navigation';
import { rest } from './rest';
import { foragingPace, roleCheck, roleDice } from './roles';
import { explorationDc } from './terrain';
import { type Day } from './today';
import { endureWeather, rollWeather, weatherDice } from './weather';

/** P9, P13 */
function* setOut(turn: Turn): Procedure<Day> {
  const { orders: given, roles } = yield* ask({ kind: 'orders', id: 'orders' });
  const orders = given.values as DayOrders;
  return {
    ...turn,
    orders,
    roles,
    course: given.course,
    fastestPace: foragingPace(orders),
    start: yield* locate(turn),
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
}

/** P6: one day, from top to bottom. */
export function* playDay(turn: Turn): Procedure {
  // Morning. Every die that can be foreseen is asked for at once: one tap a player.
  yield* rollWeather(turn);
  const day = yield* setOut(turn);
  yield* askAll([...roleDice(day), ...weatherDice(day), ...diseaseDice(day)]);

  // Daytime, judged in the starting hex (p28).
  yield* inspire(day);
  yield* endureWeather(day);
  day.watch = yield* roleCheck(day, 'watch', null);
  day.sneak = yield* roleCheck(day, 'sneak', explorationDc(day.start.place, day.party));
  yield* navigate(day);
  yield* explore(day);
  const encounterDice = yield* throwEncounterDice(day);
  yield* daytimeEncounters(day, encounterDice); // P30: before the distance
  yield* explore(day); // if a scene changed the orders
  yield* coverDistance(day);

  // Night, judged in the final hex.
  const camp = yield* locate(day);
  const foraged = yield* eatAndDrink(day, camp);
  const meal = foraged ? yield* cook(day, camp) : null;
  yield* campEncounters(day, camp, encounterDice);
  yield* rest(day, camp);
  if (meal) yield* serveMeal(day, meal);
  day.journey.day++;
}
