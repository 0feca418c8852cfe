import { count, type Procedure, whole } from '../../engine';
import { type Outcome, type SceneText, type Stage, stageScene, type Staging } from '../../engine/mechanics';
import { enterHex, locate, openExits, type PlayScene, type Spot, step } from '../../engine/travel';
import { type Direction, distance, type Hex, neighbour } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import { attemptAt } from './checks';
import { SAVES, type T } from './fields';
import { MILES_PER_HEX } from './numbers';
import { offsetOf, offsetToward, partWay, setOffset } from './offset';
import { tell } from './sentences';
import { lookAhead, milesToPeril, stayingIn } from './stretch';
import { type Day, foragingPace, PACE_STEPS } from './today';

const CALLED_SAVES = { kinds: SAVES, against: whole('dc', 'DC', 15, 0, 99) };

interface SceneSpot {
  spot: Spot;
  inCamp?: boolean;
  reached?: true;
  /** The party has gone on from here already, so it cannot flee. */
  passed?: true;
}

function stepToCentre(day: Day, way: Direction): void {
  step(day, way, way);
  setOffset(day, CENTRE);
}

/** p28: the party has come by `ways` to where it flees from. p51: it flees a hex, or the author's 12 miles of a larger one. */
function* takeFlight(day: Day, ways: Direction[], direction: Direction, inCamp: boolean): Procedure {
  for (const way of ways) {
    stepToCentre(day, way);
    yield* enterHex(day, playHere(day, inCamp, true), 'Before the flight');
  }
  const [offset, goal] = [offsetOf(day), offsetToward(direction, day.hexMiles)];
  if (day.hexMiles > MILES_PER_HEX && distance(offset, goal) > MILES_PER_HEX)
    setOffset(day, partWay(offset, goal, direction, MILES_PER_HEX));
  else stepToCentre(day, direction);
  day.restful = false;
  yield* enterHex(day, playHere(day, inCamp), 'In flight');
}

export function* playScene(day: Day, text: SceneText, staging: Staging & SceneSpot): Procedure<Outcome> {
  const { orders: before, journey } = day;
  // p28, P30: the scene can be ahead of the party, which has yet to be moved. In camp it has been.
  const isAtPeril = !staging.reached && !staging.inCamp && staging.spot.place === day.stretch.perilous;
  const [ways, miles] = isAtPeril ? [day.stretch.waysToPeril, milesToPeril(day)] : [[], 0];
  const where = (): Hex => ways.reduce((hex, way) => neighbour(hex, way), journey.position);
  let flight: Direction | undefined;
  const stage: Stage<T, (typeof SAVES)[number]['value']> = {
    turn: day,
    underWay: !staging.inCamp && !day.halted && !day.explored, // p26
    moving: day.orders.activity === 'travel',
    saves: CALLED_SAVES,
    // oxlint-disable-next-line require-yield -- the stage lets a save ask first, and this one has no need to
    *saveBy(character, { value }, dc, id) {
      return attemptAt(day, value, character, staging.spot, { id, target: dc, shows: 'total' });
    },
    *exits() {
      if (staging.passed) return [];
      return yield* openExits({ ...day, journey: { ...journey, position: where() } }, day.orders);
    },
    // The party is moved after the scene, because hexes on the way can have scenes of their own.
    flee: (direction) => void (flight = direction),
    halt: () => void (day.halted = true),
    reorder({ orders, course }) {
      Object.assign(day, { orders, course });
      const pace = foragingPace(orders);
      if (PACE_STEPS[pace] > PACE_STEPS[day.fastestPace]) day.fastestPace = pace;
      day.restful &&= orders.activity === 'stay';
    },
  };
  const outcome = yield* stageScene(stage, ways.length > 0 ? { ...text, ahead: where() } : text, staging);
  if (flight !== undefined) {
    count(day, 'miles', miles);
    if (miles > 0) yield tell('cameSoFar', { miles, unit: day.unit });
    yield* takeFlight(day, ways, flight, !!staging.inCamp);
  }
  if (staging.inCamp) return outcome;
  if (outcome === 'fled') day.start = yield* locate(day);
  if (outcome === 'fled' || (day.halted && !isAtPeril)) day.stretch = stayingIn(day.start.place);
  if (day.orders !== before) yield* lookAhead(day);
  return outcome;
}

/** For what the GM's world brings, wherever the party then stands. */
export function playHere(day: Day, inCamp: boolean, passed?: true): PlayScene {
  return function* (scene, staging) {
    return yield* playScene(day, scene, {
      ...staging,
      spot: yield* locate(day),
      inCamp,
      reached: true,
      passed,
    });
  };
}
