import {
  type Additions,
  choose,
  countWornOut,
  movementGained,
  people,
  type Procedure,
  toggle,
  type TurnAhead,
} from '../../engine';
import { askAhead, dieFor, reportCarried } from '../../engine/mechanics';
import { askOrders, hasArrived, locate, reportStop } from '../../engine/travel';
import { camp, idleAboard, passNight, WEARINESS } from './camp';
import { favorWatchers, makeRolls, type Roll, rollOf } from './checks';
import { ableHeroes, carriedHeroes, isWornOut } from './conditions';
import { checkForEvent, meetFoes } from './events';
import { floored } from './favors';
import { drainByShortfall, meetFeatures } from './features';
import { type MarchOrders, type MarchTurn, MOVING_TURNS, SUB_HEXES, TURNS_IN_A_DAY } from './fields';
import { hourOf } from './hours';
import { loreRolls, recallLore, rollLore } from './lore';
import { offerWrongTurn, walk } from './movement';
import { actingAs, remember } from './muster';
import { meetPortal } from './portals';
import { dutiesThatCount, rollTravel, turnsOnOneRoll } from './progress';
import { roam } from './roaming';
import { enterTile, playScene, reportTrek } from './scenes';
import { tell } from './sentences';
import { campRoleAt, shiftsOf } from './shifts';
import { beginMarch, dutiesOf, type Here, lookAround, type March, survey } from './today';
import { keepHits, toThrowIn, watchesOf } from './watches';

function* setOut(turn: MarchTurn): Procedure<March> {
  const given = yield* askOrders(turn);
  const march = beginMarch(turn, given);
  for (const who of people(turn.party)) {
    const [casting = { role: '' }, picked = ''] = [march.castings[who.id], given.roles[who.id]];
    remember(turn, who.id, casting, picked);
    turn.acting[who.id] = actingAs(casting);
    if (casting.why === 'replaced') yield tell('replaced', { who });
  }
  lookAround(march, (yield* locate(march)).place.terrain);
  return march;
}

/** h30: turns of rest are not counted. */
function isPushingOn({ journey }: March, part: number): boolean {
  return part - journey.memory.public.halts >= MOVING_TURNS;
}

/** h23: the DR rises with each extra turn that a hero has not slept off. */
function strainRolls(march: March, { terrain }: Here): Roll[] {
  const dr = march.numbers.thresholds.pushOn.value + march.journey.memory.public.extraTurns;
  const task = { group: 'endure', label: 'Push on', rule: 'H38', rank: 'vitality' } as const;
  return ableHeroes(march).map((hero) =>
    rollOf(march, hero, terrain, { ...task, dr: dr + WEARINESS.of(march, hero.id) }),
  );
}

function* meetEvent(march: March, part: number): Procedure {
  const dark = part > MOVING_TURNS;
  const moment = { id: `march-${part}`, when: hourOf(part, dark), dark };
  yield* checkForEvent(march, yield* survey(march), moment);
}

/** H48, h32: each turn's progress is walked, and has its event where the party then is. Gives the turns that it took. */
function* travel(
  march: March,
  start: Here,
  progress: number,
  part: number,
  turns: number,
): Procedure<number> {
  let [walked, stop]: [number, 'arrived' | 'blocked' | null] = [0, null];
  const down = carriedHeroes(march, march.orders);
  // A house rule can take a turn's progress away, but cannot send the party back.
  const earned = floored(start, progress);
  const made = Math.max(Math.min(0, earned), earned + movementGained(march) / turns);
  for (; walked === 0 || (walked < turns && !stop && !march.over); walked++) {
    if (!march.over) stop = yield* walk(march, made, part + walked);
    if (march.over !== 'day') yield* meetEvent(march, part + walked);
  }
  if (march.trek.ways.length > 0 || !march.over) yield* reportTrek(march, march.journey.supplies.progress);
  yield* reportCarried(down);
  yield* reportStop(march, stop);
  if (progress < 0 && start.going !== 'upstream' && !march.over) yield* offerWrongTurn(march, start);
  return walked;
}

/** h30: the night's dice, if the orders have it begin with turn `next`. */
function nightRolls(march: March, { terrain }: Here, next: number): Roll[] {
  return next < march.orders.turnsToday ? [] : toThrowIn(watchesOf(march, terrain, next, TURNS_IN_A_DAY));
}

/** All that a moving turn asks of the players. */
function* rollsAhead(
  march: March,
  here: Here,
  part: number,
): Procedure<Record<'lore' | 'strain' | 'all', Roll[]>> {
  const lore = yield* loreRolls(march, here);
  const strain = isPushingOn(march, part) ? strainRolls(march, here) : [];
  march.night = nightRolls(march, here, part + turnsOnOneRoll(march));
  return { lore, strain, all: [...dutiesThatCount(march, here), ...lore, ...strain, ...march.night] };
}

