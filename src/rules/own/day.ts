import type { Character, ChoiceAhead, Procedure, RoleCard, RoleOdds, Roles, Turn } from '../../engine';
import { ableBodied } from '../../engine/mechanics';
import { askOrders, nightfall, STAYING } from '../../engine/travel';
import type { KnownHex } from '../../world/chart';
import { guidingPath, type Values } from '../../world/land';
import { PARTY } from './counters';
import { rateOf, worstCrossed } from './crossing';
import { countWeather, reportWeather, wake } from './dawn';
import { search } from './effects';
import { askAhead, cardOf, MOST_HEXES_FORESEEN, type UpcomingStep, upcomingSteps } from './foresight';
import { certainHalt } from './halts';
import { hexPrefix, march } from './march';
import { countWorn, eat } from './night';
import { roleOddsOf } from './odds';
import { offersAhead } from './offers';
import type { Routine } from './program';
import { outOfTown, type Scope, scopeOf, whereOnMap } from './scope';
import { tell } from './sentences';
import { askAndPlay, playStep, playSteps } from './steps';
import { rolesHeld } from './takers';
import { movesOn, type Rules, Today } from './today';

/** The day's turns that this one plays. A party that stays does so until dawn. */
function partsPlayed({ file }: Rules, { part, orders }: Pick<Scope, 'part' | 'orders'>): number[] {
  const parts = [...file.day.keys()].slice(part);
  return orders.activity === STAYING.activity ? parts : parts.slice(0, 1);
}

/** How many hexes the party expects to enter, if the land goes on as its map has it here. */
function hexesExpected({ movement: { reckoned } }: Rules, scope: Scope): number {
  const hexes = rateOf(reckoned.budget, scope) / rateOf(reckoned.cost, scope);
  return Math.min(MOST_HEXES_FORESEEN, Math.ceil(hexes) || 0);
}

function stepsAhead(rules: Rules, scope: Scope, hexes: number): UpcomingStep[] {
  const [{ at }, { day }] = [rules.program, rules.file];
  const [parts, elsewhere] = [partsPlayed(rules, scope), movesOn(rules.file, scope.orders)];
  const steps = scope.part === 0 ? upcomingSteps(rules.dawn.late, 'dawn') : [];
  for (const part of parts)
    steps.push(...upcomingSteps(at.turn, `turn-${part}`, { dark: !!day[part]?.dark }));
  for (let entered = 1; elsewhere && entered <= hexes; entered++)
    steps.push(...upcomingSteps(at.hex, hexPrefix(scope.part, entered), { elsewhere }));
  if (parts.at(-1) === day.length - 1)
    steps.push(...upcomingSteps(at.camp, 'camp', { elsewhere, dark: true }));
  return steps;
}

function offersIn(rules: Rules, reckoned: Scope): ChoiceAhead[] {
  const { program, hasOffers } = rules;
  return hasOffers ? offersAhead(program, reckoned, stepsAhead(rules, reckoned, 0)) : [];
}

function begin(day: Today, part: number): void {
  const { day: parts } = day.rules.file;
  Object.assign(day, {
    part,
    dark: !!parts[part]?.dark,
    unspent: 0,
    when: parts.length > 1 ? parts[part]?.name : 'By day',
  });
}

function* setOut(rules: Rules, turn: Turn): Procedure<Today> {
  const [day, { program }] = [new Today(rules, turn), rules];
  yield* wake(program, day, day.part === 0 ? rules.dawn.early : [], 'dawn');
  if (day.part === 0) yield* reportWeather(turn, rules.sky);
  day.weather = rules.sky?.of(turn, PARTY);
  const given = yield* askOrders(turn);
  day.takeOrders(given, given.roles);
  for (const id of Object.keys(given.roles)) if (!day.roles[id]) turn.acting[id] = '';
  day.halted ||= ableBodied(turn).length === 0;
  begin(day, day.part);
  return day;
}

function* reportChangeOfWeather(day: Today): Procedure {
  const [{ sky }, told] = [day.rules, day.weather];
  day.weather = sky?.of(day.turn, PARTY);
  if (day.weather !== told) yield* reportWeather(day.turn, sky);
}

/** Gives those whose tests did not hold. */
function* playTurnSteps(day: Today, prefix: string): Procedure<Routine[]> {
  const [{ program, perilous }, passedOver]: [Rules, Routine[]] = [day.rules, []];
  for (const routine of program.at.turn) {
    if (day.isUnderWay && perilous.has(routine.id)) day.crossing = yield* worstCrossed(day);
    if (!(yield* playStep(program, day, routine, prefix))) passedOver.push(routine);
    day.crossing = undefined;
  }
  return passedOver;
}

