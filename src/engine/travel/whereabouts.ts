import { type Direction, type Hex, neighbour, opposite, sameHex, sideToward } from '../../hex/hex';
import { cellToSubHex, CENTRE, type SubHex, subHexToCell } from '../../hex/sub-hex';
import type { KnownHex, Lesson, Sighting } from '../../world/chart';
import { type Ground, groundName, guidingPath, hasTown, type Land, type Terrain } from '../../world/land';
import { narrationOf } from '../text/happenings';
import { USUAL_REACH } from './course';
import { courseAfter, hexesAhead, ordersAfter } from './itinerary';
import type { Course, Orders, Place } from '../runner/requests';
import type { Turn } from '../state/turn';
import { tell, type Trek } from '../text/sentences';
import { ask, look, type Procedure } from '../runner/procedure';

/** The party learns about its hex, or a neighbour, and draws it where it believes that to be. */
export function learn(
  turn: Turn,
  lesson: Lesson,
  reach: {
    radius?: number;
    toward?: Direction;
    only?: Terrain;
    features?: string[];
    found?: string[];
    came?: Direction;
  } = {},
): void {
  const { position, believed, lost } = turn.journey;
  const { radius = 0, toward, only, features, found, came } = reach;
  const hex = toward === undefined ? position : neighbour(position, toward);
  const drawnAt = toward === undefined ? believed : neighbour(believed, toward);
  const sighting: Sighting = { lesson, hex, radius };
  if (only) sighting.only = only;
  if (features) sighting.features = features;
  if (found) sighting.found = found;
  if (came !== undefined) sighting.came = came;
  if (lost) sighting.drawnAt = drawnAt;
  turn.sightings.push(sighting);
}

/** One step: the party means to go one way, and goes the other if it is straying. */
export function step(turn: Turn, meant: Direction, taken: Direction): void {
  turn.journey.believed = neighbour(turn.journey.believed, meant);
  turn.journey.position = neighbour(turn.journey.position, taken);
  learn(turn, 'visited', { came: meant });
  learn(turn, 'seen', { radius: 1 });
}

export function subHexOf({ journey }: Pick<Turn, 'journey'>, side: 'true' | 'believed' = 'true'): SubHex {
  return side === 'true'
    ? { hex: journey.position, within: journey.within ?? CENTRE }
    : { hex: journey.believed, within: journey.believedWithin ?? CENTRE };
}

export function isAtCentre(turn: Pick<Turn, 'journey'>, side: 'true' | 'believed' = 'true'): boolean {
  return sameHex(subHexOf(turn, side).within, CENTRE);
}

/** One step between sub-hexes. Gives whether the party came into another hex. */
export function stepOnSubHexes(turn: Turn, grid: number, meant: Direction, taken = meant): boolean {
  const { journey } = turn;
  const move = (from: SubHex, direction: Direction): SubHex =>
    cellToSubHex(neighbour(subHexToCell(from, grid), direction), grid);
  const [truly, thought] = [move(subHexOf(turn), taken), move(subHexOf(turn, 'believed'), meant)];
  const [entered, thinksSo] = [
    !sameHex(truly.hex, journey.position),
    !sameHex(thought.hex, journey.believed),
  ];
  const came = sideToward(journey.believed, thought.hex);
  Object.assign(journey, {
    position: truly.hex,
    within: truly.within,
    believed: thought.hex,
    believedWithin: thought.within,
  });
  // The party draws when it believes it has crossed, so that its map does not give a veer away.
  if (thinksSo) {
    learn(turn, 'visited', { came });
    learn(turn, 'seen', { radius: 1 });
  }
  return entered;
}

export function hasArrived(turn: Turn, course: Course, grid = 1): boolean {
  const { hex, within } = subHexOf(turn, 'believed');
  return (
    'destination' in course &&
    sameHex(course.destination, hex) &&
    (grid === 1 || sameHex(within, CENTRE)) &&
    hexesAhead(courseAfter(course, turn.sightings), 1).length === 0
  );
}

/** From now on the party draws where it believes it is, and nobody has told it so. */
export function loseWay({ journey }: Turn): void {
  if (!journey.lost) delete journey.memory.secret.warned;
  journey.lost = true;
}

/** Tells the party that it is lost, and not where it is. */
export function* warnOfBeingLost({ journey }: Turn): Procedure {
  journey.memory.secret.warned = true;
  yield tell('warnedLost');
}

export function knowsItIsLost({ journey }: Pick<Turn, 'journey'>): boolean {
  return journey.lost && !!journey.memory.secret.warned;
}

