import { discover } from '../../engine/discovery';
import { choose, look, note, type Procedure } from '../../engine/steps';
import { learn, recall } from '../../engine/whereabouts';
import { capitalised, counted } from '../../engine/words';
import { type Direction, directionName, DIRECTIONS, hexToKey, neighbour } from '../../hex/hex';
import { roleCheck } from './duties';
import { playScene } from './scenes';
import type { Day } from './today';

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
  const initial = options[0]?.value;
  if (initial === undefined) return;
  const toward = (yield* choose({
    id: 'survey',
    label: 'The Scout surveys',
    type: 'select',
    initial,
    options,
  })) as Direction;
  const land = yield* look(neighbour(day.journey.position, toward));
  if (!land) return;
  learn(day, 'danger', { toward });
  yield* note(
    'found',
    `${check.who} scouted the land to the ${directionName(toward, day)}: Danger ${land.danger}.`,
  );
}

/** P24, p24 */
function* drawMap(day: Day): Procedure {
  const check = yield* roleCheck(day, 'map');
  if (!check?.passed) return;
  const [memory, position] = [day.journey.memory.secret, day.journey.position];
  const key = `mapping ${hexToKey(position)}`;
  const successes = Number(memory[key] ?? 0) + 1;
  const lacking = Number(day.start.place.details.mapSuccesses ?? 1) - successes;
  if (lacking > 0) {
    memory[key] = successes;
    yield* note('found', `${check.who}’s record of this hex needs ${counted(lacking, 'more good day')}.`);
    return;
  }
  delete memory[key];
  learn(day, 'mapped');
  yield* note('found', `${check.who} finished a record of this hex: +5 to navigate and explore here.`);
}

/** P17 */
function* search(day: Day): Procedure {
  const check = yield* roleCheck(day, 'explore');
  if (!check)
    return yield* note('found', 'With nobody on Watch, the hex goes unsearched.', { matters: true });
  if (!check.passed) return yield* note('found', 'The search is not finished; it will take another day.');
  const scene = yield* discover(day, day.start.place);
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
