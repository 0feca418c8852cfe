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

export const SITE_KINDS = ['town', 'castle', 'tower', 'ruin', 'cave', 'stones'] as const;
export type SiteKind = (typeof SITE_KINDS)[number];

export interface Site {
  id: string;
  name: string;
  kind: SiteKind;
  /** Found only by exploring. */
  hidden: boolean;
  description: string;
}

/** What anyone can see of a hex from next door. */
export interface Ground {
  terrain: Terrain;
  /** The sides by which each kind of path leaves the hex. */
  paths: Partial<Record<PathKind, Direction[]>>;
  /** Sub-hexes painted with another terrain, by their offset from the centre. */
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
  sites: Site[];
  notes: string;
  /** Its own encounter table, in place of the one for its terrain. */
  table?: string;
  /** Overridden DCs and special features. */
  details: Values;
}

export function terrainName(terrain: Terrain): string {
  return terrain.replace('-', ' ');
}

export function isWater(terrain: Terrain): boolean {
  return terrain === 'lake' || terrain === 'ocean';
}

export function hasTown(place: { sites: readonly { kind: SiteKind }[] }): boolean {
  return place.sites.some((site) => site.kind === 'town');
}

// A stream is too slight to steer by.
const GUIDING_PATHS: readonly PathKind[] = ['road', 'trail', 'river'];

/** The road, trail or river that leaves by that side, or by any side if none is given. */
export function guidingPath(ground: Ground, direction?: Direction): PathKind | undefined {
  return GUIDING_PATHS.find((kind) =>
    ground.paths[kind]?.some((side) => direction === undefined || side === direction),
  );
}
