import type { DiceRequest, Modifier, Procedure } from '../../engine';
import { ask, askAll, bonusOf, choose, count, movementGained, throwDie, toggle } from '../../engine';
import { carried, dieFor, makeCheck, recordThrow } from '../../engine/mechanics';
import type { Ground } from '../../world/land';
import { forageAttempt, landRow, plainDie, travelDie } from './checks';
import { readColumns, type Verdicts } from './columns';
import { advance, beginMarch, checkBearings, isOnRoad, type March, report } from './course';
import { feverDice } from './fever';
import { SURE, WAKING_WATCHES } from './fields';
import { playMishaps } from './mishaps';
import { ALL_COLUMNS, type Weather } from './numbers';
import { foragerOf, secondTryDie } from './roles';
import { regroup } from './scenes';
import { tell } from './sentences';
import { type Day, type Here, isUnderWay, nextStep, stepsAhead } from './today';
import { skyOf, turnWeather, weatherSpeed } from './weather';

/** What the day's first roll makes of the speed. */
export interface Pace {
  ground: Ground;
  traversed: boolean;
  onRoad: boolean;
  weather: Weather;
}

/** R18, R23, r9: the table's figure, then what changes it. */
function speedLines(day: Day, { ground, traversed, onRoad, weather }: Pace): Modifier[] {
  const { travel, loaded } = day.orders;
  const base = landRow(day, ground)[traversed ? 'fast' : 'slow'];
  const borne = Math.floor((base * (travel === 'mount' ? 2 : 1)) / (travel === 'cart' || loaded ? 2 : 1));
  const changes: Modifier[] = [
    { label: borne > base ? 'mounts' : 'load', amount: borne - base },
    { label: 'road', amount: onRoad ? day.numbers.speed.road.change : 0 },
    { label: 'weather', amount: weatherSpeed(day, weather) },
    { label: 'house rules', amount: movementGained(day) },
    ...day.crew.helpers.map(({ action: { id } }) => ({
      label: id.replace('-', ' '),
      amount: day.numbers.speed[id].change,
    })),
  ];
  // p50. What is left is rounded up, so that carrying never pins a party down.
  const half = Math.floor(Math.max(0, base + bonusOf(changes)) / 2);
  if (carried(day, day.orders).length > 0) changes.push({ label: 'carrying', amount: -half });
  return [{ label: 'table', amount: base }, ...changes.filter(({ amount }) => amount !== 0)];
}

export function speedAt(day: Day, pace: Pace): number {
  return Math.max(0, bonusOf(speedLines(day, pace)));
}

function* paceOn(day: Day, ground: Ground, { failed }: Verdicts): Procedure<Pace> {
  const [traversed, onRoad] = [!failed.includes('traversal'), yield* isOnRoad(day, ground)];
  return { ground, traversed, onRoad, weather: skyOf(day).weather };
}

/** All that one travel roll asks of the players. The leader's die is the first. */
export function travelDice(day: Day, number: number, here: Here): DiceRequest[] {
  const forager = number === 0 ? foragerOf(day.crew) : undefined;
  return [
    travelDie(number, day.crew.leader),
    ...secondTryDice(day, number),
    ...(forager ? [dieFor(forageAttempt(day, forager, here))] : []),
    ...(number === 0 ? feverDice(day, here) : []),
  ];
}

function secondTryDice({ crew }: Day, number: number): DiceRequest[] {
  return crew.helpers.flatMap((each) => (each.action.columns.length > 0 ? secondTryDie(number, each) : []));
}

/** R2, r12: the day's first roll also brings the weather and the forage, and only a march's first faces Traversal. */
function* travelRoll(day: Day, setsPace: boolean): Procedure<Verdicts> {
  const [number, here] = [day.rolls.travel++, yield* regroup(day)];
  const die = travelDie(number, day.crew.leader);
  const forager = number === 0 ? foragerOf(day.crew) : undefined;
  const forage = forager && forageAttempt(day, forager, here);
  const [[face = 1] = []] = yield* askAll(travelDice(day, number, here));
  if (!day.weatherKnown) yield* turnWeather(day, here, face);
  if (forage) {
    // R27, r20
    const { passed, total, character } = yield* makeCheck(forage);
    day.journey.memory.secret.foraged = passed;
    day.preserved = passed && total >= 10;
    if (passed) count(day, 'foraged');
    yield tell('foraged', { who: character, passed });
  }
  const columns = ALL_COLUMNS.filter((column) =>
    day.halted ? column === 'encounter' : setsPace || column !== 'traversal',
  );
  const onRoad = yield* isOnRoad(day, here.ground);
  return yield* readColumns(day, { id: `roll-${number}`, number, die, columns, here, onRoad });
}

function moveDie(day: Day, { number }: Pick<Verdicts, 'number'>): DiceRequest {
  const label = 'Movement (speed or under)';
  return plainDie(`move-${number}`, label, 'R25', day.crew.leader, { count: 1, sides: SURE });
}

const needsDie = (speed: number): boolean => speed > 0 && speed < SURE;

/** `reckoned` is the speed left by the party's own map. */
function* playEvents(day: Day, roll: Verdicts, reckoned: number): Procedure {
  // Asked for now, so that a pause for a scene tells the leader nothing.
  if (needsDie(reckoned)) yield* ask(moveDie(day, roll));
  yield* checkBearings(day, roll);
  yield* playMishaps(day, roll);
}

/** The speed that is left: on the true land, and by the party's own map. */
type Speed = Record<'truly' | 'reckoned', number>;

