import type { Terrain } from './land';

export const CLIMATES = ['cold', 'temperate', 'hot'] as const;
export type Climate = (typeof CLIMATES)[number];

/** A named stretch of the map. Its hexes name it, and so do its tables. */
export interface Region {
  id: string;
  name: string;
  /** Given to each hex that is painted with it. */
  danger?: number;
  climate?: Climate;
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
