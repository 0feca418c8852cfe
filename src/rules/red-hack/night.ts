import { adjust, countWornOut, healthOf, people, type Procedure } from '../../engine';
import { ableBodied, eaters, eatRations, failures, resupply, sate } from '../../engine/mechanics';
import { nightfall } from '../../engine/travel';
import { type Test, testAll } from './checks';
import { burdensOf, isWornOut, lift, wearOff } from './conditions';
import { encounterAtNight, shiftsOf } from './encounters';
import { convalesce, runFevers } from './fever';
import { SUPPLIES, type Traveller } from './fields';
import { playTogether } from './mishaps';
import { playScene } from './scenes';
import { type Strain, tell } from './sentences';
import { type Day, hasTownAt, survey } from './today';

const BURDENS_THAT_ENCUMBER = 3;

function* burden(day: Day, who: Traveller[], cause: Strain): Procedure {
  if (who.length === 0) return;
  const track = cause === 'hunger' ? 'hunger' : 'exhaustion';
  for (const { id } of who) adjust(healthOf(day.journey, id).tracks, track, 1);
  const laden = who.filter(({ id }) => burdensOf(healthOf(day.journey, id)) >= BURDENS_THAT_ENCUMBER);
  yield tell('burdened', { who, cause, laden });
}

/** r15 */
export function* strain(day: Day): Procedure {
  const [label, footing] = ['CON test: forced march', yield* survey(day)];
  const test: Test = { id: 'strain', label, rule: 'Forced', attribute: 'con', footing };
  yield* burden(day, failures(yield* testAll(day, ableBodied(day), test)), 'march');
}

/** r28, r35: where the party has camped. */
function* playNightEncounters(day: Day): Procedure {
  const { secret } = day.journey.memory;
  for (; secret.nightEncounters > 0; secret.nightEncounters--) {
    const [id, here] = [`night-${secret.nightEncounters}`, yield* survey(day)];
    if (here.place.danger === 0 || hasTownAt(day, here)) yield tell('safeNight');
    else yield* playTogether(day, id, [yield* encounterAtNight(day, id, here)]);
  }
}

/** r10 */
function* eat(day: Day, inTown: boolean): Procedure {
  const { secret } = day.journey.memory;
  if (inTown) yield* resupply(day, SUPPLIES);
  const unfed = inTown || secret.foraged ? [] : yield* eatRations(day, eaters(day, day.orders), 'hunger');
  secret.foraged = false;
  sate(day, unfed, 'hunger');
  yield* burden(day, unfed, 'hunger');
}

function* sleep(day: Day, who: Traveller, rested: boolean): Procedure {
  const health = healthOf(day.journey, who.id);
  yield* wearOff(day, who);
  if (rested && burdensOf(health) > (health.tracks.hunger ?? 0)) {
    lift(health, 'frostbite', 'heatstroke');
    delete health.tracks.exhaustion;
    yield tell('rested', { who });
  }
  yield* convalesce(day, who, rested);
}

export function* passNight(day: Day): Procedure {
  const rested = day.resting && !day.marched;
  day.halted = true;
  yield* nightfall(day, (scene, staging) => playScene(day, scene, staging));
  countWornOut(day, isWornOut);
  yield* playNightEncounters(day);
  const here = yield* survey(day);
  const inTown = hasTownAt(day, here);
  yield* runFevers(day, here);
  // After every scene, so that the GM can still buy rations when making camp.
  yield* eat(day, inTown);
  for (const who of day.party.characters) yield* sleep(day, who, rested);
  // R26: one shift still allows a full night's sleep.
  const shifts = inTown ? [] : shiftsOf(day);
  const sleepless = people(day.party).filter((each) => shifts.indexOf(each) !== shifts.lastIndexOf(each));
  yield* burden(day, sleepless, 'sleep');
  day.journey.day++;
  day.journey.part = 0;
}
