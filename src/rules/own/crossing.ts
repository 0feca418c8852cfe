import { look, type Place, type Procedure } from '../../engine';
import { recall } from '../../engine/travel';
import { type Direction, type Hex, hexToKey, neighbour } from '../../hex/hex';
import { type Ground, hasTown } from '../../world/land';
import { clamp, exact } from './figures';
import type { Source, WholeRules } from './file';
import { stepsLeadingTo } from './program';
import { amountsThatHold, throwAmounts, withModifiers } from './reader';
import { drawnKey, pathsOf, type Scope, scopeOf, type Where } from './scope';
import type { Rate, Today } from './today';

// The land that a march crosses: what it costs, how dangerous it is, and what a lost party makes of it.

export function rateOf({ amount, changes }: Rate, scope: Scope): number {
  return Math.max(0, withModifiers(amount.of(scope), changes, scope));
}

/** A true hex, as it is entered from `from` by that side. */
export function whereEntered({ turn }: Today, from: Ground, way: Direction, hex: Hex, next: Place): Where {
  const { terrain, own, danger, learnt } = next;
  const [paths, key, inTown] = [pathsOf(from, way), hexToKey(hex), hasTown(next)];
  return { terrain, own, danger, paths, key, inTown, firstVisit: !learnt?.visited, lost: turn.journey.lost };
}

/** The turn's budget, and the cost of the hex. Any dice in them are thrown once a turn. */
export function* ratesIn(day: Today, scope: Scope): Procedure<[speed: number, price: number]> {
  const { budget, cost } = day.rules.movement.truth;
  const amounts = [
    budget.amount,
    ...amountsThatHold(budget.changes, scope),
    cost.amount,
    ...amountsThatHold(cost.changes, scope),
  ];
  yield* throwAmounts(amounts, scope, { id: `movement-${day.part}`, label: 'Movement', rule: 'movement' });
  return [rateOf(budget, scope), rateOf(cost, scope)];
}

/** The share of the way into the hex on that side that lies behind the party. */
export function headwayOf({ turn }: Today, way: Direction): Record<'truly' | 'shown', number> {
  const { public: open, secret } = turn.journey.memory;
  const [shown, unseen] = open.headwayTo === way ? [open.headway, secret.unseenHeadway ?? 0] : [0, 0];
  return { truly: exact(Number(shown) + Number(unseen)), shown: Number(shown) };
}

/** The ids of the GM's steps that read the Danger or draw on a table, by themselves or by the steps that they run. */
export function perilousSteps({ steps }: WholeRules): Set<string> {
  const isDanger = (source?: Source): boolean => source?.from === 'danger';
  return stepsLeadingTo(
    steps.filter(({ who }) => who.kind === 'gm'),
    ({ onlyIf = [], times, roll, bands }) =>
      onlyIf.some((test) => test.fact === 'number' && isDanger(test.source)) ||
      [times, roll?.count, roll?.sides, roll?.bonus, roll?.target].some((each) => isDanger(each?.source)) ||
      bands.some(({ effects }) => effects.some((effect) => effect.do === 'draw')),
  );
}

/** The most dangerous hex outside a town that the turn would take the party through or toward, on middling dice. */
export function* worstCrossed(day: Today): Procedure<Place | undefined> {
  const { budget, cost } = day.rules.movement.truth;
  let [hex, { place }, time] = [day.turn.journey.position, yield* day.locate(), 1];
  let worst = hasTown(place) ? undefined : place;
  for (const [index, way] of (yield* day.stepsAhead()).entries()) {
    hex = neighbour(hex, way);
    const next: Place | null = time > 0 ? yield* look(hex) : null;
    if (!next) break;
    if (!hasTown(next) && next.danger > (worst?.danger ?? -1)) worst = next;
    const scope = scopeOf(day, whereEntered(day, place, way, hex, next));
    const behind = index === 0 ? headwayOf(day, way).truly : 0;
    [time, place] = [exact(time - (rateOf(cost, scope) * (1 - behind)) / rateOf(budget, scope)), next];
  }
  return worst;
}

/** Where a lost party's marker stops, if by its map it should have got into a hex that it has yet to reach. */
const NEARLY_THERE = 5 / 6;

/**
 * A lost party's march as its own map has it. The true land says how many hexes are entered; miles and part of a hex
 * that went by it too would tell the party what that land is.
 */
export class Reckoning {
  readonly #day: Today;
  readonly #thrown: Map<string, number>;
  #time: number;
  hexes: number;

  constructor(day: Today, thrown: Map<string, number>, time: number, hexes: number) {
    [this.#day, this.#thrown, this.#time, this.hexes] = [day, thrown, time, hexes];
  }

  /** The share of the turn that is left. */
  get time(): number {
    return Math.max(0, this.#time);
  }

  /** Blank paper is taken for more of the same. */
  *#ratesToward(way: Direction): Procedure<[speed: number, price: number]> {
    const { turn } = this.#day;
    const { drawn, reckoned } = yield* this.#day.locate();
    const next = (yield* recall(turn, way)) ?? { ...drawn, sites: [], visited: false };
    const where = {
      ...reckoned,
      terrain: next.terrain,
      own: next.own,
      danger: next.danger ?? 0,
      paths: pathsOf(drawn, way),
      key: drawnKey(turn, way),
      inTown: hasTown(next),
      firstVisit: !next.visited,
    };
    return yield* ratesIn(this.#day, scopeOf(this.#day, where, undefined, this.#thrown));
  }

  /** As the party is about to enter the hex on that side. */
  *enter(way: Direction): Procedure {
    const [[speed, price], ahead] = [yield* this.#ratesToward(way), 1 - headwayOf(this.#day, way).shown];
    this.#time = speed > 0 ? exact(this.#time + (this.#day.gained - price * ahead) / speed) : 0;
    this.hexes += ahead;
  }

  /** Spends what is left on the hex on that side. Gives how far into it the party then believes itself to be. */
  *pressOn(way: Direction): Procedure<number> {
    const [[speed, price], { shown }] = [yield* this.#ratesToward(way), headwayOf(this.#day, way)];
    const left = exact(this.#time * speed + this.#day.gained);
    const reached = left > 0 ? exact(shown + left / price) : shown;
    const headway = reached < 1 ? reached : clamp(shown, NEARLY_THERE, 1);
    this.hexes += headway - shown;
    return headway;
  }
}
