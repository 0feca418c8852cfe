import { meanOver } from '../../dice/odds';
import type { CheckPreview, Procedure, RoleOdds } from '../../engine';
import { chanceOf, hungerOf } from '../../engine/mechanics';
import { forageAttempt, travelDie } from './checks';
import { attemptsAt, type Roll } from './columns';
import { isOnRoad } from './course';
import { SURE } from './fields';
import { ALL_COLUMNS, type Column } from './numbers';
import { ACTIONS, crewOf, foragerOf, whyIdle } from './roles';
import { type Day, type Here, survey } from './today';
import { speedAt } from './travel';
import { weatherOn } from './weather';

/** Ours: what passing each column is worth, where a hex of travel is 2. Traversal counts through the speed. */
const STAKES: Record<Column, [worth: number, passing: string, why: string]> = {
  hazard: [1, 'No hazard', 'Keeps the party out of a hazard.'],
  travail: [1, 'No travail', 'Keeps off sickness and exposure.'],
  supplies: [0.5, 'No spoiling', 'Keeps the rations from spoiling.'],
  traversal: [0, 'Higher speed', 'Earns the higher speed.'],
  navigation: [1.5, 'On course', 'Keeps the party from veering.'],
  encounter: [1, 'No encounter', 'Avoids an encounter.'],
};
const WORTH = { hex: 2, forage: 0.5 };
const LEADING = { role: 'leader', hinge: 'land' } as const;

/** With any second try; on any die, or once the leader's shows `face`. */
function chanceOfColumn([first, again]: ReturnType<typeof attemptsAt>, face?: number): number {
  const chance = chanceOf(first, face);
  return chance + (again ? (1 - chance) * chanceOf(again) : 0);
}

/** The same d20 turns the weather and faces Traversal. */
function headway(day: Day, roll: Roll): CheckPreview {
  const traversal = attemptsAt(day, 'traversal', roll);
  const speed = meanOver(20, (face) => {
    const weather = weatherOn(day, face);
    const speedIf = (traversed: boolean): number =>
      speedAt(day, { ground: roll.here.ground, traversed, weather, onRoad: roll.onRoad });
    const passes = chanceOfColumn(traversal, face);
    return passes * speedIf(true) + (1 - passes) * speedIf(false);
  });
  const why = `Faces every column with one d20. With these actions the speed is about ${speed.toFixed(1)} in ${SURE}.`;
  const worth = (WORTH.hex * speed) / SURE;
  return { ...LEADING, label: 'Speed', who: [day.crew.leader.id], chance: null, worth, why };
}

function foraging(day: Day, here: Here): CheckPreview[] {
  const forager = foragerOf(day.crew);
  if (!forager) return [];
  const attempt = forageAttempt(day, forager, here);
  const chance = chanceOf(attempt);
  const [worth, why] = [chance * WORTH.forage * hungerOf(day, day.orders), 'Saves the day’s rations.'];
  const role = day.roles[forager.id] ?? 'leader';
  return [{ label: 'Forage', die: attempt.id, role, who: [forager.id], chance, hinge: 'land', worth, why }];
}

function previewsOf(day: Day, here: Here, onRoad: boolean): CheckPreview[] {
  const [{ activity }, { leader, helpers }] = [day.orders, day.crew];
  const columns = ALL_COLUMNS.filter(
    (column) => ({ travel: true, explore: column !== 'traversal', stay: column === 'encounter' })[activity],
  );
  const roll: Roll = { id: 'odds', number: 0, die: travelDie(0, leader), columns, here, onRoad };
  const passing = columns.map((column): CheckPreview => {
    const [[worth, label, why], chance] = [STAKES[column], chanceOfColumn(attemptsAt(day, column, roll))];
    const seconds = helpers.flatMap(({ action, character }) =>
      action.columns.includes(column) && character !== leader ? character.id : [],
    );
    const who = [leader.id, ...seconds];
    return { ...LEADING, label, who, chance, worth: worth * chance, why };
  });
  return [...(activity === 'travel' ? [headway(day, roll)] : []), ...passing, ...foraging(day, here)];
}

export function* weighUp(day: Day): Procedure<RoleOdds> {
  const here = yield* survey(day);
  const onRoad = yield* isOnRoad(day, here.ground);
  return {
    rolesFor: (character) => [
      'leader',
      ...ACTIONS.flatMap((action) => (whyIdle(action, character, day.orders) ? [] : action.id)),
    ],
    allows(roles) {
      const taken = Object.values(roles);
      return taken.includes('leader') && new Set(taken).size === taken.length; // r22
    },
    previews: (roles) =>
      previewsOf({ ...day, roles, crew: crewOf(day, day.orders, roles, here.reckoned) }, here, onRoad),
  };
}
