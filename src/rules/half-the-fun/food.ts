import { healthOf } from '../../engine/journey';
import { eaters, eatRations, resupply, shareOut } from '../../engine/larder';
import { type Character, travellers } from '../../engine/party';
import { count } from '../../engine/turn';
import { choose, note, type Procedure } from '../../engine/steps';
import { counted, namesOf } from '../../engine/words';
import type { Spot } from '../../engine/whereabouts';
import { hasTown, type Land } from '../../world/land';
import { has, lift } from './conditions';
import { supplies } from './fields';
import { goHungry, goThirsty } from './privation';
import { dcOf, roleCheck } from './duties';
import { resourceDc } from './terrain';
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

/** p48: whether the party expects food for the asking. While it is lost, it goes by its own map. */
function expectsPlenty(day: Day, camp: Spot): boolean {
  if (!day.journey.lost) return dcOf(day, 'forage', camp) === null;
  return hasTown(camp.drawn) || resourceDc({ terrain: camp.drawn.terrain, details: {} }, day) === null;
}

/** The true hex decides whether the party is fed, and it is told so in the words that fit the hex which it expects. */
function* findFood(
  day: Day,
  camp: Spot,
  waived: boolean,
): Procedure<{ provided: boolean; foraged: boolean }> {
  const expected = expectsPlenty(day, camp);
  const forage =
    waived && expected ? null : yield* roleCheck(day, 'forage', camp, { waived, untold: expected });
  const provided = forage ? !!forage.passed : waived && expected;
  if (provided && expected) yield* note('food', 'Food and water were there for the asking.');
  else if (forage)
    yield* note(
      'food',
      `${forage.who} ${provided ? 'foraged enough for everyone' : 'found too little to eat'}.`,
    );
  if (forage?.passed && !waived) count(day, 'foraged');
  return { provided, foraged: !!forage?.passed };
}

/** P3, P15. Gives whether the Forager succeeded, which is what allows cooking. */
export function* eatAndDrink(day: Day, camp: Spot): Procedure<boolean> {
  const waived = dcOf(day, 'forage', camp) === null;
  if (hasTown(camp.place)) yield* resupply(day, supplies(day.settings));
  const { provided, foraged } = yield* findFood(day, camp, waived);
  if (!provided && day.orders.fed) yield* note('food', 'Fed by other means.');

  const packs = provided ? [] : [yield* openRations(day), yield* openWaterskins(day, camp)];
  // A lost party may open its packs amid plenty, but nobody goes without there.
  const [unfed = [], dry = []] = waived ? [] : packs;
  sate(day, unfed, 'daysUnfed', 'starving');
  sate(day, dry, 'daysDry', 'parched');
  if (unfed.length > 0) yield* note('food', `${namesOf(unfed)} went without food.`, { matters: true });
  if (dry.length > 0) yield* note('food', `${namesOf(dry)} went without water.`, { matters: true });
  if (unfed.length > 0) yield* goHungry(day, camp, unfed);
  if (dry.length > 0) yield* goThirsty(day, camp, dry);
  return foraged;
}
