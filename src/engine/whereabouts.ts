import { bearing, type Direction, neighbour, sameHex } from '../hex/hex';
import type { KnownHex, Lesson } from '../world/chart';
import { guidingPath, isWater, type Terrain } from '../world/land';
import type { Orders, Place, Scene } from './requests';
import type { Turn } from './rule-set';
import { ask, note, openScene, type Procedure } from './steps';

/** The party learns about its hex, or a neighbour, and draws it where it believes that to be. */
export function learn(turn: Turn, lesson: Lesson, reach: { radius?: number; toward?: Direction } = {}): void {
  const { position, believed, lost } = turn.journey;
  const { radius = 0, toward } = reach;
  const hex = toward === undefined ? position : neighbour(position, toward);
  const drawnAt = toward === undefined ? believed : neighbour(believed, toward);
  turn.sightings.push({ lesson, hex, radius, ...(lost ? { drawnAt } : {}) });
}

/** One step: the party means to go one way, and goes the other if it is straying. */
export function step(turn: Turn, meant: Direction, taken: Direction): void {
  turn.journey.believed = neighbour(turn.journey.believed, meant);
  turn.journey.position = neighbour(turn.journey.position, taken);
  learn(turn, 'visited');
  learn(turn, 'seen', { radius: 1 });
}

export function* recall(turn: Turn, toward?: Direction): Procedure<KnownHex | null> {
  const { believed } = turn.journey;
  const hex = toward === undefined ? believed : neighbour(believed, toward);
  return yield* ask({ kind: 'recall', id: 'recall', hex, sightings: [...turn.sightings] });
}

export function* intendedSteps(turn: Turn, orders: Orders): Procedure<Direction[]> {
  const from = turn.journey.believed;
  return yield* ask({ kind: 'route', id: 'route', from, orders, sightings: [...turn.sightings] });
}

/** Ends being lost. Gives what the party is told, or null if it had strayed to the right place. */
export function* findWay(turn: Turn): Procedure<string | null> {
  const { journey } = turn;
  if (!journey.lost) return null;
  const told = sameHex(journey.believed, journey.position)
    ? null
    : `The party had gone astray: it was ${bearing(journey.believed, journey.position)} of where it thought.`;
  journey.lost = false;
  journey.believed = journey.position;
  turn.sightings.push({ lesson: 'way-found' });
  if (told) yield* note('travel', told);
  return told;
}

function isShore(terrain: Terrain): boolean {
  return terrain === 'coast' || isWater(terrain);
}

/** What a lost party can see that does not fit its map. */
export function discrepancy(place: Place, expected: KnownHex | null): string | null {
  const landmark = place.learnt?.sites[0];
  if (landmark) return `The party stumbles on ${landmark.name}, a place it knows.`;
  const missing = expected?.sites[0];
  if (missing) return `The party expected ${missing.name} here, and there is no sign of it.`;
  const [path, expectedPath] = [guidingPath(place), expected && guidingPath(expected)];
  if (expectedPath && !path) return `The party expected a ${expectedPath} here, and finds none.`;
  if (path) return `The party comes upon a ${path}.`;
  if (expected && isShore(expected.terrain) && !isShore(place.terrain)) {
    return 'The party expected the shore here, and finds none.';
  }
  return null;
}

/** Asks the GM what a lost party makes of a discrepancy. */
export function* doubtPosition(turn: Turn, id: string, text: string): Procedure {
  const { believed, position } = turn.journey;
  const scene: Scene = {
    id,
    title: 'This is not on their map',
    when: 'On the way',
    text,
    facts: [{ label: 'Really', value: `${bearing(believed, position)} of where they think` }],
    endings: [
      { value: 'reveal', label: 'Reveal the position' },
      { value: 'warn', label: 'Say only “you are lost”' },
      { value: 'carry-on', label: 'Carry on' },
    ],
  };
  yield* openScene(scene);
  const answer = yield* ask({ kind: 'scene', id, scene });
  const ending = 'ending' in answer ? answer.ending : 'carry-on';
  if (ending === 'reveal') yield* findWay(turn);
  if (ending === 'warn') yield* note('travel', 'The land does not match the map. You are lost.');
}
