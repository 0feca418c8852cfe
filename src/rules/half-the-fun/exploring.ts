import { capitalised, chooseAsWished, detailsOf, look, mark, type Procedure, select } from '../../engine';
import { discover, learn, recall } from '../../engine/travel';
import { type Direction, directionName, DIRECTIONS, hexToKey, neighbour } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import { roleCheck } from './duties';
import { playScene } from './scenes';
import { tell } from './sentences';
import { areaOf, type Day, type Situation } from './today';

/** The good days spent so far on each hex's map. */
const MAPPING = mark<number>('secret', 'mapping', 0);

/** The party's drawing of each neighbour, by direction. */
type Beside = (KnownHex | null | undefined)[];

/** Those whose Danger is not yet known come first. */
export function surveyField(
  situation: Situation,
  beside: Beside,
): ReturnType<typeof select<'survey', Direction>> | undefined {
  const isKnown = (way: Direction): number => Number(beside[way]?.danger !== undefined);
  const options = DIRECTIONS.filter((way) => beside[way])
    .toSorted((a, b) => isKnown(a) - isKnown(b))
    .map((value) => ({ value, label: capitalised(directionName(value, situation)) }));
  return options[0] && select('survey', 'The Scout surveys', options, options[0].value);
}

/** P22, p22 */
function* survey(day: Day): Procedure {
  const check = yield* roleCheck(day, 'survey');
  if (!check?.passed) return;
  const beside: Beside = [];
  for (const direction of DIRECTIONS) beside.push(yield* recall(day, direction));
  const field = surveyField(day, beside);
  if (!field) return;
  const toward = yield* chooseAsWished(field, check.character.id);
  const land = yield* look(neighbour(day.journey.position, toward));
  if (!land) return;
  learn(day, 'danger', { toward });
  yield tell('surveyed', { who: check.character, way: directionName(toward, day), danger: land.danger });
}

/** P24, p24 */
function* drawMap(day: Day): Procedure {
  const check = yield* roleCheck(day, 'map');
  if (!check?.passed) return;
  const key = hexToKey(day.journey.position);
  const successes = MAPPING.of(day, key) + 1;
  const lacking = (detailsOf(day, day.start.place).mapSuccesses ?? 1) - successes;
  MAPPING.set(day, key, lacking > 0 ? successes : 0);
  if (lacking <= 0) learn(day, 'mapped');
  const bonus = day.numbers.modifiers.mapped.amount;
  yield tell('mapped', { who: check.character, area: areaOf(day), lacking, bonus });
}

/** P17 */
function* search(day: Day): Procedure {
  const check = yield* roleCheck(day, 'explore');
  if (!check?.passed) yield check ? tell('searchUnfinished') : tell('unsearched', areaOf(day));
  const scene = check?.passed && (yield* discover(day, day.start.place));
  if (scene) yield* playScene(day, scene, { spot: day.start });
}

/** P9, p26: a party that explores does not move. */
export function* explore(day: Day): Procedure {
  if (day.orders.activity !== 'explore' || day.halted || day.explored) return;
  day.explored = true;
  yield* survey(day);
  yield* drawMap(day);
  yield* search(day);
}
