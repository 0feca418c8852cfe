import { adjust } from '../../engine/journey';
import { eaters, gather, provisionsIn } from '../../engine/larder';
import { type Character, people, playerCharacters } from '../../engine/party';
import { drawFrom, howMany } from '../../engine/scenes';
import { note, type Procedure, throwDie } from '../../engine/steps';
import { counted, listOf } from '../../engine/words';
import { type Direction, type Hex, neighbour } from '../../hex/hex';
import { CENTRE, scale } from '../../hex/sub-hex';
import { terrainName } from '../../world/land';
import { groundWithin } from '../../world/sub-hexes';
import type { Verdicts } from './columns';
import { type Mishap, peril } from './perils';
import { type Day, type Here, playScene } from './today';
import { sightDistance, weatherOf } from './weather';

/** R21, r24: the centre, then each ring clockwise. The inner one starts north-east; the outer just past north. */
export function spiral(face: number): Hex {
  const ring = (radius: number): Hex[] => {
    let hex = scale(neighbour(CENTRE, 0), radius);
    return ([2, 3, 4, 5, 0, 1] as Direction[]).flatMap((side) =>
      Array.from({ length: radius }, () => (hex = neighbour(hex, side))),
    );
  };
  return [CENTRE, ...ring(1), ...ring(2)][face - 1] ?? CENTRE;
}

const SHIFTS = 4;

/** R26, r28: who stands each of the night's shifts; undefined for an empty one. */
export function shiftsOf(day: Day): (Character | undefined)[] {
  const pcs = playerCharacters(day.party);
  const watchers = pcs.length > 0 ? pcs : people(day.party);
  const doubling = day.orders.shortWatch === 'sleepless' || watchers.length >= SHIFTS;
  // The rota moves on each night, so that a large party shares it.
  return Array.from({ length: SHIFTS }, (_, shift) =>
    doubling || shift < watchers.length
      ? watchers[(shift + day.journey.day - 1) % watchers.length]
      : undefined,
  );
}

/** R20–R22 */
function* encounter(day: Day, id: string, here: Here): Procedure<Mishap> {
  let { terrain } = here;
  const terrainOn = (face: number): typeof terrain =>
    face === 20 ? here.terrain : groundWithin(here.place, spiral(face)).terrain;
  if (day.grid === 1 && day.settings.subHexEncounters) {
    const read = (face: number): string =>
      face === 20 ? 'something special, or the main terrain' : terrainName(terrainOn(face));
    terrain = terrainOn(
      yield* throwDie({ id: `${id}/sub-hex`, label: 'Which sub-hex', rule: 'R21' }, 20, read),
    );
  }
  const watch =
    day.grid === 1
      ? yield* throwDie({ id: `${id}/watch`, label: 'Which watch', rule: 'R26' }, 6)
      : (day.journey.part ?? 0) + 1;
  const night = watch >= 5;
  const table = terrain === here.place.terrain ? here.place.table : here.place.otherTables?.[terrain];
  const drawn = yield* drawFrom(table, { id: `${id}/encounter`, dark: night, rule: 'R20' });
  const facts = [
    ...howMany(drawn),
    { label: 'Sight', value: `${sightDistance(terrain, weatherOf(day), { night, fog: day.orders.fog })} ft` },
  ];
  if (night) {
    const shift =
      (watch - 5) * 2 +
      (yield* throwDie({ id: `${id}/shift`, label: 'Which half of the watch', rule: 'R26' }, 2));
    facts.push({
      label: 'Awake',
      value: `${shiftsOf(day)[shift - 1]?.name ?? 'Nobody'} (shift ${shift} of ${SHIFTS})`,
    });
  }
  if (drawn.entry.foes) facts.push({ label: 'Surprise', value: 'Roll as usual' });
  const rations = provisionsIn(drawn);
  if (rations > 0) facts.push({ label: 'Effect', value: `The party gains ${counted(rations, 'ration')}.` });
  const { entry, text, notes, draws } = drawn;
  return {
    about: `encounter:${drawn.about}`,
    title: entry.name,
    text,
    notes,
    draws,
    facts,
    when: `Watch ${watch}${night ? ', at night' : ''}`,
    follow: () => gather(day, rations),
  };
}

/** R17, r10 */
function spoilage(day: Day, face: number): Mishap {
  const lost = Math.min(day.journey.supplies.rations ?? 0, eaters(day, {}).length * (face === 1 ? 2 : 1));
  return {
    about: 'supplies',
    title: 'Spoiled supplies',
    text: 'Damp, vermin or sticky fingers have been at the packs.',
    facts: [{ label: 'Supplies', value: `${counted(lost, 'ration')} lost` }],
    *follow() {
      adjust(day.journey.supplies, 'rations', -lost);
      yield* note('food', `${counted(lost, 'ration')} spoiled.`);
    },
  };
}

/** Bad luck clusters, because the columns share a die: whatever went wrong makes one scene. */
export function* playMishaps(day: Day, id: string, here: Here, { face, failed }: Verdicts): Procedure {
  const mishaps: Mishap[] = [];
  for (const column of failed) {
    if (column === 'hazard' || column === 'travail') mishaps.push(yield* peril(day, column, id, here));
    if (column === 'supplies' && !day.forage.preserved) mishaps.push(spoilage(day, face));
    if (column === 'encounter') mishaps.push(yield* encounter(day, id, here));
  }
  if (mishaps.length === 0) return;
  const astray = failed.includes('navigation')
    ? [{ label: 'Navigation', value: 'Off course, if they move' }]
    : [];
  const scene = {
    id: `${id}/mishaps`,
    about: mishaps.map(({ about }) => about).join(),
    title: listOf(mishaps.map(({ title }) => title)),
    when: mishaps.find(({ when }) => when)?.when ?? 'On the way',
    text: mishaps.map(({ text }) => text).join(' '),
    notes: mishaps.flatMap(({ notes }) => notes || []).join(' '),
    facts: [...mishaps.flatMap(({ facts }) => facts), ...astray],
    draws: mishaps.flatMap(({ draws }) => draws ?? []),
  };
  const onward = mishaps.some(({ callsForTests }) => callsForTests) ? 'Continue, with the tests' : undefined;
  if ((yield* playScene(day, scene, { dismissible: true, onward })) === 'dismissed') return;
  for (const { follow } of mishaps) if (follow) yield* follow();
}