/** R24, R25, r11, r13. Being asked for a die that the map does not call for would tell a party that it is lost. */
function* isFastEnough(day: Day, roll: Verdicts, { truly, reckoned }: Speed): Procedure<boolean> {
  const read = (face: number): string => (face <= truly ? 'The party moves' : 'The party does not move');
  if (needsDie(reckoned)) {
    const die = moveDie(day, roll);
    const [face = SURE] = yield* ask(die);
    yield* recordThrow(die, [face], 'open', () => read(face));
    return face <= truly;
  }
  if (!needsDie(truly)) return truly > 0;
  return (yield* throwDie({ id: `${roll.id}/move`, label: 'Movement', rule: 'R25' }, SURE, read)) <= truly;
}

/** Gives whether the party moved, and has somewhere still to go. */
function* tryToMove(day: Day, roll: Verdicts, march: March, speed: Speed): Procedure<boolean> {
  if (!isUnderWay(day) || !(yield* isFastEnough(day, roll, speed))) return false;
  return yield* advance(day, roll.id, march, roll.failed.includes('navigation'));
}

/** r12. `reckoned` is the speed left by the party's own map, since the true one would tell it where it is. */
function* choosesToGoOn(day: Day, number: number, reckoned: number): Procedure<boolean> {
  const { leader } = day.crew;
  const chance = reckoned >= SURE ? 'certain' : `${reckoned} in ${SURE}`;
  const hint = 'As the party’s map has it. It takes another travel roll, with its risks.';
  const choice = toggle(`go-on-${number}`, `Go on for another hex: ${chance}`, true, hint);
  return yield* choose(choice, leader.id, travelDie(number, leader).id);
}

/**
 * r12: whether the leader goes on, by the number of the roll that it takes, as far as the party's map promises. The
 * choices and their dice are asked for before any scene, since a pause before one would tell of it.
 */
function* planToGoOn(day: Day, reckoned: number): Procedure<Map<number, boolean>> {
  const plan = new Map<number, boolean>();
  const steps = reckoned > SURE ? (yield* stepsAhead(day)).length : 0;
  for (let hexes = 1; hexes < steps && reckoned > SURE * hexes; hexes++) {
    const [number, left] = [day.rolls.travel + hexes - 1, reckoned - SURE * hexes];
    const goesOn = yield* choosesToGoOn(day, number, left);
    plan.set(number, goesOn);
    if (!goesOn) break;
    yield* askAll([travelDie(number, day.crew.leader), ...secondTryDice(day, number)]);
    if (left < SURE) yield* ask(moveDie(day, { number }));
  }
  return plan;
}

/** r15 */
function* offerForcedMarch(day: Day, march: March, { truly, reckoned }: Speed): Procedure {
  if (truly <= 0 || march.blocked || (yield* nextStep(day)) === undefined) return;
  const hint = `Another travel roll, and a ${truly} in ${SURE} chance of a hex. Each tests CON or takes an Exhaustion Burden.`;
  day.forced = yield* choose(toggle('forced-march', 'Forced march', false, hint));
  if (!day.forced) return;
  day.detour = 0;
  const roll = yield* travelRoll(day, false);
  yield* playEvents(day, roll, reckoned);
  yield* tryToMove(day, roll, march, { truly: truly - day.detour, reckoned: reckoned - day.detour });
}

/** A day in travel mode. */
export function* travel(day: Day): Procedure {
  const march = beginMarch(day);
  let roll = yield* travelRoll(day, true);
  const { ground, mapped } = roll.here;
  const wasLost = day.journey.lost;
  const promised = speedAt(day, yield* paceOn(day, mapped, roll));
  const plan = yield* planToGoOn(day, promised);
  yield* playEvents(day, roll, promised);
  // Worked out again, because a scene may have changed the orders.
  const pace = yield* paceOn(day, ground, roll);
  const drawn = yield* paceOn(day, mapped, roll);
  const leftAt = (each: Pace): number => speedAt(day, each) - day.detour - SURE * march.ways.length;
  // Once the way is found, the party's map has the land that it set out from.
  const left = (): Speed => ({
    truly: leftAt(pace),
    reckoned: leftAt(wasLost && !day.journey.lost ? pace : drawn),
  });
  const lines = speedLines(day, pace).concat(day.detour > 0 ? { label: 'detour', amount: -day.detour } : []);
  if (isUnderWay(day)) yield tell('speed', { speed: Math.max(0, leftAt(pace)), lines });
  const forcedSpeed = {
    truly: Math.min(SURE - 1, left().truly),
    reckoned: Math.min(SURE - 1, left().reckoned),
  };

  let willing = true;
  while (willing) {
    if (!(yield* tryToMove(day, roll, march, left()))) break;
    // r12: nobody goes on with speed that they do not know they have.
    if (left().truly <= 0 || left().reckoned <= 0) break;
    const number = day.rolls.travel;
    willing = plan.get(number) ?? (yield* choosesToGoOn(day, number, left().reckoned));
    if (!willing) {
      yield tell('wentNoFarther', { who: day.crew.leader });
      break;
    }
    roll = yield* travelRoll(day, false);
    yield* playEvents(day, roll, left().reckoned);
  }
  if (willing) yield* offerForcedMarch(day, march, forcedSpeed);
  yield* report(day, march);
  // r30: a party that turns to exploring has one watch left after a hex of travel, and the last one on a forced march.
  if (day.changedTo && day.forced) day.journey.part = WAKING_WATCHES - 1;
  else if (day.changedTo && march.ways.length > 0) day.journey.part = day.numbers.exploring.foot.watches - 1;
}
