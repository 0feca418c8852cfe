import { signed } from '../../dice/notation';
import { whole } from '../../engine/fields';
import { adjust } from '../../engine/journey';
import { people } from '../../engine/party';
import { choose, note, type Procedure } from '../../engine/steps';
import { counted } from '../../engine/words';
import { makeChecks } from './checks';
import { isAfloat } from './duties';
import { difficultyOf } from './terrain';
import { dutiesOf, type Here, holders, type March } from './today';

/** What the Travel roll came to, before any floor or tripling. */
export interface Headway {
  progress: number;
  /** A Trailblazer is cutting a trail for the way back. */
  cutting: boolean;
}

/** H32, H44, h27 */
function* craftSpeed(march: March, here: Here): Procedure<number> {
  const { craftSpeed: speed, leastCrew, mostCrew } = march.orders;
  const dr = difficultyOf(march, here.going) ?? 0;
  const crew = yield* makeChecks(
    march,
    dutiesOf(march, here, 'crew')
      .slice(0, mostCrew)
      .map((duty) => ({ ...duty, dr })),
  );
  const passes = crew.filter(({ passed }) => passed).length;
  const effort = passes > crew.length / 2 ? 1 : -Number(crew.length > 0 && passes === 0);
  return Math.max(0, (crew.length < leastCrew ? Math.floor(speed / 2) : speed) + effort);
}

/** H37, h19 */
function landSpeed(march: March): number {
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

/** H39–H43, H33, h4, h8 */
export function* rollTravel(march: March, here: Here): Procedure<Headway> {
  const listed = difficultyOf(march, here.going);
  const onPath = here.going !== here.terrain;
  const clearing = onPath ? [] : dutiesOf(march, here, 'mountaineer', 'trailblazer');
  const cleared = (yield* makeChecks(
    march,
    clearing.map((duty) => ({ ...duty, dr: listed ?? 0 })),
  )).filter(({ passed }) => passed);
  const difficulty = listed === null ? null : Math.max(0, listed - Number(cleared.length > 0));
  const speed = isAfloat(march) ? yield* craftSpeed(march, here) : landSpeed(march);

  // On a road or downstream the way guides the party, and only the Leader's roll counts.
  const rollers = dutiesOf(march, here, 'leader', ...(difficulty === null ? [] : ['guide', 'navigator']));
  const rolls = yield* makeChecks(
    march,
    rollers.map((duty) => ({ ...duty, dr: difficulty })),
  );
  const best = Math.max(...rolls.map(({ margin }) => margin));
  const change =
    difficulty === null
      ? Math.max(0, best - Number(march.settings.roadThreshold))
      : best * (best < 0 ? 2 : 1);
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
