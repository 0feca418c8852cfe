import common from 'virtual:glyphs';
import forTerrains from 'virtual:terrain-glyphs';

/** Every glyph that a map can show, by name. */
export const OUTLINES: Record<string, string> = { ...common, ...forTerrains };
