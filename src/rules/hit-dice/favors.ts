import { adjust, choose, counted, type Procedure, whole } from '../../engine';
import { ask } from '../../engine/runner/procedure';
import { hasArrived, stepOnSubHexes, subHexOf } from '../../engine/travel';
import { ordersAfter } from '../../engine/travel/itinerary';
import type { Direction } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import { groundWithin } from '../../world/sub-hexes';
import { progressCost } from './costs';
import { isAfloat } from './duties';
import { SUB_HEXES } from './fields';
import { goingOf, inTokens } from './terrain';
import type { Here, March } from './today';

// Players read all of this, so it goes by their map as the turn found it, and never by the land.

interface Way {
  /** Of each step in turn. */
  costs: number[];
  /** What lies after the last, if the party can go no farther. */
  end?: 'arrived' | 'blocked';
}

/** As far as these tokens go, and a step more. Blank paper is taken to be like the last land that is drawn. */
function* wayAhead(march: March, here: Here, tokens: number): Procedure<Way> {
  const { hex, within } = subHexOf(march, 'believed');
  const journey = { ...march.journey, position: hex, within };
  // Its sightings only tick off the route. Given to a look-up, they would draw land that nobody has seen.
  const walker: March = { ...march, journey, sightings: [...march.sightings] };
  const costs: number[] = [];
  let [drawn, planned]: [KnownHex, Direction[]] = [here.drawn, [...here.steps]];
  for (let left = tokens; left >= 0;) {
    const at = subHexOf(walker, 'believed');
    if (planned.length === 0) {
      const orders = ordersAfter({ course: march.course, values: march.orders }, walker.sightings);
      const fine = { grid: SUB_HEXES, within: at.within };
      planned = [...(yield* ask({ kind: 'route', id: 'route', from: at.hex, fine, orders, sightings: [] }))];
    }
    const direction = planned.shift();
    if (direction === undefined)
      return { costs, end: hasArrived(walker, march.course, SUB_HEXES) ? 'arrived' : 'blocked' };
    const ground = groundWithin(drawn, at.within);
    const flow = here.going === 'downstream' ? direction : undefined;
    const going = goingOf(ground, direction, isAfloat(march), flow);
    const { total } = progressCost(walker, { ground, going, details: {} }, direction);
    costs.push(total);
    left = inTokens(left - total);
    if (!stepOnSubHexes(walker, SUB_HEXES, direction)) continue;
    const entered = yield* ask({ kind: 'recall', id: 'recall', hex: journey.believed, sightings: [] });
    drawn = entered ?? { ...drawn, paths: {} };
    // A route is plotted afresh in each tile.
    if ('destination' in march.course) planned = [];
  }
  return { costs };
}

interface Purchase {
  steps: number;
  tokens: number;
  /** How many turns it takes. */
  turns: number;
  end?: Way['end'];
}

/** H41, H48, as `walk` spends them. Tokens are lost at the way's end. */
function purchaseOf({ costs, end }: Way, held: number, gained: number, turns: number): Purchase {
  let [steps, tokens] = [0, held];
  for (let turn = 1; turn <= turns; turn++) {
    tokens = inTokens(tokens + gained);
    if (gained <= 0) continue;
    for (let cost = costs[steps]; cost !== undefined && cost <= tokens; cost = costs[++steps])
      tokens = inTokens(tokens - cost);
    if (end && steps === costs.length) return { steps, tokens: 0, turns: turn, end };
  }
  return { steps, tokens, turns };
}

const ENDS = { arrived: 'to the destination', blocked: 'to where the way is blocked' };

function purchaseWords({ steps, tokens, end }: Purchase, spent: number): string {
  const rest = end ? `, ${ENDS[end]}` : ` and ${counted(Math.max(0, tokens), 'token')}`;
  return `With ${spent}: ${counted(steps, 'step')}${rest}.`;
}

/** H45, h6: progress is below zero only upstream. */
export function floored({ going }: Here, progress: number): number {
  return going === 'upstream' ? progress : Math.max(0, progress);
}

/** H40, h5: the Leader spends them after rolling; unless they choose otherwise, on all the progress that they can buy. */
export function* spendFavors(march: March, here: Here, progress: number, turns: number): Procedure<number> {
  const { favors: pool = 0, progress: held = 0 } = march.journey.supplies;
  if (pool === 0) return 0;
  const way = yield* wayAhead(march, here, held + Math.max(0, progress + pool) * turns);
  const buying = (spent: number): Purchase => purchaseOf(way, held, floored(here, progress + spent), turns);
  const [purchases, most] = [Array.from({ length: pool + 1 }, (_, spent) => buying(spent)), buying(pool)];
  const enough = most.end ? purchases.findIndex(({ end, turns }) => end && turns === most.turns) : pool;
  const hint = `By the party’s map. ${purchases.map(purchaseWords).join(' ')} Those kept can buy dice on later checks, until dawn.`;
  const usual = march.orders.favorDie === 'none' ? enough : 0;
  const choice = whole('favors', `Favors to spend on progress (${pool} in hand)`, usual, 0, pool, hint);
  const spent = yield* choose(choice, march.leader?.id);
  adjust(march.journey.supplies, 'favors', -spent);
  return spent;
}
