import { type Hex, hexToKey } from '../hex/hex';
import type { Terrain } from './land';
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

/** A terrain of the GM's own. The rules treat it as its base, apart from the numbers that the GM has changed. */
export interface OwnTerrain {
  id: string;
  name: string;
  base: Terrain;
  /** As `#rrggbb`. */
  colour: string;
  /** The name of one of the app's glyphs. */
  glyph: string;
}
