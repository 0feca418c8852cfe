import { optionsOf, type Procedure, whole } from '../../engine';
import { type Outcome, type SceneText, type Stage, stageScene, type Staging } from '../../engine/mechanics';
import { openExits } from '../../engine/travel';
import { attemptAt } from './checks';
import { ATTRIBUTES, type RedHack } from './fields';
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
  const stage: Stage<RedHack> = {
    turn: day,
    underWay: isUnderWay(day),
    moving: true,
    saves: SAVES,
    *saveBy(character, { save, dc }, id) {
      const attribute = SAVES.kinds.find(({ value }) => value === save)?.value ?? 'con';
      const [label, footing] = [`${ATTRIBUTES[attribute]} test`, yield* survey(day)];
      const test = { id, label, rule: 'Test', attribute, difficulty: dc, footing };
      return attemptAt(day, character, { ...test, shows: 'total' });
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
