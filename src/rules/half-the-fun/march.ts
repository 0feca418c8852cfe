import {
  choose,
  count,
  healthOf,
  look,
  movementGained,
  type Procedure,
  throwDie,
  toggle,
} from '../../engine';
import { ableBodied, carried, failures, makeChecks, reportCarried, throwAmong } from '../../engine/mechanics';
import {
  checkAgainstMap,
  enterHex,
  hasArrived,
  openExits,
  reportStop,
  step,
  trekOf,
} from '../../engine/travel';
import { tell as tellOfAnyRules } from '../../engine/text/sentences';
import { type Direction, directionName, DIRECTIONS, directionToward, distance } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import { guidingPath } from '../../world/land';
import { distanceName } from '../../hex/scale';
import { attemptsAt } from './checks';
import { tire } from './conditions';
import { holdCourse } from './navigation';
import { MILES_PER_HEX } from './numbers';
import { isCentred, milesAlong, offsetOf, offsetToward, partWay, setOffset, standsStill } from './offset';
import { hexesOn, isStormbound, milesFor, paceDie, type PaceDie, stragglers } from './pace';
import { playHere } from './scenes';
import { tell } from './sentences';
import { milesToPeril, plannedSteps } from './stretch';
import { explorationDc } from './terrain';
import { areaOf, type Day, PACE_STEPS } from './today';

function* throwPaceDie(day: Day, die: PaceDie, id: string, label: string, rule: string): Procedure<number> {
  const read = (face: number): string => distanceName(milesFor(day, hexesOn(die, face)), day);
  return hexesOn(die, yield* throwDie({ id, label, rule, open: true }, 4, read));
}

/** P31, p14, p15, p28 */
function* forceMarch(day: Day, die: PaceDie): Procedure<number> {
  day.forcedMarch = true;
  const extra = yield* throwPaceDie(day, die, 'forced-march', 'Forced march', 'P31');
  yield tell('forcedMarch', { gained: extra === die.good });
  const marchers = ableBodied(day).filter(({ kind }) => kind === 'pc');
  const terms = { id: 'march', target: explorationDc(day.stretch.perilous, day) };
  // Two dawns: tonight's rest must not cancel the price.
  for (const who of failures(yield* makeChecks(attemptsAt(day, 'march', marchers, day.start, terms))))
    yield tell('marchTired', { who, state: tire(healthOf(day.journey, who.id), 2) });
  return extra;
}

function* rollMiles(day: Day): Procedure<number> {
  const [exhausted, down] = [stragglers(day), carried(day, day.orders)];
  if (exhausted.length > 0) yield tell('straggled', exhausted);
  yield* reportCarried(down);
  const pace = PACE_STEPS[day.orders.pace] - day.slowed;
  if (day.slowed > 0) yield tell('slowed');
  const die = paceDie(day, pace, !!day.rally?.passed);
  const milesWith = (extra: number): number => Math.max(0, milesFor(day, extra) + movementGained(day));
  // One step below slow, the hex is lost without a roll.
  if (pace < -1) return milesWith(die.bad);
  const extra = pace === 0 ? 0 : yield* throwPaceDie(day, die, 'pace', 'Pace die', pace < 0 ? 'P11' : 'P12');
  const miles = milesWith(extra);
  const steps = extra === die.bad ? yield* plannedSteps(day) : [];
  if (steps[0] === undefined || miles >= milesAlong(day, steps[0], steps.length)) return miles;
  const hint = `A ${5 - die.needs} in 4 chance of more ground. Each PC checks Constitution or is fatigued tomorrow.`;
  const forced = yield* choose(toggle('forced-march', 'Forced march', false, hint));
  return forced ? milesWith(yield* forceMarch(day, die)) : miles;
}

/** P14, p27: a d6 for each hex, thrown again where it points somewhere impassable. */
function* stray(day: Day, exits: Direction[], id: string): Procedure<Direction> {
  const among = (ways: readonly Direction[], die: string, label: string): Procedure<Direction | undefined> =>
    throwAmong({ id: die, label, rule: 'P14' }, ways, (way) => directionName(way, day));
  const way = (yield* among(DIRECTIONS, id, 'Lost: which way')) ?? 0;
  // One die over the open ways has the same odds as rerolling until one comes up, and always ends.
  return exits.includes(way)
    ? way
    : ((yield* among(exits, `${id}/again`, 'Impassable: which other way')) ?? 0);
}

