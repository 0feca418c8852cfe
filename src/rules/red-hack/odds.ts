import { meanOver } from '../../dice/odds';
import type { Counsel, Prospect } from '../../engine/counsel';
import { hungerOf } from '../../engine/larder';
import type { Procedure } from '../../engine/steps';
import { exemption, type Reading, testsOf } from './columns';
import { isOnRoad } from './course';
import { ACTIONS, forageTest, helpers, leaderOf, travelDie, whyIdle } from './roles';
import { chanceOf } from './tests';
import { type Day, type Here, survey } from './today';
import { secondTriesOf, speedFrom, speedLines, SURE } from './travel';
import { ALL_COLUMNS, type Column, COLUMNS } from './travel-table';
import { nextWeather, weatherOf } from './weather';

/** Ours: what passing each column is worth, where a hex of travel is 2. Traversal counts through the speed. */
const STAKES: Record<Column, [worth: number, why: string]> = {
  hazard: [1, 'Keeps the party out of a hazard.'],
  travail: [1, 'Keeps off sickness and exposure.'],
  supplies: [0.5, 'Keeps the rations from spoiling.'],
  traversal: [0, 'Earns the higher speed.'],
  navigation: [1.5, 'Keeps the party from veering.'],
  encounter: [1, 'Avoids an encounter.'],
};
const WORTH = { hex: 2, forage: 0.5 };

/** With any second try; on any die, or once the leader's shows `face`. */
function chanceOfColumn(day: Day, column: Column, reading: Reading, face?: number): number {
  if (exemption(day, column, reading)) return 1;
  const [test, again] = testsOf(day, column, reading);
  const first = chanceOf(day, test, face);
  return first + (again ? (1 - first) * chanceOf(day, again) : 0);
}

/** The same d20 turns the weather and faces Traversal. */
function headway(day: Day, reading: Reading): Prospect {
  const speed = meanOver(20, (face) => {
    const weather = nextWeather(weatherOf(day), face, day.season);
    const speedIf = (traversed: boolean): number =>
      speedFrom(speedLines(day, reading.here, { traversed, weather, onRoad: reading.onRoad }));
    const passes = chanceOfColumn(day, 'traversal', reading, face);
    return passes * speedIf(true) + (1 - passes) * speedIf(false);
  });
  return {
    label: 'Speed',
    role: 'leader',
    who: [day.leader.id],
    chance: null,
    hinge: 'land',
    worth: (WORTH.hex * speed) / SURE,
    why: `Faces every column with one d20. With these actions the speed is about ${speed.toFixed(1)} in ${SURE}.`,
  };
}

function prospectsOf(day: Day, here: Here, onRoad: boolean): Prospect[] {
  const { activity } = day.orders;
  const reading: Reading = {
    id: 'odds',
    die: travelDie(0, day.leader),
    columns:
      activity === 'stay'
        ? ['encounter']
        : ALL_COLUMNS.filter((column) => activity === 'travel' || column !== 'traversal'),
    here,
    onRoad,
    secondTries: secondTriesOf(day, 0),
  };
  const helping = helpers(day);
  const columns = reading.columns.map((column): Prospect => {
    const [[worth, why], chance] = [STAKES[column], chanceOfColumn(day, column, reading)];
    const seconds = helping.filter(([action]) => ACTIONS[action]?.columns.includes(column));
    const who = [day.leader.id, ...seconds.map(([, { id }]) => id)];
    return {
      label: COLUMNS[column].label,
      role: 'leader',
      who,
      chance,
      hinge: 'land',
      worth: worth * chance,
      why,
    };
  });
  const foraging = helping
    .filter(([action]) => action === 'foraging')
    .map(([role, forager]): Prospect => {
      const test = forageTest(day, forager, here);
      const chance = chanceOf(day, test);
      const worth = chance * WORTH.forage * hungerOf(day, day.orders);
      return {
        label: 'Forage',
        die: test.id,
        role,
        who: [forager.id],
        chance,
        hinge: 'land',
        worth,
        why: 'Saves the day’s rations.',
      };
    });
  return [...(activity === 'travel' ? [headway(day, reading)] : []), ...columns, ...foraging];
}

export function* weighUp(day: Day): Procedure<Counsel> {
  const here = yield* survey(day);
  const onRoad = yield* isOnRoad(day, here);
  return {
    rolesFor: (character) => [
      'leader',
      ...Object.keys(ACTIONS).filter((action) => !whyIdle(action, character, day.orders)),
    ],
    allows(roles) {
      const taken = Object.values(roles);
      return taken.includes('leader') && new Set(taken).size === taken.length; // r22
    },
    prospects: (roles) => prospectsOf({ ...day, roles, leader: leaderOf(day, roles) }, here, onRoad),
  };
}
