import { meanOver } from '../../dice/odds';
import { healthOf } from '../../engine/journey';
import { playerCharacters } from '../../engine/party';
import { choose, note, type Procedure, throwDie } from '../../engine/steps';
import { namesOf } from '../../engine/words';
import { type Attempt, makeChecks } from './checks';
import { tire } from './conditions';
import { march } from './march';
import { plannedSteps } from './navigation';
import { explorationDc, MILES_PER_HEX } from './terrain';
import { type Day, isWalking, weatherOf } from './today';

/** What the d4 is for at some pace: the least face that is good, and the hexes that each result adds. */
interface PaceDie {
  needs: number;
  good: number;
  bad: number;
}

const SLOW: PaceDie = { needs: 3, good: 0, bad: -1 }; // P11
const FAST: PaceDie = { needs: 3, good: 1, bad: 0 }; // P12
const INSPIRED: PaceDie = { ...FAST, needs: 2 }; // P18

const PACE_STEPS = { slow: -1, normal: 0, fast: 1 };

function paceDie(pace: number, inspired: boolean): PaceDie {
  if (pace < 0) return SLOW;
  return pace > 0 && inspired ? INSPIRED : FAST;
}

function hexesOn({ needs, good, bad }: PaceDie, face: number): number {
  return face >= needs ? good : bad;
}

/** The chance of at least `extra` hexes more than at a normal pace, if nothing slows the day. */
export function chanceOfGround({ orders }: Day, inspired: boolean, extra: number): number {
  const pace = PACE_STEPS[orders.pace];
  return meanOver(4, (face) => (pace === 0 ? 0 : hexesOn(paceDie(pace, inspired), face)) >= extra);
}

function isHalved(day: Day): boolean {
  return day.exhausted.some(
    ({ kind }) => isWalking(day) || (day.orders.travel === 'mount' && kind === 'mount'),
  );
}

/** P10, P32, p13, p16 */
function milesFor(day: Day, extraHexes: number): number {
  const base = (isWalking(day) ? 1 : 2) * MILES_PER_HEX;
  const miles = base + extraHexes * (day.settings.distance === 'miles' ? MILES_PER_HEX / 2 : MILES_PER_HEX);
  return isHalved(day) ? miles / 2 : miles;
}

function* throwPaceDie(day: Day, die: PaceDie, id: string, label: string, rule: string): Procedure<number> {
  const read = (face: number): string => `${milesFor(day, hexesOn(die, face))} miles`;
  return hexesOn(die, yield* throwDie({ id, label, rule, open: true }, 4, read));
}

/** P31, p14, p15, p28 */
function* forceMarch(day: Day, die: PaceDie): Procedure<number> {
  day.forcedMarch = true;
  const extra = yield* throwPaceDie(day, die, 'forced-march', 'Forced march', 'P31');
  const dc = explorationDc(day.start.place, day.party);
  const attempts = playerCharacters(day.party).map((character): Attempt => ({
    id: `march/${character.id}`,
    check: 'march',
    character,
    spot: day.start,
    dc,
    shows: 'outcome',
  }));
  yield* note('travel', `A forced march ${extra === die.good ? 'gained ground' : 'gained nothing'}.`);
  for (const [character, check] of yield* makeChecks(day, attempts)) {
    if (check.passed) continue;
    // Two dawns: tonight's rest must not cancel the price.
    const state = tire(healthOf(day.journey, character.id), 2);
    yield* note('health', `${character.name} will be ${state} all tomorrow.`, { matters: true });
  }
  return extra;
}

function* rollMiles(day: Day): Procedure<number> {
  const pace = PACE_STEPS[day.orders.pace] - day.slowed;
  if (day.slowed > 0) yield* note('travel', 'Hard going slowed the day.');
  // One step below slow, the hex is lost without a roll.
  if (pace < -1) return milesFor(day, SLOW.bad);
  const die = paceDie(pace, day.inspired);
  const extra = pace === 0 ? 0 : yield* throwPaceDie(day, die, 'pace', 'Pace die', pace < 0 ? 'P11' : 'P12');

  const reach = Number(day.journey.memory.public.carriedMiles ?? 0) + milesFor(day, extra);
  const couldGain = extra === die.bad && reach < (yield* plannedSteps(day)).length * MILES_PER_HEX;
  const hint = `A ${5 - die.needs} in 4 chance of more ground. Each PC checks Constitution or is fatigued tomorrow.`;
  const forced =
    couldGain &&
    (yield* choose({ id: 'forced-march', label: 'Forced march', hint, type: 'switch', initial: false }));
  return milesFor(day, forced ? yield* forceMarch(day, die) : extra);
}

export function* coverDistance(day: Day): Procedure {
  if (day.halted) return;
  if (day.orders.activity === 'stay') return yield* note('travel', 'The party stayed where it was.');
  if (day.orders.activity === 'explore') return;
  if (day.orders.travel === 'boat' && weatherOf(day) === 'extreme') {
    return yield* note('travel', 'The weather kept the boat from moving.', { matters: true }); // p12
  }
  if (isHalved(day)) {
    yield* note('travel', `With ${namesOf(day.exhausted)} exhausted, the party went at half rate.`);
  }
  yield* march(day, yield* rollMiles(day));
}
