import { count, type Procedure } from '../../engine';
import { carried, reportCarried, throwAmong, wayFoundScene } from '../../engine/mechanics';
import {
  checkAgainstMap,
  enterHex,
  findWay,
  hasArrived,
  isAtCentre,
  loseWay,
  openExits,
  reportStop,
  trekOf,
  veeredSide,
} from '../../engine/travel';
import { type Direction, type Hex, sameHex } from '../../hex/hex';
import type { Ground } from '../../world/land';
import type { Verdicts } from './columns';
import { playScene } from './scenes';
import { tell } from './sentences';
import { type Day, isUnderWay, move, nextStep } from './today';

/** The steps taken in one mode, as the party believes it took them. */
export interface March {
  from: Hex;
  ways: Direction[];
  blocked: boolean;
}

export function beginMarch(day: Day): March {
  day.journey.memory.public.onSubHexes = day.grid > 1;
  day.detour = 0;
  return { from: day.journey.believed, ways: [], blocked: false };
}

export function* isOnRoad(day: Day, { paths }: Ground): Procedure<boolean> {
  const meant = paths.road && (yield* nextStep(day));
  return !!paths.road?.some((side) => side === meant);
}

/** r31: the next Navigation pass reveals the position. */
export function* checkBearings(day: Day, { id, failed }: Verdicts): Procedure {
  const text = failed.includes('navigation') ? null : yield* findWay(day);
  if (text) yield* playScene(day, wayFoundScene(day, `${id}/way-found`, 'On the way', text));
}

/** R19, r14. The GM can change the die to choose the side. */
function* veer(day: Day, id: string, meant: Direction, exits: Direction[]): Procedure<Direction> {
  const occasion = { id: `${id}/veer`, label: 'Veer left or right', rule: 'R19' };
  const hand = yield* throwAmong(occasion, ['left', 'right'], String);
  const taken = veeredSide(meant, hand, exits);
  if (taken === undefined) return meant;
  loseWay(day);
  yield tell('veered', { taken, pointy: day.pointy });
  return taken;
}

/** One hex or sub-hex. Gives whether the party can go on. */
export function* advance(day: Day, id: string, march: March, astray: boolean): Procedure<boolean> {
  const meant = yield* nextStep(day);
  const exits = yield* openExits(day, day.orders, day.grid);
  const taken = meant !== undefined && astray ? yield* veer(day, id, meant, exits) : meant;
  if (meant === undefined || taken === undefined || !exits.includes(taken)) {
    march.blocked = isUnderWay(day) && !hasArrived(day, day.course, day.grid);
    return false;
  }
  const before = day.journey.position;
  move(day, meant, taken);
  march.ways.push(meant);
  if (!sameHex(before, day.journey.position)) yield* checkAgainstMap(day, `${id}/doubt`);
  yield* enterHex(day, (scene, staging) => playScene(day, scene, staging));
  return isUnderWay(day) && !hasArrived(day, day.course, day.grid);
}

export function* report(day: Day, { from, ways, blocked }: March): Procedure {
  const miles = (ways.length * day.hexMiles) / day.grid; // r37
  count(day, 'miles', miles);
  if (miles > 0 || isUnderWay(day)) yield* reportCarried(carried(day, day.orders));
  const centred = day.grid === 1 || isAtCentre(day, 'believed');
  if (miles > 0) yield tell('travelled', { miles, trek: yield* trekOf(day, ways, from, centred) });
  else if (isUnderWay(day)) yield tell('noHeadway', { grid: day.grid });
  if (day.changedTo) return;
  yield* reportStop(day, hasArrived(day, day.course, day.grid) ? 'arrived' : blocked ? 'blocked' : null);
}
