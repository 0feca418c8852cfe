import { bearing, sameHex } from '../hex/hex';
import type { KnownHex } from '../world/chart';
import { guidingPath, isWater, type Terrain, terrainName } from '../world/land';
import { noteOf, teller } from './happenings';
import type { Place, Scene } from './requests';
import type { Turn } from './turn';
import { ask, look, openScene, type Procedure } from './steps';
import { tell } from './sentences';
import { findWay, knowsItIsLost, locate, reportStop, warnOfBeingLost } from './whereabouts';

// p49: wherever `milesPerHex` is given, distances are told in miles, because the map may show no hexes.

const tellInMiles = teller({
  wayFound: {
    topic: 'travel',
    text: (gap: string) => `The party had gone astray: it was ${gap} of where it thought.`,
  },
  astray: {
    topic: 'travel',
    secret: true,
    text: ({ gap, place }: { gap: string; place: Place }) => {
      const name = place.name || place.sites[0]?.name;
      return `They are really ${gap} of where they think, in the ${terrainName(place.terrain)}${name ? ` (${name})` : ''}.`;
    },
  },
});

/** "2 hexes south": where the party is, from where it believes it is. */
function gapOf(turn: Turn, milesPerHex?: number): string {
  const { believed, position } = turn.journey;
  return bearing(believed, position, { pointy: turn.pointy, gridMiles: milesPerHex });
}

/** As `findWay`. */
export function* regainBearings(turn: Turn, milesPerHex?: number): Procedure<string | null> {
  const { journey } = turn;
  if (!milesPerHex || sameHex(journey.believed, journey.position)) return yield* findWay(turn);
  const told = tellInMiles('wayFound', gapOf(turn, milesPerHex));
  // With the gap closed, finding the way has nothing of its own to tell.
  journey.believed = journey.position;
  yield* findWay(turn);
  yield told;
  return noteOf(told).text;
}

/** As `reportStop`. */
export function* reportHalt(turn: Turn, stop: 'arrived' | 'blocked' | null, milesPerHex?: number): Procedure {
  const { believed, position } = turn.journey;
  const place = milesPerHex && !sameHex(believed, position) && (yield* look(position));
  if (!place) return yield* reportStop(turn, stop);
  if (stop) yield stop === 'blocked' ? tell('blocked') : tell('arrived', { knownLost: knowsItIsLost(turn) });
  yield tellInMiles('astray', { gap: gapOf(turn, milesPerHex), place });
}

function isShore(terrain: Terrain): boolean {
  return terrain === 'coast' || isWater(terrain);
}

/** What a lost party can see that does not fit its map. */
function discrepancy(place: Place, expected: KnownHex | null): Pick<Scene, 'about' | 'text'> | null {
  const landmark = place.learnt?.sites[0];
  if (landmark)
    return { about: `met:${landmark.id}`, text: `The party stumbles on ${landmark.name}, a place it knows.` };
  const missing = expected?.sites[0];
  if (missing)
    return {
      about: `missed:${missing.id}`,
      text: `The party expected ${missing.name} here, and there is no sign of it.`,
    };
  const [path, expectedPath] = [guidingPath(place), expected && guidingPath(expected)];
  if (expectedPath && !path)
    return {
      about: `missed:${expectedPath}`,
      text: `The party expected a ${expectedPath} here, and finds none.`,
    };
  if (path) return { about: `met:${path}`, text: `The party comes upon a ${path}.` };
  if (expected && isShore(expected.terrain) && !isShore(place.terrain)) {
    return { about: 'missed:shore', text: 'The party expected the shore here, and finds none.' };
  }
  return null;
}

/** If a lost party can see that the land does not fit its map, asks the GM what it makes of that. */
export function* checkAgainstMap(turn: Turn, id: string, milesPerHex?: number): Procedure {
  const { believed, position } = turn.journey;
  if (sameHex(position, believed)) return;
  const { place, drawn } = yield* locate(turn);
  const oddity = discrepancy(place, drawn);
  if (!oddity) return;
  const scene: Scene = {
    id,
    title: 'This is not on their map',
    when: 'On the way',
    ...oddity,
    facts: [{ label: 'Really', value: `${gapOf(turn, milesPerHex)} of where they think` }],
    endings: [
      { value: 'reveal', label: 'Reveal the position' },
      { value: 'warn', label: 'Say only “you are lost”' },
      { value: 'carry-on', label: 'Carry on' },
    ],
  };
  yield* openScene(scene);
  const answer = yield* ask({ kind: 'scene', id, scene });
  const ending = 'ending' in answer ? answer.ending : 'carry-on';
  if (ending === 'reveal') yield* regainBearings(turn, milesPerHex);
  if (ending === 'warn') yield* warnOfBeingLost(turn);
}
