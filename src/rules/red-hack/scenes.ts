import { optionsOf, type Procedure, whole } from '../../engine';
import { type Outcome, type SceneText, type Stage, stageScene, type Staging } from '../../engine/mechanics';
import { openExits } from '../../engine/travel';
import { attemptAt } from './checks';
import { type Attribute, ATTRIBUTES, type T } from './fields';
import { crewOf, NOBODY } from './roles';
import { type Day, type Here, isUnderWay, move, survey } from './today';

const SAVES = { kinds: optionsOf(ATTRIBUTES), against: whole('dc', 'Difficulty', 0, 0, 19) };

/** Surveys, and settles anew who acts: the orders may have changed, or somebody gone down. */
export function* regroup(day: Day): Procedure<Here> {
  const here = yield* survey(day);
  day.crew = crewOf(day, day.orders, day.roles, here.reckoned);
  day.halted ||= day.crew.leader === NOBODY;
  return here;
}

export function* playScene(day: Day, text: SceneText, staging?: Staging): Procedure<Outcome> {
  const stage: Stage<T, Attribute> = {
    turn: day,
    underWay: isUnderWay(day),
    moving: true,
    saves: SAVES,
    *saveBy(character, { value: attribute, label }, difficulty, id) {
      const test = { id, label: `${label} test`, rule: 'Test', attribute, difficulty };
      return attemptAt(day, character, { ...test, footing: yield* survey(day), shows: 'total' });
    },
    exits: () => openExits(day, day.orders, day.grid),
    flee: (direction) => move(day, direction, direction),
    halt: () => void (day.halted = true),
    reorder({ orders, course }) {
      day.course = course;
      if (orders.activity === day.orders.activity) day.orders = orders;
      else day.changedTo = orders;
    },
  };
  const outcome = yield* stageScene(stage, text, staging);
  yield* regroup(day);
  return outcome;
}
