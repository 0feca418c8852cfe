import { adjust, healthOf } from '../../engine/journey';
import { eaters, eatRations, resupply } from '../../engine/larder';
import { type Character, people, travellers } from '../../engine/party';
import { countWornOut } from '../../engine/turn';
import { note, type Procedure } from '../../engine/steps';
import { namesOf } from '../../engine/words';
import { hasTown } from '../../world/land';
import { burdensOf, cure, isWornOut, PRIVATIONS } from './afflictions';
import { convalesce, runFevers } from './fever';
import { shiftsOf } from './mishaps';
import { failures, testAll } from './tests';
import { type Day, survey } from './today';

const BURDENS_THAT_ENCUMBER = 3;

function* burden(day: Day, characters: Character[], track: string, cause: string): Procedure {
  if (characters.length === 0) return;
  for (const { id } of characters) adjust(healthOf(day.journey, id).tracks, track, 1);
  const laden = characters.filter(({ id }) => burdensOf(healthOf(day.journey, id)) >= BURDENS_THAT_ENCUMBER);
  const warning = laden.length > 0 ? ` Enough to encumber ${namesOf(laden)}.` : '';
  yield* note('health', `A Burden from ${cause} for ${namesOf(characters)}.${warning}`, { matters: true });
}

/** r15 */
export function* strain(day: Day): Procedure {
  const test = {
    id: 'strain',
    label: 'CON test: forced march',
    rule: 'Forced',
    attribute: 'con',
    footing: yield* survey(day),
  } as const;
  yield* burden(
    day,
    failures(yield* testAll(day, people(day.party), test)),
    'exhaustion',
    'the forced march',
  );
}

/** r10 */
function* eat(day: Day, inTown: boolean): Procedure {
  if (inTown) yield* resupply(day, [{ value: 'rations', label: 'Rations' }]);
  const unfed = inTown || day.forage.fed ? [] : yield* eatRations(day, eaters(day, day.orders), 'hunger');
  for (const { id } of travellers(day.party).filter((each) => !unfed.includes(each)))
    delete healthOf(day.journey, id).tracks.hunger;
  yield* burden(day, unfed, 'hunger', 'hunger');
}

/** `rested`: the party stayed put all day. */
export function* passNight(day: Day, rested: boolean): Procedure {
  countWornOut(day, isWornOut);
  const here = yield* survey(day);
  const inTown = hasTown(here.place);
  yield* eat(day, inTown);
  yield* runFevers(day, here);
  for (const character of day.party.characters) {
    const health = healthOf(day.journey, character.id);
    health.conditions = health.conditions.filter(
      (condition) => condition.days === null || --condition.days > 0,
    );
    if (rested && burdensOf(health) > (health.tracks.hunger ?? 0)) {
      cure(health, ...Object.keys(PRIVATIONS));
      delete health.tracks.exhaustion;
      yield* note('health', `A day’s rest lifts ${character.name}’s Privations and Exhaustion.`);
    }
    yield* convalesce(day, character, rested);
  }
  // R26: one shift still allows a full night's sleep.
  const shifts = inTown ? [] : shiftsOf(day);
  yield* burden(
    day,
    people(day.party).filter((each) => shifts.indexOf(each) !== shifts.lastIndexOf(each)),
    'exhaustion',
    'lost sleep',
  );
  day.journey.day++;
  day.journey.part = 0;
}
