import { checkAgainstMap } from '../../engine/doubt';
import { openExits } from '../../engine/passage';
import { count } from '../../engine/turn';
import { note, type Procedure, secretNote, throwDie } from '../../engine/steps';
import { findWay, hasArrived, loseWay, reportStop, waysTaken } from '../../engine/whereabouts';
import { type Direction, directionName, hexToKey, sameHex } from '../../hex/hex';
import type { Verdicts } from './columns';
import { MILES_PER_HEX } from './fields';
import { type Day, type Here, move, nextStep, playScene } from './today';

/** The steps taken this turn, as the party believes it took them. */
export interface March {
  ways: Direction[];
  blocked: boolean;
}

export function* isOnRoad(day: Day, here: Here): Procedure<boolean> {
  const meant = yield* nextStep(day);
  return meant !== undefined && !!here.ground.paths.road?.includes(meant);
}

/** r31: the next Navigation pass reveals the position. */
export function* checkBearings(day: Day, id: string, { failed }: Verdicts): Procedure {
  const told = failed.includes('navigation') ? null : yield* findWay(day);
  if (told)
    yield* playScene(day, {
      id: `${id}/way-found`,
      about: hexToKey(day.journey.position),
      title: 'The way is found',
      when: 'On the way',
      text: told,
      facts: [],
    });
}

/** R19, r14. The GM can change the die to choose the side. */
function* veer(day: Day, id: string, meant: Direction, exits: Direction[]): Procedure<Direction> {
  const face = yield* throwDie({ id: `${id}/veer`, label: 'Veer left or right', rule: 'R19' }, 2, (side) =>
    side === 1 ? 'left' : 'right',
  );
  const sides = (face === 1 ? [5, 1] : [1, 5]).map((turn) => ((meant + turn) % 6) as Direction);
  const taken = sides.find((side) => exits.includes(side)) ?? meant;
  if (taken === meant) return meant;
  loseWay(day);
  yield* secretNote('travel', `The party veers ${directionName(taken, day)}.`);
  return taken;
}

/** One hex or sub-hex. Gives whether the party can go on. */
export function* advance(day: Day, id: string, march: March, astray: boolean): Procedure<boolean> {
  const meant = yield* nextStep(day);
  const exits = yield* openExits(day, day.orders, day.grid);
  const taken = meant !== undefined && astray ? yield* veer(day, id, meant, exits) : meant;
  if (meant === undefined || taken === undefined || !exits.includes(taken)) {
    march.blocked = !day.halted && !hasArrived(day, day.course, day.grid);
    return false;
  }
  const before = day.journey.position;
  move(day, meant, taken);
  march.ways.push(meant);
  if (!sameHex(before, day.journey.position)) yield* checkAgainstMap(day, `${id}/doubt`);
  return !hasArrived(day, day.course, day.grid);
}

export function* report(day: Day, { ways, blocked }: March): Procedure {
  const miles = (ways.length * MILES_PER_HEX) / day.grid;
  count(day, 'miles', miles);
  const short = `The party did not get out of this ${day.grid === 1 ? 'hex' : 'sub-hex'}.`;
  if (miles > 0 || !day.halted)
    yield* note('travel', miles > 0 ? `Travelled ${miles} miles${yield* waysTaken(day, ways)}.` : short);
  yield* reportStop(day, hasArrived(day, day.course, day.grid) ? 'arrived' : blocked ? 'blocked' : null);
}
