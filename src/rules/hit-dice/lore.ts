import { detailsOf, look, mark, type Procedure } from '../../engine';
import { learn, subHexOf } from '../../engine/travel';
import { type Direction, directionToward, hexToKey, neighbour, sameHex } from '../../hex/hex';
import { cellToSubHex, subHexToCell } from '../../hex/sub-hex';
import { makeRolls, type Roll, type Task } from './checks';
import { type Details, featuresIn, SUB_HEXES, USUAL_DR } from './fields';
import { playScene } from './scenes';
import { loreSceneWords, tell } from './sentences';
import { guidesOf, type Here, type March, rollsFor } from './today';

const LORE: Task = { group: 'lore', label: 'Lore of the land ahead', rank: 'knowledge', rule: 'H23' };
const KNOWN = mark<boolean>('secret', 'lore', false);

interface Ahead {
  direction: Direction;
  key: string;
  details: Details;
  dr: number;
}

/** The tile that the party's course enters next. */
function* tileAhead(march: March, { steps }: Here): Procedure<Ahead | null> {
  const start = subHexOf(march);
  let cell = subHexToCell(start, SUB_HEXES);
  const hex = steps
    .map((step) => cellToSubHex((cell = neighbour(cell, step)), SUB_HEXES).hex)
    .find((each) => !sameHex(each, start.hex));
  const tile = hex && (yield* look(hex));
  if (!hex || !tile) return null;
  const [details, direction] = [detailsOf(march, tile), directionToward(start.hex, hex)];
  return { direction, key: hexToKey(hex), details, dr: details.loreDr ?? USUAL_DR };
}

/** H23, h18: one roll a day. In Fast Travel it cannot wait for a tile that is not yet known. */
export function* loreRolls(march: March, here: Here): Procedure<Roll[]> {
  const { memory, day } = march.journey;
  const ahead = memory.secret['done lore'] !== day && (yield* tileAhead(march, here));
  if (!ahead || (KNOWN.of(march, ahead.key) && !march.settings.fastTravel)) return [];
  return rollsFor(march, guidesOf(march), here, { ...LORE, dr: ahead.dr });
}

export function* rollLore(march: March, rolls: Roll[]): Procedure {
  const { memory, day } = march.journey;
  for (const { attempt, margin } of yield* makeRolls(march, rolls)) {
    memory.secret['done lore'] = day;
    // By the margin, so that a verdict which the GM has overruled holds.
    memory.secret.loreHits = (attempt.target ?? 0) + margin;
  }
}

/** h32: today's roll is read against each tile as it comes next, and features stop the party before it enters. */
export function* recallLore(march: March, here: Here): Procedure {
  const { memory, day } = march.journey;
  const [who] = guidesOf(march);
  const ahead = memory.secret['done lore'] === day && (yield* tileAhead(march, here));
  if (!who || !ahead || KNOWN.of(march, ahead.key) || memory.secret.loreHits < ahead.dr) return;
  const [{ direction, key }, features] = [ahead, featuresIn(ahead.details)];
  KNOWN.set(march, key, true);
  learn(march, 'seen', { toward: direction, features });
  if (features.length > 0 || !march.loreTold)
    yield tell(features.length > 0 ? 'lore' : 'noLore', {
      who,
      direction,
      features,
      farther: march.loreTold,
      pointy: march.pointy,
    });
  march.loreTold = true;
  if (features.length === 0) return;
  yield* playScene(march, {
    id: `lore ${key}`,
    title: 'Lore of the next tile',
    when: 'Looking ahead',
    text: loreSceneWords({ who, direction, features, pointy: march.pointy }),
    facts: [],
  });
}
