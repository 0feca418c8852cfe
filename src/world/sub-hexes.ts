import {
  type Direction,
  DIRECTIONS,
  distance,
  type Hex,
  hexToKey,
  neighbour,
  opposite,
  sameHex,
} from '../hex/hex';
import { CENTRE, scale } from '../hex/sub-hex';
import { type Ground, type Land, PATH_KINDS } from './land';

/** The side toward which this offset lies in a straight line from the centre, if it does. */
function spokeOf(within: Hex): Direction | undefined {
  const { q, r } = within;
  if (q !== 0 && r !== 0 && q !== -r) return undefined;
  return DIRECTIONS.find((side) => sameHex(scale(neighbour(CENTRE, side), distance(CENTRE, within)), within));
}

/** A sub-hex as ground of its own. It has its hex's terrain unless painted, and paths run straight between centres. */
export function groundWithin(ground: Ground, within: Hex): Ground {
  const [painted, paths] = [ground.patches?.[hexToKey(within)], pathsWithin(ground, within)];
  const { terrain, own, ownName } = ground;
  return own && !painted ? { terrain, own, ownName, paths } : { terrain: painted ?? terrain, paths };
}

function pathsWithin(ground: Ground, within: Hex): Ground['paths'] {
  if (sameHex(within, CENTRE)) return ground.paths;
  const spoke = spokeOf(within);
  if (spoke === undefined) return {};
  const paths: Ground['paths'] = {};
  for (const kind of PATH_KINDS)
    if (ground.paths[kind]?.includes(spoke)) paths[kind] = [spoke, opposite(spoke)];
  return paths;
}

/** The way that a sub-hex's river flows, if it has one. */
export function flowWithin(land: Land, within: Hex): Direction | undefined {
  if (sameHex(within, CENTRE)) return land.downstream;
  const spoke = spokeOf(within);
  if (spoke === undefined || !land.paths.river?.includes(spoke)) return undefined;
  return spoke === land.downstream ? spoke : opposite(spoke);
}
