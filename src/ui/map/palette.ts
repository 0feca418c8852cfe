import type { SiteKind, Terrain } from '../../world/land';

/** A glyph, a colour by day and a colour in the dark theme. */
export type Look = [glyph: string, light: string, dark: string];

export const TERRAIN_LOOKS: Record<Terrain, Look> = {
  plains: ['grass', '#dcd9a0', '#54562f'],
  farmland: ['wheat', '#ebd58a', '#675a29'],
  scrub: ['tumbleweed', '#d0c493', '#544d33'],
  forest: ['pine-tree', '#a3bd84', '#35502f'],
  'deep-forest': ['forest', '#769c70', '#213b26'],
  hills: ['hills', '#d6b784', '#5e4a2d'],
  'forested-hills': ['beech', '#aaad74', '#454a28'],
  mountains: ['peaks', '#b5a797', '#4c4540'],
  swamp: ['reed', '#9db3a0', '#33473f'],
  jungle: ['palm-tree', '#7fb58a', '#225039'],
  desert: ['cactus', '#f0cf97', '#735733'],
  barrens: ['stone-pile', '#cba88f', '#5a4034'],
  tundra: ['snowflake-1', '#e4e9e6', '#596266'],
  coast: ['seagull', '#ece0b8', '#625c44'],
  lake: ['waves', '#a9cbd3', '#2b4c5a'],
  ocean: ['waves', '#8db6c6', '#203c4e'],
};

export function lookOf({ terrain, look }: { terrain: Terrain; look?: Look }): Look {
  return look ?? TERRAIN_LOOKS[terrain];
}

export function colourOf([, light, dark]: Look, inks: Inks): string {
  return inks.dark ? dark : light;
}

/** Over an image, terrain is only a tint. What the party has not seen is faint. */
export function groundAlpha(overImage: boolean, veiled: boolean | undefined): number {
  return overImage ? 0.22 : veiled ? 0.5 : 1;
}

export const SITE_GLYPHS: Record<SiteKind, string> = {
  town: 'village',
  castle: 'castle',
  tower: 'stone-tower',
  ruin: 'ancient-ruins',
  cave: 'cave-entrance',
  stones: 'dolmen',
  other: 'scroll-unfurled',
};

export interface Inks {
  dark: boolean;
  paper: string;
  ink: string;
  water: string;
  road: string;
  accent: string;
  secret: string;
  /** Regions take these in turn. */
  regions: string[];
}

export const LIGHT: Inks = {
  dark: false,
  paper: '#f3e9d2',
  ink: '#33281b',
  water: '#41819f',
  road: '#6d4524',
  accent: '#9a3720',
  secret: '#5d3f8c',
  regions: ['#7d1f4b', '#17565e', '#3d5a12', '#27468f'],
};
export const DARK: Inks = {
  dark: true,
  paper: '#1c1915',
  ink: '#efe4cb',
  water: '#6fb0cf',
  road: '#dab283',
  accent: '#f0956c',
  secret: '#c3a9f0',
  regions: ['#f5a3c8', '#84d8de', '#b9dc82', '#a3bcfa'],
};