/** As much as a sentence needs to name a hex's terrain. */
function groundFacts({ terrain, ownName }: Ground): Pick<Ground, 'terrain' | 'ownName'> {
  return { terrain, ...(ownName && { ownName }) };
}

/** By the party's own map: the town that a march left, and the path that it both began and ended on. */
function waysideOf(ways: Direction[], start: KnownHex, end: KnownHex): Pick<Trek, 'left' | 'along'> {
  const [first, last] = [ways[0], ways.at(-1)];
  if (first === undefined || last === undefined) return {};
  const path = guidingPath(start, first);
  return {
    left: start.sites.find(({ kind }) => kind === 'town')?.name,
    along: path && end.paths[path]?.includes(opposite(last)) ? path : undefined,
  };
}

/** `centred` says that the party stands where its hex's sites are, and not just somewhere in it. */
export function* trekOf(turn: Turn, ways: Direction[], from: Hex, centred: boolean): Procedure<Trek> {
  const drawn = ways.length > 0 && !knowsItIsLost(turn) && (yield* recall(turn));
  const entered = !sameHex(from, turn.journey.believed);
  const began =
    drawn &&
    entered &&
    (yield* ask({ kind: 'recall', id: 'recall', hex: from, sightings: [...turn.sightings] }));
  const isNewGround = !!drawn && entered && (!began || groundName(began) !== groundName(drawn));
  const end = drawn
    ? { site: centred ? drawn.sites[0]?.name : undefined, ...groundFacts(drawn), entered: isNewGround }
    : null;
  const wayside = drawn && began ? waysideOf(ways, began, drawn) : {};
  return { ways, end, ...wayside, pointy: turn.pointy, unit: turn.unit };
}

export function* reportStop(turn: Turn, stop: 'arrived' | 'blocked' | null): Procedure {
  const { position, believed } = turn.journey;
  if (stop) yield stop === 'blocked' ? tell('blocked') : tell('arrived', { knownLost: knowsItIsLost(turn) });
  const place = !sameHex(position, believed) && (yield* look(position));
  if (!place) return;
  const name = place.name || place.sites[0]?.name;
  yield tell('astray', { position, believed, map: turn, ...groundFacts(place), name });
}

/** On sub-hexes a town is its hex's centre, and the rest is wilderness. */
export function isInTown(turn: Turn, place: Pick<Land, 'sites'>, grid: number): boolean {
  return hasTown(place) && (grid === 1 || isAtCentre(turn));
}

/** Where the party stands: in truth, and by its own map. */
export interface Spot {
  place: Place;
  drawn: KnownHex;
}

export function* locate(turn: Turn): Procedure<Spot> {
  const place = yield* look(turn.journey.position);
  if (!place) throw new Error('The party is standing off the map.');
  // A lost party can believe that it has walked off the edge.
  return { place, drawn: (yield* recall(turn)) ?? { terrain: place.terrain, paths: {}, sites: [] } };
}

export function* recall(turn: Turn, toward?: Direction): Procedure<KnownHex | null> {
  const { believed } = turn.journey;
  const hex = toward === undefined ? believed : neighbour(believed, toward);
  return yield* ask({ kind: 'recall', id: 'recall', hex, sightings: [...turn.sightings] });
}

export function* intendedSteps(turn: Turn, given: Orders, grid = 1, wanted = 0): Procedure<Direction[]> {
  const { hex: from, within } = subHexOf(turn, 'believed');
  const orders = ordersAfter(given, turn.sightings);
  const fine = grid > 1 ? { grid, within } : undefined;
  const reach = wanted > USUAL_REACH ? wanted : undefined;
  return yield* ask({
    kind: 'route',
    id: 'route',
    from,
    fine,
    reach,
    orders,
    sightings: [...turn.sightings],
  });
}

/** Ends being lost. Gives what the party is told, or null if it had strayed to the right place. */
export function* findWay(turn: Turn): Procedure<string | null> {
  const { journey } = turn;
  if (!journey.lost) return null;
  const { believed, position } = journey;
  const told = sameHex(believed, position) ? null : tell('wayFound', { believed, position, map: turn });
  journey.lost = false;
  delete journey.memory.secret.warned;
  journey.believed = journey.position;
  if (journey.within) journey.believedWithin = journey.within;
  turn.sightings.push({ lesson: 'way-found' });
  // It may have crossed into this hex without knowing.
  learn(turn, 'visited');
  learn(turn, 'seen', { radius: 1 });
  if (told) yield told;
  return told && narrationOf(told).text;
}