/** p51: on small hexes one throw serves for as many miles as in the author's, or the party would wander less far. */
function* strayOn(day: Day, exits: Direction[], taken: number): Procedure<Direction> {
  const leg = Math.floor(taken * Math.min(1, day.hexMiles / MILES_PER_HEX));
  if (day.strayed?.leg !== leg || !exits.includes(day.strayed.way))
    day.strayed = { leg, way: yield* stray(day, exits, `stray/${taken}`) };
  return day.strayed.way;
}

/** Enters the next hex, which a lost party only believes to lie that way. False if it cannot. */
function* advance(day: Day, meant: Direction, taken: number): Procedure<boolean> {
  const here = yield* look(day.journey.position);
  const exits = yield* openExits(day, day.orders);
  if (!here || exits.length === 0) return false;
  const sure = !!guidingPath(here, meant) || (yield* holdCourse(day)); // P3, p43
  const way = sure ? meant : yield* strayOn(day, exits, taken);
  if (!exits.includes(way)) return false;
  step(day, meant, way);
  setOffset(day, CENTRE);
  if (!day.journey.lost) return true;
  yield* checkAgainstMap(day, `doubt/${taken + 1}`);
  // Once shown where it is, the party holds its course for the rest of the day.
  if (!day.journey.lost) day.onCourse = true;
  return true;
}

/** Meets what is in a hex on the way. Gives whether the party goes on. The day's last hex is met at nightfall. */
function* passesThrough(day: Day): Procedure<boolean> {
  const [isStillHere, { halted }] = [standsStill(day), day];
  yield* enterHex(day, playHere(day, false));
  if (day.orders.activity !== 'travel') yield tellOfAnyRules('campedEarly');
  return isStillHere() && day.halted === halted && day.orders.activity === 'travel';
}

/** Spends the day's miles, stopping at the destination or where the way is blocked. */
function* march(day: Day, miles: number): Procedure {
  const [from, ways]: [typeof CENTRE, Direction[]] = [day.journey.believed, []];
  const isThere = (): boolean => isCentred(day) && hasArrived(day, day.course);
  let [left, blocked] = [miles, false];
  while (left > 0 && !isThere()) {
    // A party that is bound for the hex that it is in walks back to its centre.
    const [offset, returning] = [offsetOf(day), hasArrived(day, day.course)];
    const way = returning ? directionToward(offset, CENTRE) : (yield* plannedSteps(day))[0];
    blocked = way === undefined;
    if (way === undefined) break;
    const goal = returning ? CENTRE : offsetToward(way, day.hexMiles);
    const cost = distance(offset, goal);
    if (left < cost) setOffset(day, partWay(offset, goal, way, left));
    else if (returning) setOffset(day, CENTRE);
    else blocked = !(yield* advance(day, way, ways.length));
    if (blocked) break;
    ways.push(way);
    left -= Math.min(left, cost);
    const gained = movementGained(day);
    if (left > 0 && !isThere() && !(yield* passesThrough(day))) break;
    const more = Math.max(-left, movementGained(day) - gained);
    [miles, left] = [miles + more, left + more];
  }
  count(day, 'miles', miles - left);
  // Told as the party believes it went (P7).
  const trek = yield* trekOf(day, ways, from, isCentred(day));
  yield tell('travelled', { miles: miles - left, trek, offset: offsetOf(day), area: areaOf(day) });
  yield* reportStop(day, blocked ? 'blocked' : isThere() ? 'arrived' : null);
}

export function* coverDistance(day: Day): Procedure {
  // p28: a party that camps where it met something has come that far.
  if (day.halted && milesToPeril(day) > 0) return yield* march(day, milesToPeril(day));
  if (day.halted || day.orders.activity === 'explore') return;
  if (ableBodied(day).length === 0 || day.orders.activity === 'stay') yield tell('stayed');
  else if (isStormbound(day)) yield tell('stormbound');
  else yield* march(day, yield* rollMiles(day));
}
