import {
  askAll,
  countWornOut,
  type DiceRequest,
  type Meet,
  type Procedure,
  type RoleOdds,
  travellers,
  type Turn,
} from '../../engine';
import { dieFor, isDown } from '../../engine/mechanics';
import { askOrders, locate, nightfall, type Spot } from '../../engine/travel';
import type { Try } from './checks';
import { has, isWornOut } from './conditions';
import { cook, serveMeal } from './cooking';
import { diseaseSaves } from './disease';
import { DUTY_IDS, foreseen, holdersOf, performanceOf, roleCheck } from './duties';
import { campEncounters, daytimeEncounters, meetFoes, throwEncounterDice } from './encounters';
import { explore } from './exploring';
import type { T } from './fields';
import { eatAndDrink } from './food';
import { coverDistance } from './march';
import { navigate } from './navigation';
import { weighUp } from './odds';
import { settleOffset, thinksItIsInTown } from './offset';
import { rest } from './rest';
import { playHere } from './scenes';
import { lookAhead, stayingIn } from './stretch';
import { whoWatches } from './surprise';
import { type Day, foragingPace, type Roll, SoFar } from './today';
import { endureWeather, rollWeather, weatherSaves } from './weather';

/** P8, P9, P13 */
function* setOut(turn: Turn<T>): Procedure<Day> {
  settleOffset(turn);
  yield* rollWeather(turn);
  const { orders, course, roles } = yield* askOrders(turn);
  const start = yield* locate(turn);
  // Not a spread, which would make the day several times slower to build and to read.
  const day: Day = Object.assign(new SoFar(), turn, {
    // p49: counting in miles, the day is told in miles on any map.
    gridMiles: turn.settings.distance === 'miles' ? turn.hexMiles : turn.gridMiles,
    orders,
    course,
    roles,
    start,
    stretch: stayingIn(start.place),
    fastestPace: foragingPace(orders),
    exhausted: travellers(turn.party).filter(
      (each) => has(turn.journey.health[each.id], 'exhausted') && !isDown(turn, each),
    ),
    restful: orders.activity === 'stay',
  });
  yield* lookAhead(day);
  return day;
}

export function* roleOdds(turn: Turn<T>): Procedure<RoleOdds> {
  return yield* weighUp(yield* setOut(turn));
}

/** p40, p41: every die that can be foreseen is asked for at once, so that a player taps once. */
function diceAhead(day: Day): DiceRequest[] {
  const [{ drawn }, attempts]: [Spot, Try[]] = [day.start, []];
  for (const duty of DUTY_IDS) attempts.push(...foreseen(day, duty, drawn, holdersOf(day, duty, drawn)));
  return attempts.concat(weatherSaves(day), diseaseSaves(day)).map(dieFor);
}

function stayPut(day: Day): boolean {
  const wasUnderWay = !day.halted && day.orders.activity !== 'stay';
  day.halted = true;
  if (day.entered.length === 1) day.stretch = stayingIn(day.start.place);
  return wasUnderWay;
}

/** The checks that come with the way of going. Any that have been made today stand. */
function* getUnderWay(day: Day): Procedure {
  day.rally ??= yield* roleCheck(day, 'rally');
  yield* endureWeather(day);
  day.watch ??= yield* roleCheck(day, 'watch');
  day.sneak ??= yield* roleCheck(day, 'sneak');
}

/** The bard is first, because the other roles lean on it (p19). */
function* begin(day: Day): Procedure {
  if (day.hasBegun) return;
  day.hasBegun = true;
  const performance = yield* roleCheck(day, 'perform');
  if (performance?.passed) day.bard = performanceOf(performance.character);
  yield* getUnderWay(day);
}

/** p15: once a night. */
function* hideCamp(day: Day, camp: Spot): Procedure<Roll | null> {
  if (day.hiding === undefined)
    day.hiding =
      day.forcedMarch || thinksItIsInTown(day, camp) ? null : yield* roleCheck(day, 'camouflage', camp);
  return day.hiding;
}

/** A house rule's encounter can come before the checks that it is met with, which are then made early. */
function meetHere(day: Day): Meet {
  return function* ({ id, dark, entry: { foes = {} } }, { id: slot, atCamp }) {
    yield* begin(day);
    const spot = yield* locate(day);
    const hiding = atCamp ? yield* hideCamp(day, spot) : day.sneak;
    const moment = { id, when: '', dark, inCamp: atCamp, spot, hiding };
    return yield* meetFoes(day, moment, foes, yield* whoWatches(day, { ...moment, id: slot }));
  };
}

/** P6: one day, from top to bottom. */
export function* playDay(turn: Turn<T>): Procedure {
  const day = yield* setOut(turn);
  const { orders } = day;
  const dice = diceAhead(day);
  yield* (
    turn.additions?.setOut({
      dice,
      play: playHere(day, false),
      meet: meetHere(day),
      halt: () => stayPut(day),
    }) ?? askAll(dice)
  );

  // Daytime, judged by the worst land on the way (p28).
  yield* begin(day);
  yield* navigate(day);
  yield* explore(day);
  const encounterDice = yield* throwEncounterDice(day);
  yield* daytimeEncounters(day, encounterDice); // P30: before the distance
  if (day.orders !== orders && !day.halted) {
    yield* getUnderWay(day);
    yield* explore(day);
  }
  yield* coverDistance(day);
  yield* nightfall(day, playHere(day, true));
  countWornOut(day, isWornOut);

  // Night, judged in the final hex. The camp is hidden and blessed before supper, which may nauseate.
  const camp = yield* locate(day);
  const hiding = yield* hideCamp(day, camp);
  const blessing = yield* roleCheck(day, 'bless');
  const meal = (yield* eatAndDrink(day, camp)) && (yield* cook(day, camp));
  yield* campEncounters(day, camp, encounterDice, hiding);
  yield* rest(day, camp, blessing);
  if (meal) yield* serveMeal(day, meal);
  day.journey.day++;
}
