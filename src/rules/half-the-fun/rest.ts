import { adjust, healthOf } from '../../engine/journey';
import { type Character, people, travellers } from '../../engine/party';
import { note, type Procedure } from '../../engine/steps';
import { namesOf } from '../../engine/words';
import type { Spot } from '../../engine/whereabouts';
import { hasTown } from '../../world/land';
import { has, wearOff } from './conditions';
import { runDiseases } from './disease';
import { roleCheck } from './duties';
import type { Day } from './today';

const HOURS_OF_SLEEP = 8;

/** A day of bed rest doubles healing: in town, or in camp for those with no role. */
function isAbed(day: Day, camp: Spot, character: Character): boolean {
  return day.orders.activity === 'stay' && (hasTown(camp.place) || !day.roles[character.id]);
}

/** P23, p23, p46: healing is reported; HP stay on the players' own sheets. */
function* heal(day: Day, camp: Spot): Procedure {
  const blessing = yield* roleCheck(day, 'bless');
  if (day.imagined) return;
  const rate = blessing?.passed ? 2 : 1;
  const shareOf = (character: Character): string => {
    const doses = rate * (isAbed(day, camp, character) ? 2 : 1);
    return `${Number(character.stats.level) * doses} HP and ${doses} to each damaged ability`;
  };
  const sleepers = people(day.party);
  const shares = [...new Set(sleepers.map(shareOf))];
  const told = shares.map(
    (share) =>
      `${share} for ${shares.length === 1 ? 'everyone' : namesOf(sleepers.filter((each) => shareOf(each) === share))}`,
  );
  const opening = blessing?.passed
    ? `${blessing.who}’s blessing doubles the night’s healing`
    : 'The night heals';
  yield* note('health', `${opening}: ${told.join('; ')}.`);
}

export function* rest(day: Day, camp: Spot): Procedure {
  yield* heal(day, camp);
  const isAiling = ({ id }: Character): boolean => healthOf(day.journey, id).conditions.length > 0;
  for (const character of travellers(day.party)) {
    const health = healthOf(day.journey, character.id);
    if (health.tracks.nonlethal && !has(health, 'starving', 'parched')) {
      adjust(health.tracks, 'nonlethal', -HOURS_OF_SLEEP * Number(character.stats.level));
    }
    if (isAiling(character)) yield* runDiseases(day, character);
  }
  // Time passes for those who are away, too.
  for (const character of day.party.characters.filter(isAiling)) yield* wearOff(day, character);
}