/** One of the day's turns, from setting out to the end of its march. */
function* playPart(day: Today, wasStraying: boolean): Procedure {
  const [{ program, hasSearch }, { orders }, prefix] = [day.rules, day, `turn-${day.part}`];
  // A path that is followed ends any straying that is left from an earlier turn.
  if (wasStraying && day.way !== undefined && guidingPath((yield* day.locate()).place, day.way))
    day.holdCourse();
  const passedOver = yield* playTurnSteps(day, prefix);
  yield* reportChangeOfWeather(day);
  if (movesOn(day.rules.file, day.orders)) yield* march(day);
  [day.settled, day.way] = [true, undefined];
  // Orders that a scene has changed can call for steps that the first did not.
  if (day.orders.activity !== orders.activity && !day.halted)
    yield* playSteps(program, day, passedOver, prefix);
  if (day.orders.activity !== 'explore' || day.halted) return;
  if (!hasSearch) yield* search(day, `${prefix}/search`);
  else if (!day.turn.sightings.some(({ lesson }) => lesson === 'explored')) yield tell('searched');
}

/** Plays the rest of the day's turns in place. `isForeseen`: their dice were asked for at setting out. */
function* stayUntilNight(day: Today, isForeseen: boolean): Procedure {
  const { rules } = day;
  for (let part = day.part + 1, isAsked = isForeseen; part < rules.file.day.length; part++, isAsked = true) {
    begin(day, part);
    day.orders = { ...day.orders, ...STAYING };
    if (!isAsked) {
      const reckoned = scopeOf(day, (yield* day.locate()).reckoned);
      yield* askAhead(rules.program, reckoned, stepsAhead(rules, reckoned, 0));
    }
    yield* playPart(day, false);
  }
}

function* passNight(day: Today): Procedure {
  const [{ turn }, { program, wearOff }] = [day, day.rules];
  yield* nightfall(turn, (scene, staging) => day.playScene(scene, staging));
  Object.assign(day, { dark: true, when: 'At camp' });
  yield* askAndPlay(program, day, program.at.camp, 'camp');
  // After every scene, so that the GM can still buy supplies when making camp.
  yield* eat(program, day);
  if (!turn.tally.worn) countWorn(program, day);
  for (const counter of program.reader.counters.values()) counter.expire(turn);
  yield* wearOff(turn);
  turn.journey.day++;
  turn.journey.part = 0;
}

export function* playTurn(rules: Rules, turn: Turn): Procedure {
  const wasStraying = !!turn.journey.memory.secret.straying;
  const day = yield* setOut(rules, turn);
  const [{ program, sky, file }, { part: first }] = [rules, day];
  const route = yield* day.stepsAhead();
  day.way = route[0];
  const reckoned = scopeOf(day, (yield* day.locate()).reckoned);
  const hexes = Math.min(route.length, hexesExpected(rules, reckoned));
  yield* askAhead(program, reckoned, stepsAhead(rules, reckoned, hexes));
  day.wished = offersIn(rules, reckoned).map(({ field }) => field.id);

  if (first === 0) {
    yield* playSteps(program, day, rules.dawn.late, 'dawn');
    countWeather(turn, sky);
  }
  if (day.orders.activity !== 'explore' && !movesOn(file, day.orders)) yield tell('stayed');
  const willStay = day.orders.activity === STAYING.activity;
  yield* playPart(day, wasStraying);
  if (day.camped || day.orders.activity === STAYING.activity) yield* stayUntilNight(day, willStay);
  countWorn(program, day);
  yield* reportChangeOfWeather(day);
  if (day.part === file.day.length - 1) yield* passNight(day);
  else turn.journey.part = day.part + 1;
}

export function* roleOdds(rules: Rules, turn: Turn): Procedure<RoleOdds> {
  const day = yield* setOut(rules, turn);
  [day.way] = yield* day.stepsAhead();
  const scope = scopeOf(day, (yield* day.locate()).truth);
  return roleOddsOf(
    rules.program,
    scope,
    stepsAhead(rules, scope, 1),
    rateOf(rules.movement.truth.budget, scope),
  );
}

/** The turn as it would set out, by the party's own drawing of its hex. */
function scopeAhead(rules: Rules, turn: Turn, given: Pick<Scope, 'orders' | 'roles'>, here: KnownHex): Scope {
  const day = new Today(rules, turn);
  begin(day, day.part);
  Object.assign(day, given);
  const where = whereOnMap(turn, here);
  return scopeOf(day, day.isLeaving ? outOfTown(where) : where);
}

export function choicesAhead(
  rules: Rules,
  turn: Turn,
  { orders, roles }: Pick<Scope, 'orders' | 'roles'>,
  here: KnownHex,
): ChoiceAhead[] {
  return offersIn(
    rules,
    scopeAhead(rules, turn, { orders, roles: rolesHeld(rules.file, { turn, roles }) }, here),
  );
}

export function haltAhead(rules: Rules, turn: Turn, orders: Values, here: KnownHex): string | null {
  if (orders.activity === STAYING.activity) return null;
  const scope = scopeAhead(rules, turn, { orders, roles: {} }, here);
  return certainHalt(rules.program, scope.part === 0 ? rules.dawn.late : [], scope);
}

export function roleCard(
  rules: Rules,
  turn: Turn,
  orders: Values,
  here: KnownHex,
  character: Character,
  role: string,
  roles: Roles,
): RoleCard {
  const scope = scopeAhead(rules, turn, { orders, roles }, here);
  return cardOf(
    rules.program,
    scope,
    stepsAhead(rules, scope, Math.min(1, hexesExpected(rules, scope))),
    character,
    role,
  );
}
