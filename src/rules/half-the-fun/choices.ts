import { adviceOn, type ChoiceAhead, type Play, type Surroundings, toggle } from '../../engine';
import { ableBodied, dieFor } from '../../engine/mechanics';
import { DIRECTIONS } from '../../hex/hex';
import { attemptAt } from './checks';
import { cookOf, menuFor } from './cooking';
import { foreseen, holdersOf } from './duties';
import { surveyField } from './exploring';
import type { T } from './fields';
import { foragingPace, type Situation } from './today';

const FORCED_MARCH = toggle(
  'forced-march',
  'Forced march',
  false,
  'A chance of more ground, and of being fatigued tomorrow. No cooking and no hidden camp.',
);

/** P22 */
function survey(situation: Situation, { here, beside }: Surroundings): ChoiceAhead[] {
  const scouts = holdersOf(situation, 'survey', here);
  const field = surveyField(situation, DIRECTIONS.map(beside));
  return field && scouts.length > 0 ? [{ field, characters: scouts.map(({ id }) => id) }] : [];
}

/** P33 */
function recipe(situation: Situation, { here }: Surroundings): ChoiceAhead[] {
  const who = situation.settings.cooking && cookOf(situation, here);
  const [forage] = foreseen(situation, 'forage', here, holdersOf(situation, 'forage', here));
  if (!who || !forage) return [];
  const die = dieFor(attemptAt(situation, 'cook', who, { drawn: here }, { id: `cook/${who.id}` }));
  const field = {
    ...menuFor(situation, who),
    hint: 'Pick before the forage is rolled. It needs a good forage, so not where food is at hand.',
  };
  const ifFailed = `With nothing fresh for the pot, ${who.name}’s dish will have to wait.`;
  return [{ field, characters: [who.id], die, needs: { die: dieFor(forage), ifFailed } }];
}

export const choicesAhead: Play<T>['choicesAhead'] = (turn, { orders, roles }, around) => {
  const situation: Situation = { ...turn, orders, roles, fastestPace: foragingPace(orders) };
  return [
    ...(orders.activity === 'explore' ? survey(situation, around) : []),
    ...recipe(situation, around),
    ...(orders.activity === 'travel' ? [adviceOn(FORCED_MARCH, ableBodied(turn))] : []),
  ];
};
