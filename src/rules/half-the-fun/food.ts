import { healthOf } from '../../engine/journey';
import { eaters, eatRations, resupply, shareOut } from '../../engine/larder';
import { type Character, travellers } from '../../engine/party';
import { count } from '../../engine/rule-set';
import { choose, note, type Procedure } from '../../engine/steps';
import { counted, namesOf } from '../../engine/words';
import type { Spot } from '../../engine/whereabouts';
import { hasTown, type Land } from '../../world/land';
import { has, lift } from './conditions';
import { supplies } from './fields';
import { goHungry, goThirsty } from './privation';
import { dcOf, roleCheck } from './duties';
import type { Day } from './today';

function hasFreshWater({ terrain, paths }: Land): boolean {
  return terrain === 'lake' || !!paths.river || !!paths.stream;
}

/** P15: rations, or going without. */
function* openRations(day: Day): Procedure<Character[]> {
  const { supplies: packs } = day.journey;
  const mouths = eaters(day, day.orders);
  if (mouths.length === 0 || !packs.rations) return mouths;
  if (!(yield* choose({ id: 'eat-rations', label: 'Eat rations', type: 'switch', initial: true })))
    return mouths;
  return yield* eatRations(day, mouths, 'daysUnfed');
}

/** p31: only when water is tracked apart. */
function* openWaterskins(day: Day, camp: Spot): Procedure<Character[]> {
  if (!day.settings.water || hasFreshWater(camp.place)) return [];
  const dry = shareOut(day, eaters(day, day.orders), 'water', 'daysDry');
  const drunk = eaters(day, day.orders).length - dry.length;
  const left = day.journey.supplies.water ?? 0;
  if (drunk > 0)
    yield* note('food', `Drank ${counted(drunk, 'gallon')}; ${left} left.`, { matters: left < drunk });
  return dry;
}

function sate(day: Day, wanting: Character[], track: string, condition: 'starving' | 'parched'): void {
  for (const character of travellers(day.party)) {
    if (wanting.includes(character)) continue;
    const health = healthOf(day.journey, character.id);
    if (track in health.tracks) delete health.tracks[track];
    if (has(health, condition)) lift(health, condition);
  }
}

/** P3, P15. Gives whether the Forager succeeded, which is what allows cooking. */
export function* eatAndDrink(day: Day, camp: Spot): Procedure<boolean> {
  const inTown = hasTown(camp.place);
  const dc = dcOf(day, 'forage', camp);
  const forage = dc === null ? null : yield* roleCheck(day, 'forage', camp);
  if (inTown) yield* resupply(day, supplies(day.settings));
  if (dc === null) yield* note('food', 'Food and water were there for the asking.');
  if (forage)
    yield* note(
      'food',
      `${forage.who} ${forage.passed ? 'foraged enough for everyone' : 'found too little to eat'}.`,
    );
  if (forage?.passed) count(day, 'foraged');
  const provided = dc === null || !!forage?.passed;
  if (!provided && day.orders.fed) yield* note('food', 'Fed by other means.');

  const unfed = provided ? [] : yield* openRations(day);
  const dry = provided ? [] : yield* openWaterskins(day, camp);
  sate(day, unfed, 'daysUnfed', 'starving');
  sate(day, dry, 'daysDry', 'parched');
  if (unfed.length > 0) yield* note('food', `${namesOf(unfed)} went without food.`, { matters: true });
  if (dry.length > 0) yield* note('food', `${namesOf(dry)} went without water.`, { matters: true });
  if (unfed.length > 0) yield* goHungry(day, camp, unfed);
  if (dry.length > 0) yield* goThirsty(day, camp, dry);
  return !!forage?.passed;
}
