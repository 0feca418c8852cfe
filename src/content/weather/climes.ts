import type { Season } from '../../world/calendar';
import type { Terrain } from '../../world/land';
import type { Climate } from '../../world/regions';
import type { Clime } from '../../engine/contract/almanac';

/** Terrains on which the weather looks alike. */
export type Landscape = 'open' | 'woods' | 'heights' | 'marsh' | 'waste' | 'water';

export const LANDSCAPES: Record<Terrain, Landscape> = {
  plains: 'open',
  farmland: 'open',
  scrub: 'open',
  forest: 'woods',
  'deep-forest': 'woods',
  'forested-hills': 'woods',
  jungle: 'woods',
  hills: 'heights',
  mountains: 'heights',
  swamp: 'marsh',
  desert: 'waste',
  barrens: 'waste',
  tundra: 'waste',
  coast: 'water',
  lake: 'water',
  ocean: 'water',
};

const YEARS: Record<Climate | 'alpine', Record<Season, Clime>> = {
  cold: { spring: 'cold', summer: 'mild', autumn: 'cold', winter: 'cold' },
  alpine: { spring: 'cold', summer: 'mild', autumn: 'mild', winter: 'cold' },
  temperate: { spring: 'mild', summer: 'warm', autumn: 'mild', winter: 'cold' },
  hot: { spring: 'tropical', summer: 'tropical', autumn: 'tropical', winter: 'warm' },
};

const SUGGESTED: Partial<Record<Terrain, keyof typeof YEARS>> = {
  tundra: 'cold',
  mountains: 'alpine',
  jungle: 'hot',
};

/** By the region's climate, or else by what the land suggests. */
export function climeOf(terrain: Terrain, climate: Climate | null, season: Season): Clime {
  const isDry = terrain === 'desert' || (climate === 'hot' && (terrain === 'barrens' || terrain === 'scrub'));
  if (isDry && climate !== 'cold') return 'arid';
  return YEARS[climate ?? SUGGESTED[terrain] ?? 'temperate'][season];
}
