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
} from '../../engine/travel';
import { type Direction, DIRECTIONS, hexToKey, neighbour } from '../../hex/hex';
import { hasTown } from '../../world/land';
import { exact } from './figures';
import { throwAmounts, withChanges } from './reader';
import { pathsOf, type Scope, scopeOf, type Where } from './scope';
import { tell } from './sentences';
import { askAndPlay } from './steps';
import type { Rate, Today } from './today';

/** However cheap they are. */
export const MOST_HEXES_A_TURN = 100;

export function rateOf({ amount, changes }: Rate, scope: Scope): number {
  return Math.max(0, withChanges(amount.of(scope), changes, scope));
}

export function hexPrefix(part: number, entered: number): string {
  return `hex-${part}-${entered}`;
}

/** The true hex that a step leads into, by the path that leads there. Null if it cannot be entered. */
function* landAhead(day: Today, way: Direction): Procedure<Where | null> {
  const hex = neighbour(day.turn.journey.position, way);
  const [{ place, truth }, next] = [yield* day.locate(), yield* look(hex)];
  if (!next) return null;
  const { terrain, own, danger, learnt } = next;
  const [paths, key, inTown] = [pathsOf(place, way), hexToKey(hex), hasTown(next)];
  return { terrain, own, danger, paths, key, inTown, firstVisit: !learnt?.visited, lost: truth.lost };
}

/** One die a turn says to which side. The GM can change it to choose. */
function* veer(day: Today, meant: Direction, exits: Direction[], hands: string[]): Procedure<Direction> {
  const occasion = { id: `veer-${day.part}`, label: 'Veer left or right', rule: 'movement' };
  hands[0] ??= (yield* throwAmong(occasion, ['left', 'right'], String)) ?? 'left';
  const sides = (hands[0] === 'left' ? [5, 1] : [1, 5]).flatMap((by) => DIRECTIONS[(meant + by) % 6] ?? []);
  return sides.find((side) => exits.includes(side)) ?? meant;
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
  day.way = DIRECTIONS[(taken + 3) % 6];
  const { position } = turn.journey;
  yield* checkAgainstMap(turn, `${prefix}/doubt`);
  yield* enterHex(turn, (scene, staging) => day.playScene(scene, staging));
  if (turn.journey.position === position) yield* askAndPlay(rules.program, day, rules.program.at.hex, prefix);
}

/** Spends the turn on the way ahead: each hex takes its cost ÷ the budget of it. */
export function* march(day: Today): Procedure {
  const { turn, rules } = day;
  const [{ budget, cost }, { memory }] = [rules.movement.truth, turn.journey];
  const [from, down, thrown] = [turn.journey.believed, carried(turn, day.orders), new Map<string, number>()];
  const [ways, hands]: [Direction[], string[]] = [[], []];
  const isThere = (): boolean => !!day.course && hasArrived(turn, day.course);
  let [time, hexes, entered, isBlocked] = [down.length > 0 ? 1 / 2 : 1, 0, 0, false];
  while (day.isUnderWay && !isThere() && entered < MOST_HEXES_A_TURN && (time > 0 || day.gained > 0)) {
    const [[meant], exits] = [yield* day.stepsAhead(), yield* openExits(turn, day.orders)];
    const isAstray = meant !== undefined && (day.astray || memory.secret.straying);
    const taken = isAstray ? yield* veer(day, meant, exits, hands) : meant;
    const land = taken !== undefined && exits.includes(taken) && (yield* landAhead(day, taken));
    isBlocked = !land;
    if (!land || meant === undefined || taken === undefined) break;

    const scope = scopeOf(day, land, undefined, thrown);
    const amounts = [budget, cost].flatMap(({ amount, changes }) => [
      amount,
      ...changes.flatMap((change) => (change.holds(scope) ? change.amount : [])),
    ]);
    yield* throwAmounts(amounts, scope, { id: `movement-${day.part}`, label: 'Movement', rule: 'movement' });
    const [speed, price] = [rateOf(budget, scope), rateOf(cost, scope)];
    const left = Math.max(0, exact(time * speed + day.gained));
    const behind = memory.public.headwayTo === meant ? Number(memory.public.headway) : 0;
    const due = exact(price * (1 - behind));
    if (left < due || left === 0) {
      if (left === 0 || !rules.file.movement.carries) break;
      Object.assign(memory.public, { headway: exact(behind + left / price), headwayTo: meant });
      hexes += left / price;
      ways.push(meant);
      break;
    }
    [time, day.gained] = speed > 0 ? [exact((left - due) / speed), 0] : [0, exact(left - due)];
    hexes += 1 - behind;
    ways.push(meant);
    yield* enter(day, meant, taken, ++entered);
  }
  if (isThere()) memory.public.headway = 0;
  const miles = exact(hexes * turn.hexMiles);
  count(turn, 'miles', miles);
  if (miles > 0) {
    yield* reportCarried(down);
    yield tell('travelled', { miles, trek: yield* trekOf(turn, ways, from, !memory.public.headway) });
  } else if (!isBlocked && !day.halted && !isThere()) yield tell(day.dark ? 'stayed' : 'noHeadway');
  yield* reportStop(turn, isThere() ? 'arrived' : isBlocked ? 'blocked' : null);
}
