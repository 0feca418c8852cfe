import { count, look, type Procedure } from '../../engine';
import { carried, reportCarried, throwAmong } from '../../engine/mechanics';
import {
  checkAgainstMap,
  enterHex,
  hasArrived,
  loseWay,
  openExits,
  recall,
  reportStop,
  trekOf,
  veeredSide,
} from '../../engine/travel';
import { type Direction, neighbour, opposite } from '../../hex/hex';
import { headwayOf, ratesIn, Reckoning, whereEntered } from './crossing';
import { exact } from './figures';
import { scopeOf, type Where } from './scope';
import { tell } from './sentences';
import { askAndPlay } from './steps';
import type { Today } from './today';

/** Ends a march even where hexes cost next to nothing. */
export const MOST_HEXES_A_TURN = 100;

export function hexPrefix(part: number, entered: number): string {
  return `hex-${part}-${entered}`;
}

/** The true hex that a step leads into, by the path that leads there. Null if it cannot be entered. */
function* landAhead(day: Today, way: Direction): Procedure<Where | null> {
  const hex = neighbour(day.turn.journey.position, way);
  const [{ place }, next] = [yield* day.locate(), yield* look(hex)];
  return next && whereEntered(day, place, way, hex, next);
}

/** One die a turn says left or right, and `hands` keeps it. The GM can change the die to choose. */
function* veer(day: Today, meant: Direction, exits: Direction[], hands: string[]): Procedure<Direction> {
  const occasion = { id: `veer-${day.part}`, label: 'Veer left or right', rule: 'movement' };
  hands[0] ??= (yield* throwAmong(occasion, ['left', 'right'], String)) ?? 'left';
  return veeredSide(meant, hands[0], exits) ?? meant;
}

function* enter(day: Today, meant: Direction, taken: Direction, entered: number): Procedure {
  const { turn, rules } = day;
  const prefix = hexPrefix(day.part, entered);
  if (taken !== meant) {
    loseWay(turn);
    if (!day.astray) yield tell('veered', { taken, pointy: turn.pointy });
  }
  day.astray ||= !!turn.journey.memory.secret.straying;
  turn.journey.memory.secret.straying = false;
  day.isNew = !(yield* recall(turn, meant))?.visited;
  day.move(meant, taken);
  // The path that counts in a hex is the one that the party came by.
  day.way = opposite(taken);
  const { position } = turn.journey;
  yield* checkAgainstMap(turn, `${prefix}/doubt`);
  yield* enterHex(turn, (scene, staging) => day.playScene(scene, staging));
  if (turn.journey.position === position) yield* askAndPlay(rules.program, day, rules.program.at.hex, prefix);
}

/** How far the party has truly got into the hex on one side. */
interface PartWay {
  way: Direction;
  headway: number;
}

/** Keeps the ground made toward the next hex. Gives that side, if the party believes that it made any. */
function* stopPartWay(day: Today, partWay?: PartWay, reckoning?: Reckoning): Procedure<Direction[]> {
  // By its own map, a lost party can have time left when it truly has none.
  const way = partWay?.way ?? (reckoning && (yield* day.stepsAhead())[0]);
  if (way === undefined) return [];
  const [{ memory }, before] = [day.turn.journey, headwayOf(day, way)];
  const truly = partWay?.headway ?? before.truly;
  const shown = reckoning ? yield* reckoning.pressOn(way) : truly;
  if (shown > 0 || truly > 0) {
    Object.assign(memory.public, { headway: shown, headwayTo: way });
    memory.secret.unseenHeadway = exact(truly - shown);
  }
  return !reckoning || shown > before.shown ? [way] : [];
}

/** Spends the turn on the way ahead: each hex takes its cost ÷ the budget of it. */
export function* march(day: Today): Procedure {
  const { turn, rules } = day;
  const { memory } = turn.journey;
  const [from, down, thrown] = [turn.journey.believed, carried(turn, day.orders), new Map<string, number>()];
  const [ways, hands]: [Direction[], string[]] = [[], []];
  const isThere = (): boolean => !!day.course && hasArrived(turn, day.course);
  const wholeTurn = down.length > 0 ? 1 / 2 : 1;
  let [time, hexes, entered, isBlocked] = [wholeTurn, 0, 0, false];
  let [partWay, reckoning]: [PartWay?, Reckoning?] = [];
  while (day.isUnderWay && !isThere() && entered < MOST_HEXES_A_TURN && (time > 0 || day.gained > 0)) {
    const [[meant], exits] = [yield* day.stepsAhead(), yield* openExits(turn, day.orders)];
    const isAstray = meant !== undefined && (day.astray || memory.secret.straying);
    const taken = isAstray ? yield* veer(day, meant, exits, hands) : meant;
    const land = taken !== undefined && exits.includes(taken) && (yield* landAhead(day, taken));
    isBlocked = !land;
    if (!land || meant === undefined || taken === undefined) break;

    if (turn.journey.lost || taken !== meant) reckoning ??= new Reckoning(day, thrown, time, hexes);
    const [speed, price] = yield* ratesIn(day, scopeOf(day, land, undefined, thrown));
    const left = Math.max(0, exact(time * speed + day.gained));
    const behind = headwayOf(day, meant).truly;
    const due = exact(price * (1 - behind));
    if (left < due || left === 0) {
      if (left === 0 || !rules.file.movement.carries) break;
      partWay = { way: meant, headway: exact(behind + left / price) };
      hexes += left / price;
      break;
    }
    if (reckoning) yield* reckoning.enter(meant);
    [time, day.gained] = speed > 0 ? [exact((left - due) / speed), 0] : [0, exact(left - due)];
    hexes += 1 - behind;
    ways.push(meant);
    yield* enter(day, meant, taken, ++entered);
    // Finding the way on entering a hex ends the reckoning.
    if (!turn.journey.lost) reckoning = undefined;
  }
  if (!isBlocked && !isThere() && rules.file.movement.carries)
    ways.push(...(yield* stopPartWay(day, partWay, reckoning)));
  if (isThere()) day.clearHeadway();
  const isCutShort = isThere() || isBlocked || !day.isUnderWay;
  day.unspent = isCutShort ? exact((reckoning?.time ?? time) / wholeTurn) : 0;
  count(turn, 'miles', exact(hexes * turn.hexMiles));
  const miles = exact((reckoning?.hexes ?? hexes) * turn.hexMiles);
  if (miles > 0) {
    yield* reportCarried(down);
    yield tell('travelled', { miles, trek: yield* trekOf(turn, ways, from, !memory.public.headway) });
  } else if (!isBlocked && !day.halted && !isThere()) yield tell(day.dark ? 'stayed' : 'noHeadway');
  yield* reportStop(turn, isThere() ? 'arrived' : isBlocked ? 'blocked' : null);
}
