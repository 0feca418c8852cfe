import { bearing, type Direction, DIRECTIONS, sameHex } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import { guidingPath, isWater, type Terrain } from '../../world/land';
import type { Place, Scene } from '../runner/requests';
import type { Turn } from '../state/turn';
import { askForEnding, type Procedure } from '../runner/procedure';
import { findWay, locate, warnOfBeingLost } from './whereabouts';

function isShore(terrain: Terrain): boolean {
  return terrain === 'coast' || isWater(terrain);
}

/** Something that a lost party can see, and that does not fit its map. */
type Oddity = Required<Pick<Scene, 'about' | 'text'>>;

function oddSite(place: Place, expected: KnownHex | null): Oddity | null {
  // A site that it first came upon while lost is drawn where it believes it is, and so fits.
  const landmark = place.learnt?.sites.find(({ id }) => !expected?.sites.some((site) => site.id === id));
  if (landmark)
    return { about: `met:${landmark.id}`, text: `The party stumbles on ${landmark.name}, a place it knows.` };
  const missing = expected?.sites.find(({ id }) => !place.sites.some((site) => site.id === id));
  if (missing)
    return {
      about: `missed:${missing.id}`,
      text: `The party expected ${missing.name} here, and there is no sign of it.`,
    };
  return null;
}

function oddLand(place: Place, expected: KnownHex | null): Oddity | null {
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
export function* checkAgainstMap(turn: Turn, id: string): Procedure {
  const { believed, position } = turn.journey;
  if (sameHex(position, believed)) return;
  const { place, drawn } = yield* locate(turn);
  // A road or a shore runs on from hex to hex, so after the turn's first answer only a new site is worth a stop.
  const oddity = oddSite(place, drawn) ?? (turn.oddities.length === 0 ? oddLand(place, drawn) : null);
  if (!oddity || turn.oddities.includes(oddity.about)) return;
  const scene: Scene = {
    id,
    title: 'This is not on their map',
    when: 'On the way',
    ...oddity,
    facts: [{ label: 'Really', value: `${bearing(believed, position, turn)} of where they think` }],
    endings: [
      { value: 'reveal', label: 'Reveal the position' },
      { value: 'warn', label: 'Say only “you are lost”' },
      { value: 'carry-on', label: 'Carry on' },
    ],
  };
  const ending = yield* askForEnding(scene, 'carry-on');
  if (ending === 'reveal') {
    turn.oddities.length = 0;
    yield* findWay(turn);
  } else turn.oddities.push(oddity.about);
  if (ending === 'warn') yield* warnOfBeingLost(turn);
}

/** The side next to `meant` by which a straying party leaves: on that hand if it is open, or else on the other. */
export function veeredSide(
  meant: Direction,
  hand: string | undefined,
  exits: readonly Direction[],
): Direction | undefined {
  const sides = (hand === 'left' ? [5, 1] : [1, 5]).flatMap((by) => DIRECTIONS[(meant + by) % 6] ?? []);
  return sides.find((side) => exits.includes(side));
}
