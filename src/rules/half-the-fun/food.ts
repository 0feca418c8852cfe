import { adjust, healthOf } from '../../engine/journey';
import { type Character, travellers } from '../../engine/party';
import { choose, note, type Procedure } from '../../engine/steps';
import { counted, namesOf } from '../../engine/words';
import { hasTown, type Land } from '../../world/land';
import { lift } from './conditions';
import { supplies } from './fields';
import { goHungry, goThirsty } from './privation';
import { roleCheck } from './roles';
import { resourceDc } from './terrain';
import type { Day, Spot } from './today';

/** p45: mounts graze unless the GM says otherwise. */
export function eaters(day: Day): Character[] {
  if (day.orders.fed) return [];
  return travellers(day.party).filter(
    ({ kind, stats }) => !stats.fed && (kind !== 'mount' || stats.eatsRations),
  );
}

function hasFreshWater({ terrain, paths }: Land): boolean {
  return terrain === 'lake' || !!paths.river || !!paths.stream;
}

function* resupply(day: Day): Procedure {
  for (const { value, label } of supplies(day.settings)) {
    const field = {
      id: `resupply/${value}`,
      label: `${label} bought in town`,
      type: 'number',
      initial: 0,
      min: 0,
      max: 999,
    } as const;
    const bought = Number(yield* choose(field));
    adjust(day.journey.supplies, value, bought);
    if (bought > 0) yield* note('food', `Bought ${bought} ${label.toLowerCase()}.`);
  }
}

/** Hands out one each, first to those who have gone longest without. Gives those who got none. */
function shareOut(day: Day, supply: string, track: string): Character[] {
  const need = ({ id }: Character): number => day.journey.health[id]?.tracks[track] ?? 0;
  const queue = eaters(day).toSorted((a, b) => need(b) - need(a));
  const served = Math.min(queue.length, day.journey.supplies[supply] ?? 0);
  adjust(day.journey.supplies, supply, -served);
  return queue.slice(served);
}

/** P15: rations, or going without. */
function* openRations(day: Day): Procedure<Character[]> {
  const { supplies: packs } = day.journey;
  const mouths = eaters(day);
  if (mouths.length === 0 || !packs.rations) return mouths;
  if (!(yield* choose({ id: 'eat-rations', label: 'Eat rations', type: 'switch', initial: true })))
    return mouths;
  const unfed = shareOut(day, 'rations', 'daysUnfed');
  const eaten = counted(mouths.length - unfed.length, 'ration');
  yield* note('food', `Ate ${eaten}; ${packs.rations} left.`, { matters: packs.rations < mouths.length });
  return unfed;
}

/** p31: only when water is tracked apart. */
function* openWaterskins(day: Day, camp: Spot): Procedure<Character[]> {
  if (!day.settings.water || hasFreshWater(camp.place)) return [];
  const dry = shareOut(day, 'water', 'daysDry');
  const drunk = eaters(day).length - dry.length;
  const left = day.journey.supplies.water ?? 0;
  if (drunk > 0)
    yield* note('food', `Drank ${counted(drunk, 'gallon')}; ${left} left.`, { matters: left < drunk });
  return dry;
}

function sate(day: Day, wanting: Character[], track: string, condition: 'starving' | 'parched'): void {
  for (const character of travellers(day.party).filter((each) => !wanting.includes(each))) {
    const health = healthOf(day.journey, character.id);
    delete health.tracks[track];
    lift(health, condition);
  }
}

/** P3, P15. Gives whether the Forager succeeded, which is what allows cooking. */
export function* eatAndDrink(day: Day, camp: Spot): Procedure<boolean> {
  const inTown = hasTown(camp.place);
  const dc = inTown ? null : resourceDc(camp.place);
  const forage = dc === null ? null : yield* roleCheck(day, 'forage', dc, camp);
  if (inTown) yield* resupply(day);
  if (dc === null) yield* note('food', 'Food and water were there for the asking.');
  if (forage)
    yield* note(
      'food',
      `${forage.who} ${forage.passed ? 'foraged enough for everyone' : 'found too little to eat'}.`,
    );
  const provided = dc === null || !!forage?.passed;
  if (!provided && day.orders.fed) yield* note('food', 'Fed by other means.');

  const unfed = provided ? [] : yield* openRations(day);
  const dry = provided ? [] : yield* openWaterskins(day, camp);
  sate(day, unfed, 'daysUnfed', 'starving');
  sate(day, dry, 'daysDry', 'parched');
  if (unfed.length > 0) yield* note('food', `${namesOf(unfed)} went without food.`, { matters: true });
  if (dry.length > 0) yield* note('food', `${namesOf(dry)} went without water.`, { matters: true });
  yield* goHungry(day, camp, unfed);
  yield* goThirsty(day, camp, dry);
  return !!forage?.passed;
}
