import { discover } from '../../engine/discovery';
import { ask, askAll, type Procedure, throwDie } from '../../engine/steps';
import { subHexOf } from '../../engine/whereabouts';
import { sameHex } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import { stillHidden } from '../../world/chart';
import type { Terrain } from '../../world/land';
import { readColumns } from './columns';
import { advance, checkBearings, isOnRoad, type March, report } from './course';
import { feverDice } from './fever';
import type { TurnOrders } from './fields';
import { playMishaps } from './mishaps';
import { plainDie } from './roles';
import { type Day, type Here, playScene, survey } from './today';
import { type Column, ROW_OF } from './travel-table';
import { turnWeather } from './weather';

/** R31, r27: sub-hexes a watch. */
export function explorationRate(
  terrain: Terrain,
  { travel, loaded }: Pick<TurnOrders, 'travel' | 'loaded'>,
): number {
  const hard = ['mountain', 'swamp', 'jungle'].includes(ROW_OF[terrain]);
  return (2 * (travel === 'mount' ? 2 : 1)) / (travel === 'cart' || loaded ? 2 : 1) / (hard ? 2 : 1);
}

/** R32 */
const COLUMN_ON: readonly (Column | undefined)[] = [
  'encounter',
  'hazard',
  'travail',
  'supplies',
  'navigation',
  undefined,
];

const stepDie = (day: Day, step: number): ReturnType<typeof plainDie> =>
  plainDie(`step-${step}`, `Sub-hex ${step + 1}`, 'R32', day.leader);

/** Gives whether the party is off course. */
function* testSubHex(day: Day, step: number, here: Here): Procedure<boolean> {
  const id = `step-${step}`;
  // Whether or not it is needed, or being asked would show what the d6 did.
  yield* ask(stepDie(day, step));
  const face = yield* throwDie(
    { id: `${id}/column`, label: `Sub-hex ${step + 1}: which column`, rule: 'R32' },
    6,
    (thrown) => COLUMN_ON[thrown - 1] ?? 'none',
  );
  const column = COLUMN_ON[face - 1];
  if (!column) return false;
  const verdicts = yield* readColumns(day, {
    id,
    die: stepDie(day, step),
    columns: [column],
    here,
    secondTries: [],
    onRoad: yield* isOnRoad(day, here),
  });
  if (column === 'navigation') yield* checkBearings(day, id, verdicts);
  yield* playMishaps(day, id, here, verdicts);
  return verdicts.failed.includes('navigation');
}

/** A hex's sites stand at its centre. */
function* visitCentre(day: Day): Procedure {
  const { place } = yield* survey(day);
  const alreadyToday = day.sightings.some(({ lesson }) => lesson === 'explored');
  if (!sameHex(subHexOf(day).within, CENTRE) || alreadyToday) return;
  // An empty centre passes without a word, or a party that had veered would miss the word.
  if (stillHidden(place, place.learnt).length === 0) return;
  const scene = yield* discover(day, place);
  if (scene) yield* playScene(day, scene);
}

/** One watch in exploration mode. */
export function* explore(day: Day): Procedure {
  const { journey } = day;
  const march: March = { ways: [], blocked: false };
  let here = yield* survey(day);
  let watches = 1 + Number(journey.memory.secret.watchesCarried ?? 0);
  // The leader's dice are asked for together, whether or not the d6 will call on them.
  const foreseen = Array.from(
    { length: Math.floor(watches * explorationRate(here.reckoned, day.orders)) },
    (_, step) => stepDie(day, step),
  );
  const dawn = journey.part
    ? []
    : [plainDie('weather', 'Weather', 'R3', day.leader), ...feverDice(day, here)];
  const [[face = 1] = []] = yield* askAll([...dawn, ...foreseen]);
  if (dawn.length > 0) yield* turnWeather(day, face); // r30

  let onward = true;
  for (let step = 0; onward && watches >= 1 / explorationRate(here.terrain, day.orders); step++) {
    watches -= 1 / explorationRate(here.terrain, day.orders);
    const astray = yield* testSubHex(day, step, here);
    onward = day.detour === 0 && (yield* advance(day, `step-${step}`, march, astray));
    if (march.ways.length > step) yield* visitCentre(day);
    here = yield* survey(day);
  }
  // It follows from the true ground, which a party that has veered does not know.
  journey.memory.secret.watchesCarried = onward ? watches : 0; // r27
  yield* report(day, march);
}
