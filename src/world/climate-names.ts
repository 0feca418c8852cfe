import type { Recipe } from './generator/generate';
import type { Climate } from './regions';

export const CLIMATE_NAMES: Record<Climate, string> = { cold: 'Cold', temperate: 'Temperate', hot: 'Hot' };

/** A generated map has two kinds of hot: one makes desert, and the other jungle. */
export const MAP_CLIMATE_NAMES: Record<Recipe['climate'], string> = {
  cold: CLIMATE_NAMES.cold,
  temperate: CLIMATE_NAMES.temperate,
  arid: `${CLIMATE_NAMES.hot}, dry`,
  tropical: `${CLIMATE_NAMES.hot}, wet`,
};
