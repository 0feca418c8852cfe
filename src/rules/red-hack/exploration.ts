import { ask, askAll, type DiceRequest, type Procedure } from '../../engine';
import { carried, throwAmong } from '../../engine/mechanics';
import { discover, isAtCentre } from '../../engine/travel';
import { stillHidden } from '../../world/chart';
import type { Terrain } from '../../world/land';
import { plainDie } from './checks';
import { readColumns } from './columns';
import { advance, beginMarch, checkBearings, isOnRoad, report } from './course';
import { playMishaps } from './mishaps';
import { ROW_OF } from './numbers';
import { playScene, regroup } from './scenes';
import { type Day, type Here, isUnderWay, survey } from './today';
import { turnWeather } from './weather';

/** R32, by the face of a d6. */
const COLUMN_ON = ['encounter', 'hazard', 'travail', 'supplies', 'navigation', null] as const;

/** R31, r27, p50: sub-hexes a watch. */
function rateOn(day: Day, terrain: Terrain): number {
  const { travel, loaded } = day.orders;
  const halvings = [
    travel === 'cart' || loaded,
    ['mountain', 'swamp', 'jungle'].includes(ROW_OF[terrain]),
    carried(day, day.orders).length > 0,
  ];
  return (
    (day.numbers.exploring.foot.rate * (travel === 'mount' ? 2 : 1)) / 2 ** halvings.filter(Boolean).length
  );
}

function stepDie(day: Day, step: number): DiceRequest {
  return plainDie(`step-${step}`, `Sub-hex ${step + 1}`, 'R32', day.crew.leader);
}

/** Gives whether the party is off course. */
function* testSubHex(day: Day, step: number, here: Here): Procedure<boolean> {
  const [id, die] = [`step-${step}`, stepDie(day, step)];
  // Whether or not it is needed, or being asked would show what the d6 did.
  yield* ask(die);
  const occasion = { id: `${id}/column`, label: `${die.label}: which column`, rule: 'R32' };
  const column = yield* throwAmong(occasion, COLUMN_ON, (each) => each ?? 'none');
  if (!column) return false;
  const onRoad = yield* isOnRoad(day, here.ground);
  const verdicts = yield* readColumns(day, { id, die, columns: [column], here, onRoad });
  if (column === 'navigation') yield* checkBearings(day, verdicts);
  yield* playMishaps(day, verdicts);
  return verdicts.failed.includes('navigation');
}

/** A hex's sites stand at its centre. */
function* visitCentre(day: Day): Procedure {
  const { place } = yield* survey(day);
  const alreadyToday = day.sightings.some(({ lesson }) => lesson === 'explored');
  if (!isAtCentre(day) || alreadyToday) return;
  // An empty centre passes without a word, or a party that had veered would miss the word.
  if (stillHidden(place, place.learnt).length === 0) return;
  const scene = yield* discover(day, place);
  if (scene) yield* playScene(day, scene);
}

/** The leader's dice are asked for together, whether or not the d6 will call on them. Any for the weather is the first. */
export function exploringDice(day: Day, here: Here): DiceRequest[] {
  const watches = 1 + day.journey.memory.secret.watchesCarried;
  const foreseen = Array.from({ length: Math.floor(watches * rateOn(day, here.reckoned)) }, (_, ahead) =>
    stepDie(day, day.rolls.subHex + ahead),
  );
  return day.weatherKnown ? foreseen : [plainDie('weather', 'Weather', 'R3', day.crew.leader), ...foreseen]; // r30
}

/** One watch in exploration mode. */
export function* explore(day: Day): Procedure {
  const { secret } = day.journey.memory;
  const march = beginMarch(day);
  day.forced ||= (day.journey.part ?? 0) >= day.numbers.exploring.foot.watches; // r26
  let here = yield* regroup(day);
  let watches = 1 + secret.watchesCarried;
  const [[face = 1] = []] = yield* askAll(exploringDice(day, here));
  if (!day.weatherKnown) yield* turnWeather(day, here, face);

  let onward = !day.halted;
  // Thirds of a watch do not add up exactly.
  while (onward && watches * rateOn(day, here.terrain) > 1 - 1e-9) {
    watches -= 1 / rateOn(day, here.terrain);
    const [step, walked] = [day.rolls.subHex++, march.ways.length];
    const astray = yield* testSubHex(day, step, here);
    onward = day.detour === 0 && (yield* advance(day, `step-${step}`, march, astray));
    if (march.ways.length > walked) yield* visitCentre(day);
    onward &&= isUnderWay(day);
    here = yield* survey(day);
  }
  // It follows from the true ground, which a party that has veered does not know.
  secret.watchesCarried = onward ? Math.max(0, watches) : 0; // r27
  yield* report(day, march);
}
