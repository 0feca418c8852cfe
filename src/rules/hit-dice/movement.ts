import { askForEnding, count, mark, movementGained, type Procedure } from '../../engine';
import { throwAmong } from '../../engine/mechanics';
import { hasArrived } from '../../engine/travel';
import { directionName } from '../../hex/hex';
import { makeRolls, type Task } from './checks';
import { cellKey, CUT, progressCost } from './costs';
import { TRAVEL } from './duties';
import { meetFeatures } from './features';
import { SUB_HEXES } from './fields';
import { recallLore } from './lore';
import { meetPortal } from './portals';
import { enterTile, playScene } from './scenes';
import { tell } from './sentences';
import { inTokens } from './terrain';
import { canStep, exitsOf, guidesOf, type Here, type March, rollsFor, survey, takeStep } from './today';

/** H45, h13: the GM may turn a bad miss into a wrong turn. */
export function* offerWrongTurn(march: March, { steps }: Here): Procedure {
  const exits = (yield* exitsOf(march)).filter((way) => way !== steps[0]);
  count(march, 'lost');
  const occasion = { id: 'wrong-turn', label: 'A wrong turn would lead', rule: 'H45' };
  const direction = yield* throwAmong(occasion, exits, (way) => directionName(way, march));
  if (direction === undefined) return;
  const ending = yield* askForEnding({
    id: 'wrong-turn',
    about: String(direction),
    title: 'No headway',
    when: 'On the march',
    text: 'Every way that the party tries is worse than the last.',
    facts: [{ label: 'A wrong turn', value: `One sub-hex ${directionName(direction, march)}` }],
    endings: [
      { value: 'carry-on', label: 'They only lose time' },
      { value: 'astray', label: 'They take a wrong turn' },
    ],
  });
  if (ending !== 'astray') return;
  yield* takeStep(march, direction);
  march.journey.supplies.progress = 0;
  yield tell('wrongTurn', { direction, pointy: march.pointy });
}

/** H45, h14: a loss beyond the tokens held carries the craft back downstream. Gives the tokens that are left. */
function* slipBack(march: March, tokens: number): Procedure<number> {
  let steps = 0;
  for (let { flow } = yield* survey(march); tokens < 0 && flow !== undefined; steps++) {
    if (!(yield* canStep(march, flow))) break;
    yield* takeStep(march, flow);
    const here: Here = yield* survey(march);
    tokens = inTokens(tokens + progressCost(march, { ...here, going: 'upstream' }, flow).total);
    ({ flow } = here);
  }
  if (steps > 0) yield tell('slipped', { steps });
  return Math.max(0, tokens);
}

const FORD: Task = { ...TRAVEL, label: 'Cross the river', rule: 'H42' };
/** The progress made so far on the crossing in a sub-hex. */
const FORDED = mark<number>('secret', 'forded', 0);

/** H46, h35: one try a turn, for 1 progress and 1 for each spare Hit. Gives whether the party is across. */
function* ford(march: March, here: Here, turn: number): Procedure<boolean> {
  const key = cellKey(march);
  const { riverDr: dr, riverProgress: needed = 1 } = here.details;
  const id = `ford-${turn} ${key}`;
  let made = FORDED.of(march, key);
  const text = 'The river is in the way, and has no bridge.';
  const value = `The Guide’s Travel against DR ${dr}. Progress: ${made} of ${needed}.`;
  const facts = [{ label: 'Effect', value }];
  const scene = { id, title: 'A river to cross', when: 'At the river', text, facts };
  if ((yield* playScene(march, scene, { dismissible: true, leadsOn: 'Call for the check' })) === 'dismissed')
    return true;
  const rolls = rollsFor(march, guidesOf(march), here, { ...FORD, id, dr });
  for (const { passed, margin } of yield* makeRolls(march, rolls)) if (passed) made += 1 + margin;
  FORDED.set(march, key, made < needed ? made : 0);
  yield tell('forded', { made, needed });
  return made >= needed;
}

/** H41, H47, h7: adds one turn's progress to the tokens, and spends them. Gives what stopped the party, if anything did. */
export function* walk(march: March, gained: number, turn: number): Procedure<'arrived' | 'blocked' | null> {
  const { supplies } = march.journey;
  let here = yield* survey(march);
  const [first] = here.steps;
  const steps = first === undefined ? 0 : gained / progressCost(march, here, first).total;
  count(march, 'miles', (steps * march.hexMiles) / SUB_HEXES);
  const tokens = inTokens((supplies.progress ?? 0) + gained);
  supplies.progress = tokens < 0 ? yield* slipBack(march, tokens) : tokens;

  while (!march.over && gained > 0) {
    const { course } = march;
    yield* recallLore(march, here);
    if (march.over) break;
    if (march.course !== course) here = yield* survey(march);
    const [direction] = here.steps;
    if (direction === undefined || !(yield* canStep(march, direction))) {
      supplies.progress = 0;
      return hasArrived(march, march.course, SUB_HEXES) ? 'arrived' : 'blocked';
    }
    const { total, fording } = progressCost(march, here, direction);
    if (supplies.progress < total) break;
    if (fording && !(yield* ford(march, here, turn))) {
      // Progress does not pile up on the bank.
      supplies.progress = total;
      break;
    }
    supplies.progress = inTokens(Math.max(0, supplies.progress - total));
    if (march.cutting && here.going === here.terrain) CUT.set(march, cellKey(march), true);
    march.trek.ways.push(direction);
    const entered = yield* takeStep(march, direction);
    const before = movementGained(march);
    yield* enterTile(march);
    supplies.progress = Math.max(0, supplies.progress + movementGained(march) - before);
    if (entered && !march.over) yield* meetFeatures(march);
    const heading = march.course;
    here = yield* survey(march);
    if (!march.over) yield* meetPortal(march, here);
    if (march.course !== heading) here = yield* survey(march);
  }
  return null;
}
