import {
  type Direction,
  DIRECTIONS,
  directionToward,
  distance,
  type Hex,
  type HexKey,
  hexToKey,
  keyToHex,
  opposite,
  shift,
} from '../hex/hex';
import { hexToCell, type Numbering } from '../hex/numbering';
import type { Land, PathKind } from './land';
import type { MapImage } from './map-image';
import type { OwnTerrain, Region } from './regions';
import type { Reminder } from './reminders';
import type { Rival } from './rivals';
import type { Table } from './tables';

export type Lands = Record<HexKey, Land>;

/** A map, with the party's starting hex at the origin. */
export interface Atlas {
  lands: Lands;
  numbering: Numbering;
}

/** What the GM has added to a world, besides its map and tables. */
export interface WorldAdditions {
  regions: Region[];
  terrains: OwnTerrain[];
  rivals: Rival[];
  reminders: Reminder[];
}

export const NO_ADDITIONS: WorldAdditions = { regions: [], terrains: [], rivals: [], reminders: [] };

export interface World extends Atlas, WorldAdditions {
  tables: Table[];
  /** Phones never get the GM's image whole, though the GM can have it sent hex by hex. */
  images: { gm?: MapImage; players?: MapImage };
}

export type Whose = keyof World['images'];

/** What the rules read of a world. */
export type Wilderness = Pick<World, 'lands' | 'tables'> & Partial<WorldAdditions>;

/** Phones see a site's id, so in a campaign it must say nothing of where the site is, or of what lies beside it. */
export function withNewSiteIds(lands: Lands, newId: () => string): Lands {
  const renamed = Object.entries(lands).flatMap(([key, land]) =>
    land.sites.length > 0
      ? [[key, { ...land, sites: land.sites.map((site) => ({ ...site, id: newId() })) }] as const]
      : [],
  );
  return { ...lands, ...Object.fromEntries(renamed) };
}

/** With home at the origin, a hex's coordinates say nothing of where the map ends. */
export function centredOn({ lands, numbering }: Atlas, home: Hex): Atlas {
  const moved = Object.entries(lands).map(
    ([key, land]) => [hexToKey(shift(keyToHex(key), { q: -home.q, r: -home.r })), land] as const,
  );
  return {
    lands: Object.fromEntries(moved),
    numbering: { ...numbering, origin: hexToCell(numbering, home) },
  };
}

/** In order, so that a list says nothing of how its path was laid. */
function withSide(sides: Direction[] | undefined, side: Direction): Direction[] {
  return DIRECTIONS.filter((each) => each === side || sides?.includes(each));
}

/** Lays a path through adjoining hexes. A river flows from the first to the last. */
export function layPath(lands: Lands, kind: PathKind, hexes: readonly Hex[]): void {
  hexes.forEach((to, index) => {
    const from = hexes[index - 1];
    if (!from) return;
    const [left, entered] = [lands[hexToKey(from)], lands[hexToKey(to)]];
    if (!left || !entered || distance(from, to) !== 1) {
      throw new Error(`A ${kind} cannot run from ${hexToKey(from)} to ${hexToKey(to)}.`);
    }
    const direction = directionToward(from, to);
    left.paths[kind] = withSide(left.paths[kind], direction);
    entered.paths[kind] = withSide(entered.paths[kind], opposite(direction));
    if (kind === 'river') left.downstream = direction;
  });
}
