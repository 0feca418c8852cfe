import { capitalised, choose, detailsOf, look, mark, type Procedure, select } from '../../engine';
import { discover, learn, recall } from '../../engine/travel';
import { type Direction, directionName, DIRECTIONS, hexToKey, neighbour } from '../../hex/hex';
import { roleCheck } from './duties';
import { playScene } from './scenes';
import { tell } from './sentences';
import { areaOf, type Day } from './today';

/** The good days spent so far on each hex's map. */
const MAPPING = mark<number>('secret', 'mapping', 0);

/** P22, p22 */
function* survey(day: Day): Procedure {
  const check = yield* roleCheck(day, 'survey');
  if (!check?.passed) return;
  const [unknown, known]: [Direction[], Direction[]] = [[], []];
  for (const direction of DIRECTIONS) {
    const drawn = yield* recall(day, direction);
    if (drawn) (drawn.danger === undefined ? unknown : known).push(direction);
  }
  const options = [...unknown, ...known].map((value) => ({
    value,
    label: capitalised(directionName(value, day)),
  }));
  if (!options[0]) return;
  const toward = yield* choose(select('survey', 'The Scout surveys', options, options[0].value));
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