/** A turn of marching or searching (h29); or, in Fast Travel, several on one roll. Gives the turns that it took. */
function* move(march: March, part: number): Procedure<number> {
  const marching = march.orders.activity === 'march';
  const turns = turnsOnOneRoll(march);
  const here = yield* survey(march);
  const { lore, strain, all } = yield* rollsAhead(march, here, part);
  yield* askAhead(all);

  const progress = marching ? yield* rollTravel(march, here, turns) : 0;
  favorWatchers(march, dutiesOf(march, here, 'scout', 'defender'));
  yield* drainByShortfall(march, yield* makeRolls(march, strain), 'Pushing on');
  if (strain.length > 0) march.journey.memory.public.extraTurns++;
  yield* rollLore(march, lore);
  yield* idleAboard(march, here);
  yield* roam(march, here);
  if (!march.over) yield* meetFeatures(march);
  if (!march.over) yield* meetPortal(march, yield* survey(march));
  if (!march.over) yield* recallLore(march, yield* survey(march));
  if (marching) return yield* travel(march, here, progress, part, turns);
  if (march.over !== 'day') yield* meetEvent(march, part);
  yield tell('searched');
  return 1;
}

function* rest(march: March, part: number): Procedure<number> {
  for (const { id } of ableHeroes(march)) march.acting[id] = campRoleAt(march, id, part);
  if (part >= MOVING_TURNS) march.journey.memory.public.nightFrom ||= part;
  yield* camp(march, part, part + 1);
  march.journey.memory.public.halts++;
  yield tell('rested');
  return 1;
}

/** Once the night would begin, another turn is the GM's choice. */
function* goesOn(march: March, next: number): Procedure<boolean> {
  if (march.over === 'day' || next >= TURNS_IN_A_DAY) return false;
  if (next < MOVING_TURNS) return true;
  if (march.orders.activity === 'march' && hasArrived(march, march.course, SUB_HEXES)) return false;
  const [label, cost] = isPushingOn(march, next)
    ? ['Push on', 'Everyone checks Vitality, or loses Energy.']
    : ['Go on', 'The party has rested, so it costs no Energy.'];
  const planned = next < march.orders.turnsToday;
  return yield* choose(toggle('push-on', label, planned, `Another March Turn. ${cost}`));
}

export function turnAhead(turn: MarchTurn, orders: MarchOrders): TurnAhead {
  const [part, turns] = [turn.journey.part ?? 0, turnsOnOneRoll({ ...turn, orders })];
  const endsDay = orders.activity === 'stay' || part + turns >= Math.max(MOVING_TURNS, orders.turnsToday);
  return { turns, hexes: turns, endsDay, dark: part > MOVING_TURNS };
}

function* setOutWith(additions: Additions, march: March, part: number): Procedure {
  const [here, { activity }] = [yield* survey(march), march.orders];
  const isMoving = activity === 'march' || activity === 'search';
  const rolls = isMoving
    ? (yield* rollsAhead(march, here, part)).all
    : toThrowIn(watchesOf(march, here.terrain, part, activity === 'stay' ? TURNS_IN_A_DAY : part + 1));
  yield* additions.setOut({
    dice: rolls.map(dieFor),
    play: (scene, staging) => playScene(march, scene, staging),
    meet(foes, { atCamp }) {
      const watch = atCamp ? MOVING_TURNS : part;
      return meetFoes(
        march,
        foes,
        isMoving && !atCamp ? undefined : shiftsOf(march, watch, watch + 1)[0]?.guard,
      );
    },
    halt() {
      const wasUnderWay = isMoving && march.over !== 'day';
      march.over = 'day';
      return wasUnderWay;
    },
  });
}

/** H38: a March Turn, and after the day's last, the night. */
export function* playTurn(turn: MarchTurn): Procedure {
  const { journey } = turn;
  const part = journey.part ?? 0;
  // There is no rule for the weather, so it is only colour.
  const weather = part === 0 && turn.almanac?.nameToday(turn, {});
  if (weather) yield tell('weather', weather);
  const march = yield* setOut(turn);
  if (turn.additions) yield* setOutWith(turn.additions, march, part);
  const { activity } = march.orders;
  if (activity === 'stay') {
    yield tell('stayed');
    return yield* passNight(march, part);
  }
  const rests = activity === 'camp' || ableHeroes(march).length === 0; // p50
  const next = part + (rests ? yield* rest(march, part) : yield* move(march, part));
  // A wrong turn, a current or a portal can have led into another tile.
  yield* enterTile(march);
  journey.memory.public.rested = rests;
  countWornOut(march, isWornOut);
  // Before the choice to go on, so that no dice which it would do away with are asked for after it.
  if (next >= march.orders.turnsToday) march.night = nightRolls(march, yield* survey(march), next);
  yield* askAhead(march.night);
  if (!(yield* goesOn(march, next))) return yield* passNight(march, next);
  yield* keepHits(march, march.night);
  journey.part = next;
}
