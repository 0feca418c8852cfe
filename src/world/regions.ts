import { type Hex, type HexKey, hexToKey } from '../hex/hex';
import type { Land, Terrain, Values } from './land';
import type { Lands } from './world';

export const CLIMATES = ['cold', 'temperate', 'hot'] as const;
export type Climate = (typeof CLIMATES)[number];

/** A named stretch of the map. Its hexes name it, and so do its tables. */
export interface Region {
  id: string;
  name: string;
  /** Given to each hex that is painted with it. */
  danger?: number;
  climate?: Climate;
  /** The players are told its name. */
  known?: true;
}

export function regionAt(world: { lands: Lands; regions?: readonly Region[] }, hex: Hex): Region | undefined {
  const id = world.lands[hexToKey(hex)]?.region;
  return world.regions?.find((region) => region.id === id);
}

export function climateAt(world: Parameters<typeof regionAt>[0], hex: Hex): Climate | null {
  return regionAt(world, hex)?.climate ?? null;
}

/** With no region, the hex leaves its own and keeps its Danger. */
export function inRegion({ region: _left, ...land }: Land, region: Region | undefined): Land {
  return region ? { ...land, region: region.id, danger: region.danger ?? land.danger } : land;
}

export const COLOUR = /^#[\da-f]{6}$/i;

/** A terrain of the GM's own. The rules treat it as its base, apart from the numbers that the GM has changed. */
export interface OwnTerrain {
  id: string;
  name: string;
  base: Terrain;
  /** As `#rrggbb`. */
  colour: string;
  /** The name of one of the app's glyphs. */
  glyph: string;
  /** The cells of the rules' terrain table in which it differs from its base. */
  numbers?: Values;
}

/** What a hex can be painted with. */
export type Paint = Terrain | OwnTerrain;

/** "Ash waste" goes into a sentence as "ash waste". "Sea of Glass" is a proper name, and stays. */
function inASentence(name: string): string {
  return /\p{Lu}/u.test(name.slice(1)) ? name : name.toLowerCase();
}

export type Cover = Pick<Land, 'terrain' | 'own' | 'ownName'>;

export function coverOf(paint: Paint): Cover {
  return typeof paint === 'string'
    ? { terrain: paint }
    : { terrain: paint.base, own: paint.id, ownName: inASentence(paint.name) };
}

/** A true hex or a drawn one, with the terrain of another. */
export function withCover<Covered extends Cover>(hex: Covered, { terrain, own, ownName }: Cover): Covered {
  const { own: _own, ownName: _ownName, ...rest } = hex;
  return { ...rest, terrain, ...(own && { own, ownName }) } as Covered;
}

export function sameCover(a: Cover, b: Cover): boolean {
  return a.terrain === b.terrain && a.own === b.own && a.ownName === b.ownName;
}

/** Those of the hexes whose own terrain has since been changed, or removed in favour of its base, brought up to date. */
export function repainted<Covered extends Cover>(
  hexes: Record<HexKey, Covered>,
  terrains: readonly OwnTerrain[],
): Record<HexKey, Covered> {
  const covers = new Map(terrains.map((terrain) => [terrain.id, coverOf(terrain)]));
  const changed: Record<HexKey, Covered> = {};
  for (const [key, hex] of Object.entries(hexes)) {
    const cover = hex.own && (covers.get(hex.own) ?? coverOf(hex.terrain));
    if (cover && !sameCover(hex, cover)) changed[key] = withCover(hex, cover);
  }
  return changed;
}
