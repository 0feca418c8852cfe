import type { Direction, HexKey } from '../hex/hex';

export const TERRAINS = [
  'plains',
  'farmland',
  'scrub',
  'forest',
  'deep-forest',
  'hills',
  'forested-hills',
  'mountains',
  'swamp',
  'jungle',
  'desert',
  'barrens',
  'tundra',
  'coast',
  'lake',
  'ocean',
] as const;
export type Terrain = (typeof TERRAINS)[number];

export const PATH_KINDS = ['stream', 'river', 'trail', 'road'] as const;
export type PathKind = (typeof PATH_KINDS)[number];

export type Value = string | number | boolean | null;
/** Filled-in fields, by the ids that a rule set declares. */
export type Values = Record<string, Value>;

export const SITE_KINDS = ['town', 'castle', 'tower', 'ruin', 'cave', 'stones', 'other'] as const;
export type SiteKind = (typeof SITE_KINDS)[number];

/** A landmark is met on entering its hex, something hidden is found by exploring, and a secret waits for the GM. */
export const TIERS = ['landmark', 'hidden', 'secret'] as const;
export type Tier = (typeof TIERS)[number];

export const OPENINGS = ['first', 'every', 'never'] as const;
export type Opening = (typeof OPENINGS)[number];

/** One entry of a hex's key. Its texts are simple Markdown. */
export interface Site {
  id: string;
  name: string;
  kind: SiteKind;
  tier: Tier;
  /** To read aloud. */
  description: string;
  /** For the GM alone. */
  notes: string;
  /** The visits on which entering its hex opens a scene: see `openingOf`. */
  opens?: Opening;
  /** A landmark that shows from this many hexes away. Any shows once its hex is seen. */
  visibleFrom?: number;
}

/** What anyone can see of a hex from next door. */
export interface Ground {
  terrain: Terrain;
  /** One of the world's own `terrains`, of which `terrain` is the base. */
  own?: string;
  /** A copy of that terrain's name, so that a hex can be spoken of without its world. */
  ownName?: string;
  /** The sides by which each kind of path leaves the hex. */
  paths: Partial<Record<PathKind, Direction[]>>;
  /** Sub-hexes painted with another terrain, by their offset from the centre. Elsewhere a patch is a hex of map art. */
  patches?: Record<HexKey, Terrain>;
}

/** The whole truth about one hex. */
export interface Land extends Ground {
  /** The side toward which its river flows. */
  downstream?: Direction;
  /** Its terrain is not yet known even to the GM, who is asked when the party first needs it. */
  unpainted?: true;
  /** For the GM's eyes. */
  name?: string;
  danger: number;
  /** Its key. */
  sites: Site[];
  /** One of the world's `regions`. */
  region?: string;
  /** Its own encounter table, in place of the one for its terrain. */
  table?: string;
  /** Overridden DCs and special features. */
  details: Values;
}

export function terrainName(terrain: Terrain): string {
  return terrain.replace('-', ' ');
}

/** What a hex's terrain is called: by the GM's own name for it, if it has one. */
export function groundName({ terrain, ownName }: Pick<Ground, 'terrain' | 'ownName'>): string {
  return ownName ?? terrainName(terrain);
}

export function isWater(terrain: Terrain): boolean {
  return terrain === 'lake' || terrain === 'ocean';
}

/** Of a true hex or a drawn one. A town that is hidden or secret shelters the party only once it is on its map. */
export function hasTown(place: {
  sites: readonly (Pick<Site, 'id' | 'kind'> & { tier?: Tier })[];
  learnt?: { sites: readonly Pick<Site, 'id'>[] };
}): boolean {
  return place.sites.some(
    ({ id, kind, tier = 'landmark' }) =>
      kind === 'town' && (tier === 'landmark' || !!place.learnt?.sites.some((known) => known.id === id)),
  );
}

// A stream is too slight to steer by.
const GUIDING_PATHS: readonly PathKind[] = ['road', 'trail', 'river'];

/** The road, trail or river that leaves by that side, or by any side if none is given. */
export function guidingPath(ground: Ground, direction?: Direction): PathKind | undefined {
  return GUIDING_PATHS.find((kind) =>
    ground.paths[kind]?.some((side) => direction === undefined || side === direction),
  );
}
