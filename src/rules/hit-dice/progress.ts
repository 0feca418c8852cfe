import { signed } from '../../dice/notation';
import { whole } from '../../engine/fields';
import { adjust } from '../../engine/journey';
import { people } from '../../engine/party';
import { choose, note, type Procedure } from '../../engine/steps';
import { counted } from '../../engine/words';
import { type Attempt, makeChecks } from './checks';
import { isAfloat } from './duties';
import { difficultyOf } from './terrain';
import { dutiesOf, type Here, holders, type March } from './today';

/** What the Travel roll came to, before any floor or tripling. */
export interface Headway {
  progress: number;
  /** A Trailblazer is cutting a trail for the way back. */
  cutting: boolean;
}

export function crewOf(march: March, here: Here): Attempt[] {
  return dutiesOf(march, here, 'crew').slice(0, march.orders.mostCrew);
}

/** H32, H44, h27 */
export function craftSpeed({ orders }: March, crew: number, passes: number): number {
  const effort = passes > crew / 2 ? 1 : -Number(crew > 0 && passes === 0);
  return Math.max(
    0,
    (crew < orders.leastCrew ? Math.floor(orders.craftSpeed / 2) : orders.craftSpeed) + effort,
  );
}

function* workCraft(march: March, here: Here): Procedure<number> {
  const crew = yield* makeChecks(march, crewOf(march, here));
  return craftSpeed(march, crew.length, crew.filter(({ passed }) => passed).length);
}

/** H37, h19 */
export function landSpeed(march: March): number {
  if (march.orders.travel === 'mount')
    return march.orders.mountSpeed - Number(holders(march, 'scout').length > 0);
  const scouts = holders(march, 'scout');
  return Math.min(
    ...people(march.party).map((hero) => Number(hero.stats.speed) - Number(scouts.includes(hero))),
  );
}

/** h5: the Leader spends them after rolling; on progress, unless they choose otherwise. */
function* spendFavors(march: March, gained: number): Procedure<number> {
  const { supplies } = march.journey;
  adjust(supplies, 'favors', gained);
  const pool = supplies.favors ?? 0;
  if (pool === 0) return 0;
  const saving = march.orders.favorDie !== 'none';
  const field = whole(
    'favors',
    `Favors spent on progress, of ${pool}`,
    saving ? 0 : pool,
    0,
    pool,
    'Those kept can buy dice on later checks, until dawn.',
  );
  const spent = Number(yield* choose(field, march.leader.id));
  adjust(supplies, 'favors', -spent);
  return spent;
}

/** H33: a path needs no clearing. */
export function clearersOf(march: March, here: Here): Attempt[] {
  return here.going === here.terrain ? dutiesOf(march, here, 'mountaineer', 'trailblazer') : [];
}

/** On a road or downstream the way guides the party, and only the Leader's roll counts. */
export function travelRollsOf(march: March, here: Here, cleared: boolean): Attempt[] {
  const listed = difficultyOf(march, here.going);
  const dr = listed === null ? null : Math.max(0, listed - Number(cleared));
  return dutiesOf(march, here, 'leader', ...(dr === null ? [] : ['guide', 'navigator'])).map((duty) => ({
    ...duty,
    dr,
  }));
}

/** What the best margin adds to the party's speed. */
export function progressFrom(march: March, here: Here, best: number): number {
  if (difficultyOf(march, here.going) === null)
    return Math.max(0, best - Number(march.settings.roadThreshold));
  return best * (best < 0 ? 2 : 1);
}

/** H39–H43, H33, h4, h8 */
export function* rollTravel(march: March, here: Here): Procedure<Headway> {
  const cleared = (yield* makeChecks(march, clearersOf(march, here))).filter(({ passed }) => passed);
  const speed = isAfloat(march) ? yield* workCraft(march, here) : landSpeed(march);
  const rolls = yield* makeChecks(march, travelRollsOf(march, here, cleared.length > 0));
  const best = Math.max(...rolls.map(({ margin }) => margin));
  const change = progressFrom(march, here, best);
  if (best <= -2) march.omen = 'Travel failed by 2 or more';
  const spent = yield* spendFavors(
    march,
    rolls.reduce((total, { favors }) => total + favors, 0),
  );

  const progress = speed + change + spent;
  const workings = [
    `speed ${speed}`,
    ...(change ? [`Hits ${signed(change)}`] : []),
    ...(spent ? [`${counted(spent, 'Favor')} +${spent}`] : []),
  ];
  yield* note('travel', `Progress ${progress < 0 ? signed(progress) : progress} = ${workings.join(', ')}.`);
  return {
    progress,
    cutting: cleared.some(({ character }) => holders(march, 'trailblazer').includes(character)),
  };
}
