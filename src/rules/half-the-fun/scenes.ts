import { type Procedure, whole } from '../../engine';
import { type Outcome, type SceneText, type Stage, stageScene, type Staging } from '../../engine/mechanics';
import { locate, openExits, type Play, type Spot, step } from '../../engine/travel';
import { CENTRE } from '../../hex/sub-hex';
import { attemptAt } from './checks';
import { SAVES, type T } from './fields';
import { setOffset } from './offset';
import { lookAhead } from './stretch';
import { type Day, foragingPace, PACE_STEPS } from './today';

const CALLED_SAVES = { kinds: SAVES, against: whole('dc', 'DC', 15, 0, 99) };

export function* playScene(
  day: Day,
  text: SceneText,
  staging: Staging & { spot: Spot; inCamp?: boolean },
): Procedure<Outcome> {
  const { orders: before, halted } = day;
  const stage: Stage<T, (typeof SAVES)[number]['value']> = {
    turn: day,
    underWay: !staging.inCamp && !day.halted && !day.explored, // p26
    moving: day.orders.activity === 'travel',
    saves: CALLED_SAVES,
    // oxlint-disable-next-line require-yield -- the stage lets a save ask first, and this one has no need to
    *saveBy(character, { value }, dc, id) {
      return attemptAt(day, value, character, staging.spot, { id, target: dc, shows: 'total' });
    },
    exits: () => openExits(day, day.orders),
    flee(direction) {
      step(day, direction, direction);
      setOffset(day, CENTRE);
      day.restful = false;
    },
    halt: () => void (day.halted = true),
    reorder({ orders, course }) {
      Object.assign(day, { orders, course });
      const pace = foragingPace(orders);
      if (PACE_STEPS[pace] > PACE_STEPS[day.fastestPace]) day.fastestPace = pace;
      day.restful &&= orders.activity === 'stay';
    },
  };
  const outcome = yield* stageScene(stage, text, staging);
  if (staging.inCamp) return outcome;
  // p28: a party that camps where it met something has come that far.
  if (outcome !== 'fled' && day.halted && !halted && staging.spot.place === day.stretch.perilous)
    day.milesBeforeHalt = day.stretch.milesToPeril;
  if (outcome === 'fled') day.start = yield* locate(day);
  if (outcome === 'fled' || day.orders !== before || day.halted !== halted) yield* lookAhead(day);
  return outcome;
}

/** For what the GM's world brings, wherever the party then stands. */
export function playHere(day: Day, inCamp: boolean): Play {
  return function* (scene, staging) {
    yield* playScene(day, scene, { ...staging, spot: yield* locate(day), inCamp });
  };
}
