import { discover } from '../../engine/discovery';
import { toggle } from '../../engine/fields';
import { adjust } from '../../engine/journey';
import { count } from '../../engine/turn';
import { choose, look, note, type Procedure, throwDie } from '../../engine/steps';
import { learn, subHexOf } from '../../engine/whereabouts';
import { counted, listOf } from '../../engine/words';
import { type Direction, directionName, directionToward, hexToKey, neighbour, sameHex } from '../../hex/hex';
import { cellToSubHex, subHexToCell } from '../../hex/sub-hex';
import { stillHidden } from '../../world/chart';
import type { Terrain } from '../../world/land';
import { type Attempt, makeCheck, makeChecks } from './checks';
import { LEAN } from './demands';
import { isAfloat, markDone } from './duties';
import { drOf, featureNames, featuresOf } from './features';
import { SUB_HEXES } from './fields';
import { dutiesOf, helpFor, type Here, holders, type March, playScene } from './today';

const WOODED: readonly Terrain[] = ['forest', 'deep-forest', 'forested-hills'];

function* bringIn(march: March, who: string, supply: 'rations' | 'reagents', amount: number): Procedure {
  adjust(march.journey.supplies, supply, amount);
  if (amount > 0) count(march, 'foraged');
  yield* note('food', `${who} brought in ${amount > 0 ? counted(amount, supply.slice(0, -1)) : 'nothing'}.`);
}

/** There is game on a d6 of this or less. */
export function gameOn({ place, terrain }: Here): number {
  return place.details.wild || WOODED.includes(terrain) ? 5 : LEAN.includes(terrain) ? 1 : 3;
}

/** H30: what a pass with so many spare Hits brings in. */
export const HAULS = {
  hunt: (spare: number): number => 2 + 2 * spare,
  gather: (spare: number): number => 1 + spare,
};

/** H25, H30, H22 */
export function* hunt(march: March, here: Here): Procedure {
  const hunts = dutiesOf(march, here, 'hunter');
  if (hunts.length === 0) return;
  const [memory, day] = [march.journey.memory.secret, march.journey.day];
  const odds = gameOn(here);
  if (memory['done game'] !== day) {
    const face = yield* throwDie({ id: 'game', label: 'Is there game', rule: 'H30' }, 6, (thrown) =>
      thrown <= odds ? 'yes' : 'no',
    );
    memory.gameOn = face <= odds ? day : null;
    memory['done game'] = day;
  }
  const risky =
    memory.gameOn !== day &&
    (yield* choose(toggle('risky-hunt', 'No game: offer a risky hunt', false, 'Any miss brings an event.')));
  for (const attempt of hunts) {
    markDone(march.journey, `hunt ${attempt.character.id}`);
    if (memory.gameOn !== day && !risky) {
      yield* note('food', `${attempt.character.name} found no game today.`);
      continue;
    }
    const { hits, passed, margin } = yield* makeCheck(march, attempt);
    yield* bringIn(march, attempt.character.name, 'rations', passed ? HAULS.hunt(margin) : 0);
    if (!passed && (hits === 0 || risky)) march.omen = `${attempt.character.name} is the hunted`;
  }
}

/** H30, H16, H22 */
export function* forage(march: March, here: Here): Procedure {
  const [{ wild }, { gatherFor }] = [here.place.details, march.orders];
  const attempts = dutiesOf(march, here, 'gatherer');
  for (const { character, hits, passed, margin } of yield* makeChecks(march, attempts)) {
    markDone(march.journey, `gather ${character.id}`);
    yield* bringIn(march, character.name, gatherFor, passed ? HAULS.gather(margin) : 0);
    if (!passed && (hits === 0 || wild))
      march.omen = `${character.name} ${wild ? 'meets a predator' : 'runs into trouble'}`;
  }
}

/** H30, H15 */
export function* explore(march: March, here: Here): Procedure {
  const attempts = dutiesOf(march, here, 'explorer');
  if (!(yield* makeChecks(march, attempts)).some(({ passed }) => passed)) return;
  const { learnt } = here.place;
  if (learnt?.explored && stillHidden(here.place, learnt).length === 0) return;
  const scene = yield* discover(march, here.place);
  if (scene) yield* playScene(march, scene);
}

/** The side of this tile by which the party's course leaves it. */
function nextTile(march: March, steps: Direction[]): Direction | undefined {
  const start = subHexOf(march);
  let cell = subHexToCell(start, SUB_HEXES);
  const entered = steps
    .map((step) => cellToSubHex((cell = neighbour(cell, step)), SUB_HEXES).hex)
    .find((hex) => !sameHex(hex, start.hex));
  return entered && directionToward(start.hex, entered);
}

/** H23, h18: once a day for each tile ahead, until its lore is known. */
export function* loreAttempt(march: March, here: Here): Procedure<(Attempt & { toward: Direction }) | null> {
  const toward = nextTile(march, here.steps);
  if (toward === undefined) return null;
  const hex = neighbour(march.journey.position, toward);
  const tile = yield* look(hex);
  if (
    !tile ||
    march.journey.memory.secret[`lore ${hexToKey(hex)}`] ||
    (march.journey.memory.secret['done lore'] === march.journey.day &&
      march.journey.memory.secret.loreOf === hexToKey(hex))
  )
    return null;
  const [character = march.leader] = holders(march, isAfloat(march) ? 'navigator' : 'guide');
  return {
    group: 'lore',
    label: 'Lore of the next tile',
    rule: 'H23',
    rank: 'knowledge',
    character,
    terrain: here.terrain,
    dr: drOf(tile, 'loreDr'),
    help: helpFor(march, character),
    toward,
  };
}

export function* recallLore(march: March, attempt: Attempt & { toward: Direction }): Procedure {
  const { journey } = march;
  const hex = neighbour(journey.position, attempt.toward);
  journey.memory.secret['done lore'] = journey.day;
  journey.memory.secret.loreOf = hexToKey(hex);
  const tile = yield* look(hex);
  if (!(yield* makeCheck(march, attempt)).passed || !tile) return;
  journey.memory.secret[`lore ${hexToKey(hex)}`] = true;
  const features = featuresOf(tile);
  learn(march, 'seen', { toward: attempt.toward, features });
  const told = features.length > 0 ? listOf(featureNames(tile)) : 'nothing out of the ordinary';
  yield* note(
    'found',
    `${attempt.character.name} knows the tile to the ${directionName(attempt.toward, march)}: ${told}.`,
    { matters: features.length > 0 },
  );
}
