import { openExits } from '../../engine/passage';
import type { Scene } from '../../engine/requests';
import { count } from '../../engine/turn';
import { ask, note, openScene, type Procedure, throwDie } from '../../engine/steps';
import { creep, hasArrived, reportStop, subHexOf, waysTaken } from '../../engine/whereabouts';
import { counted } from '../../engine/words';
import { type Direction, directionName, hexToKey } from '../../hex/hex';
import { subHexToCell } from '../../hex/sub-hex';
import { isAfloat } from './duties';
import { SUB_HEXES } from './fields';
import type { Headway } from './progress';
import { costOf } from './terrain';
import { type Here, lookAround, type March, survey } from './today';

const cutKey = (march: March): string => `cut ${hexToKey(subHexToCell(subHexOf(march), SUB_HEXES))}`;

function costHere(march: March, here: Here, direction: Direction): number {
  return costOf(march, here.ground, here.going, direction, {
    afloat: isAfloat(march),
    cut: !!march.journey.memory.secret[cutKey(march)],
  });
}

/** Gives whether the step led into another tile. */
export function* takeStep(march: March, direction: Direction): Procedure<boolean> {
  const entered = creep(march, SUB_HEXES, direction);
  if (entered) lookAround(march, (yield* survey(march)).place.terrain);
  return entered;
}

/** H45, h13: the GM may turn a bad miss into a wrong turn. */
function* offerWrongTurn(march: March): Procedure {
  const exits = yield* openExits(march, march.orders, SUB_HEXES);
  count(march, 'lost');
  if (exits.length === 0) return;
  const read = (face: number): string => directionName(exits[face - 1] ?? 0, march);
  const face = yield* throwDie(
    { id: 'wrong-turn', label: 'A wrong turn would lead', rule: 'H45' },
    exits.length,
    read,
  );
  const scene: Scene = {
    id: 'wrong-turn',
    about: String(exits[face - 1]),
    title: 'No headway',
    when: 'On the march',
    text: 'Every way that the party tries is worse than the last.',
    facts: [{ label: 'A wrong turn', value: `One sub-hex ${read(face)}` }],
    endings: [
      { value: 'carry-on', label: 'They only lose time' },
      { value: 'astray', label: 'They take a wrong turn' },
    ],
  };
  yield* openScene(scene);
  const answer = yield* ask({ kind: 'scene', id: scene.id, scene });
  if (!('ending' in answer) || answer.ending !== 'astray') return;
  yield* takeStep(march, exits[face - 1] ?? 0);
  march.journey.supplies.progress = 0;
  yield* note('travel', `A wrong turn led the party ${read(face)}.`);
}

/** H45, h14: a loss beyond the tokens held carries the craft back downstream. */
function* slipBack(march: March, start: Here, tokens: number): Procedure<number> {
  let slipped = 0;
  for (let here = start; tokens < 0 && here.flow !== undefined; slipped++) {
    if (!(yield* openExits(march, march.orders, SUB_HEXES)).includes(here.flow)) break;
    const { flow } = here;
    yield* takeStep(march, flow);
    here = yield* survey(march);
    tokens += costHere(march, { ...here, going: 'upstream' }, flow);
  }
  if (slipped > 0)
    yield* note('travel', `The current carried the craft back ${counted(slipped, 'sub-hex', 'sub-hexes')}.`, {
      matters: true,
    });
  return Math.max(0, tokens);
}

/** H41, H47, H48, h6, h7. `onTile` is played in each tile that is entered. */
export function* spendProgress(
  march: March,
  start: Here,
  { progress, cutting }: Headway,
  turns: number,
  onTile: () => Procedure,
): Procedure {
  const { journey } = march;
  const milesPerStep = Number(march.settings.tileMiles) / SUB_HEXES;
  const gained = (start.going === 'upstream' ? progress : Math.max(0, progress)) * turns;
  if (start.steps[0] !== undefined)
    count(march, 'miles', (gained / costHere(march, start, start.steps[0])) * milesPerStep);
  let tokens = (journey.supplies.progress ?? 0) + gained;
  if (tokens < 0) tokens = yield* slipBack(march, start, tokens);

  const ways: Direction[] = [];
  let stop: 'arrived' | 'blocked' | null = null;
  while (!stop && !march.halted && gained > 0) {
    const here = yield* survey(march);
    const [direction] = here.steps;
    if (direction === undefined || !(yield* openExits(march, march.orders, SUB_HEXES)).includes(direction)) {
      stop = hasArrived(march, march.course, SUB_HEXES) ? 'arrived' : 'blocked';
    } else if (tokens >= costHere(march, here, direction)) {
      tokens -= costHere(march, here, direction);
      if (cutting && here.going === here.terrain) journey.memory.secret[cutKey(march)] = true; // H33
      ways.push(direction);
      if (yield* takeStep(march, direction)) yield* onTile();
    } else break;
  }
  journey.supplies.progress = stop || march.halted ? 0 : tokens;
  const left = journey.supplies.progress > 0 ? `, with ${counted(tokens, 'token')} in hand` : '';
  yield* note(
    'travel',
    ways.length > 0
      ? `Travelled ${ways.length * milesPerStep} miles${yield* waysTaken(march, ways)}${left}.`
      : `Not yet out of this sub-hex${left}.`,
  );
  yield* reportStop(march, stop);
  if (progress < 0 && start.going !== 'upstream') yield* offerWrongTurn(march);
}
