import { chooseTogether, count, type Procedure, toggle, travellers } from '../../engine';
import { eaters, eatRations, makeTeamCheck, resupply, sate, shareOut } from '../../engine/mechanics';
import type { Spot } from '../../engine/travel';
import { has, lift } from './conditions';
import { dcOf, teamFor } from './duties';
import { supplies, type Traveller } from './fields';
import { isInTown } from './offset';
import { goHungry, goThirsty } from './privation';
import { tell } from './sentences';
import { resourceDc } from './terrain';
import type { Day } from './today';

const EAT_RATIONS = toggle('eat-rations', 'Eat rations', true);

/** P15: rations, or going without. Gives those who got none. */
function* openRations(day: Day): Procedure<Traveller[]> {
  const mouths = eaters(day, day.orders);
  const opened =
    mouths.length > 0 && day.journey.supplies.rations && (yield* chooseTogether(EAT_RATIONS, 'at any time'));
  return opened ? yield* eatRations(day, mouths, 'daysUnfed') : mouths;
}

/** p31: only when water is tracked apart, and none is at hand. */
function* openWaterskins(day: Day, { place: { terrain, paths } }: Spot): Procedure<Traveller[]> {
  if (!day.settings.water || terrain === 'lake' || paths.river || paths.stream) return [];
  const mouths = eaters(day, day.orders);
  const dry = shareOut(day, mouths, 'water', 'daysDry');
  const drunk = mouths.length - dry.length;
  if (drunk > 0) yield tell('drank', { drunk, left: day.journey.supplies.water ?? 0 });
  return dry;
}

/**
 * p48: the true hex decides whether the party is fed, and it is told so in the words that fit the hex on its own map.
 * `foraged` is what it is told.
 */
function* findFood(
  day: Day,
  camp: Spot,
  waived: boolean,
): Procedure<{ provided: boolean; foraged: boolean }> {
  const { drawn } = camp;
  const expected = day.journey.lost
    ? isInTown(day, drawn) || resourceDc({ ...drawn, details: {} }, day) === null
    : waived;
  const team = waived && expected ? null : teamFor(day, 'forage', camp);
  if (team) {
    team.lead.waived = waived;
    if (expected) for (const attempt of [team.lead, ...team.helpers]) attempt.shows = 'nothing';
  }
  const forage = team && (yield* makeTeamCheck(team));
  const provided = forage ? forage.passed : waived && expected;
  if (provided && expected) yield tell('plenty');
  else if (forage) yield tell('foraged', forage);
  if (forage?.passed && !waived) count(day, 'foraged');
  return { provided, foraged: provided && !expected };
}

/** P3, P15. Gives whether the Forager succeeded, which is what allows cooking. */
export function* eatAndDrink(day: Day, camp: Spot): Procedure<boolean> {
  const waived = dcOf(day, 'forage', camp) === null;
  if (isInTown(day, camp.place)) yield* resupply(day, supplies(day.settings));
  const { provided, foraged } = yield* findFood(day, camp, waived);
  if (!provided && day.orders.fed) yield tell('fedOtherwise');

  const packs = provided ? [] : [yield* openRations(day), yield* openWaterskins(day, camp)];
  // A lost party may open its packs amid plenty, but nobody goes without there.
  const [unfed = [], dry = []] = waived ? [] : packs;
  for (const health of sate(day, unfed, 'daysUnfed')) if (has(health, 'starving')) lift(health, 'starving');
  for (const health of sate(day, dry, 'daysDry')) if (has(health, 'parched')) lift(health, 'parched');
  const among = travellers(day.party).length;
  if (unfed.length > 0) yield tell('wentWithout', { who: unfed, among, what: 'food' });
  if (dry.length > 0) yield tell('wentWithout', { who: dry, among, what: 'water' });
  if (unfed.length > 0) yield* goHungry(day, camp, unfed);
  if (dry.length > 0) yield* goThirsty(day, camp, dry);
  return foraged;
}
