import type { Check } from '../../engine/events';
import { whole } from '../../engine/fields';
import { people } from '../../engine/party';
import { openExits } from '../../engine/passage';
import type { Fact, SaveCall } from '../../engine/requests';
import { type Outcome, type SceneText, type Stage, stageScene, type Staging } from '../../engine/scenes';
import type { Procedure } from '../../engine/steps';
import { type Spot, step } from '../../engine/whereabouts';
import { type Attempt, makeChecks } from './checks';
import { type DayOrders, type Pace, PACES, SAVES } from './fields';
import type { CheckId } from './modifiers';
import { foragingPace } from './duties';
import type { Day } from './today';

const haste = (pace: Pace): number => PACES.findIndex(({ value }) => value === pace);

export function checkFact(check: Check): Fact {
  const outcome = check.passed ? 'passed' : 'failed';
  return { label: check.who, value: `${check.label} ${check.total} against DC ${check.dc}: ${outcome}` };
}

function* callForSaves(day: Day, id: string, call: SaveCall, spot: Spot): Procedure<Fact[]> {
  const attempts = people(day.party)
    .filter((character) => call.characters.includes(character.id))
    .map((character): Attempt => ({
      id: `${id}/${call.save}/${character.id}`,
      check: call.save as CheckId,
      character,
      spot,
      dc: call.dc,
      shows: 'total',
    }));
  return (yield* makeChecks(day, attempts)).map(([, save]) => checkFact(save));
}

export function playScene(
  day: Day,
  text: SceneText,
  staging: Staging & { spot: Spot; inCamp?: boolean },
): Procedure<Outcome> {
  const stage: Stage = {
    turn: day,
    underWay: !staging.inCamp && !day.halted,
    moving: day.orders.activity === 'travel',
    saves: { kinds: SAVES, against: whole('dc', 'DC', 15, 0, 99) },
    callForSaves: (id, call) => callForSaves(day, id, call, staging.spot),
    exits: () => openExits(day, day.orders),
    flee(direction) {
      step(day, direction, direction);
      day.journey.memory.public.carriedMiles = 0;
    },
    halt: () => void (day.halted = true),
    reorder({ orders: values, course }) {
      Object.assign(day, { orders: values as DayOrders, course });
      const pace = foragingPace(day.orders);
      if (haste(pace) > haste(day.fastestPace)) day.fastestPace = pace;
    },
  };
  return stageScene(stage, text, staging);
}
