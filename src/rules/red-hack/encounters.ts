import { count, type Fact, type Meet, type Procedure, throwDie } from '../../engine';
import {
  drawFrom,
  entryScene,
  gather,
  howMany,
  provisionFacts,
  provisionsIn,
  watchersOf,
} from '../../engine/mechanics';
import { type Hex, neighbour } from '../../hex/hex';
import { CENTRE, scale } from '../../hex/sub-hex';
import { type Terrain, terrainName } from '../../world/land';
import { groundWithin } from '../../world/sub-hexes';
import { type Traveller, WAKING_WATCHES } from './fields';
import type { Mishap } from './perils';
import { type Day, type Here, survey } from './today';
import { sightDistance, skyOf } from './weather';

const SHIFTS = 4;
const SURPRISE: Fact = { label: 'Surprise', value: 'Roll as usual' };

/** R21, r24: the centre, then each ring clockwise. The inner one starts north-east; the outer just past north. */
export function spiral(face: number): Hex {
  const ring = (radius: number): Hex[] => {
    let hex = scale(neighbour(CENTRE, 0), radius);
    return ([2, 3, 4, 5, 0, 1] as const).flatMap((side) =>
      Array.from({ length: radius }, () => (hex = neighbour(hex, side))),
    );
  };
  return [CENTRE, ...ring(1), ...ring(2)][face - 1] ?? CENTRE;
}

/** R26, r28: who stands each of the night's shifts; undefined for an empty one. */
export function shiftsOf(day: Day): (Traveller | undefined)[] {
  const watchers = watchersOf(day);
  // The rota moves on each night, so that a large party shares it.
  return Array.from({ length: SHIFTS }, (_, shift) =>
    day.orders.shortWatch === 'sleepless' || shift < watchers.length
      ? watchers[(shift + day.journey.day - 1) % watchers.length]
      : undefined,
  );
}

/** R21 */
function* terrainOfEncounter(day: Day, id: string, here: Here): Procedure<Terrain> {
  if (day.grid > 1 || !day.settings.subHexEncounters) return here.terrain;
  const terrainOn = (face: number): Terrain =>
    face === 20 ? here.terrain : groundWithin(here.place, spiral(face)).terrain;
  const read = (face: number): string =>
    face === 20 ? 'something special, or the main terrain' : terrainName(terrainOn(face));
  return terrainOn(yield* throwDie({ id: `${id}/sub-hex`, label: 'Which sub-hex', rule: 'R21' }, 20, read));
}

function sightIn(day: Day, terrain: Terrain, night: boolean): Fact {
  const { weather, kind } = skyOf(day);
  const sight = sightDistance(terrain, weather, { night, fog: day.orders.fog || kind?.brings === 'fog' });
  return { label: 'Sight', value: `${sight} ft` };
}

/** R20, R22 */
function* encounter(day: Day, id: string, here: Here, watch: number, more: Fact[] = []): Procedure<Mishap> {
  count(day, 'encounters');
  const [terrain, night] = [yield* terrainOfEncounter(day, id, here), watch > WAKING_WATCHES];
  const table = terrain === here.place.terrain ? here.place.table : here.place.otherTables?.[terrain];
  const drawn = yield* drawFrom(table, { id: `${id}/encounter`, dark: night, rule: 'R20' });

  const facts = [...howMany(drawn), sightIn(day, terrain, night), ...more];
  if (drawn.entry.foes) facts.push(SURPRISE);
  const rations = provisionsIn(drawn);
  facts.push(...provisionFacts(rations));
  const [about, when] = [`encounter:${drawn.about}`, `Watch ${watch}${night ? ', at night' : ''}`];
  return { ...entryScene(drawn), about, facts, when, follow: () => gather(day, rations) };
}

/** r28: null for one that falls at night, which waits until the party has camped. */
export function* encounterByDay(day: Day, id: string, here: Here): Procedure<Mishap | null> {
  const read = (face: number): string => (face > WAKING_WATCHES ? 'at night' : `watch ${face}`);
  const watch =
    day.grid === 1
      ? yield* throwDie({ id: `${id}/watch`, label: 'Which watch', rule: 'R26' }, 6, read)
      : (day.journey.part ?? 0) + 1;
  if (watch <= WAKING_WATCHES) return yield* encounter(day, id, here, watch);
  day.journey.memory.secret.nightEncounters++;
  return null;
}

function* nightShift(day: Day, id: string): Procedure<{ watch: number; awake: Fact }> {
  const occasion = { id: `${id}/shift`, label: 'Which shift of the night', rule: 'R26' };
  const shift = yield* throwDie(occasion, SHIFTS);
  const awake = `${shiftsOf(day)[shift - 1]?.name ?? 'Nobody'} (shift ${shift} of ${SHIFTS})`;
  return { watch: WAKING_WATCHES + Math.ceil(shift / 2), awake: { label: 'Awake', value: awake } };
}

export function* encounterAtNight(day: Day, id: string, here: Here): Procedure<Mishap> {
  const { watch, awake } = yield* nightShift(day, id);
  return yield* encounter(day, id, here, watch, [awake]);
}

/** For a house rule's encounter. */
export function meetHere(day: Day): Meet {
  return function* ({ dark }, { id, atCamp }) {
    const sight = sightIn(day, (yield* survey(day)).terrain, dark);
    return [sight, ...(atCamp ? [(yield* nightShift(day, id)).awake] : []), SURPRISE];
  };
}
