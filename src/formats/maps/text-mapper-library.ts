import type { PathKind, Terrain } from '../../world/land';

// Our map in the words of Text Mapper's standard library, Gnomeyland.

/** These read back as the same terrain. */
export const WORDS: Record<Terrain, string> = {
  plains: 'light-green grass',
  farmland: 'soil fields',
  scrub: 'light-green bushes',
  forest: 'green forest',
  'deep-forest': 'dark-green deep-forest',
  hills: 'light-grey hill',
  'forested-hills': 'green forest-hill',
  mountains: 'white mountains',
  swamp: 'dark-grey swamp',
  jungle: 'dark-green jungle',
  desert: 'sand desert',
  barrens: 'dust barrens',
  tundra: 'white tundra',
  coast: 'soil coast',
  lake: 'water lake',
  ocean: 'ocean',
};

/** Text Mapper skips a number that has no word after it. */
export const BLANK = 'empty';

/** A path with no style is filled in black. */
const STYLES: Partial<Record<PathKind, string>> = {
  road: 'stroke="#8b5a2b" stroke-width="9" fill="none"',
  stream: 'transform="translate(20,10)" stroke="#6ebae7" stroke-width="4" fill="none" opacity="0.7"',
};

const SYMBOLS = {
  jungle:
    'M0,40 v-55 M0,-15 q-25,-20 -45,5 M0,-15 q25,-20 45,5 M0,-15 q-10,-28 -32,-28 M0,-15 q10,-28 32,-28',
  barrens: 'M-50,5 l20,-12 l18,16 l22,-20 l18,14 l22,-8 M-12,9 l-6,24 M10,-11 l-4,-22',
  tundra: 'M-45,-15 h30 M10,-15 h35 M-20,10 h40 M-45,35 h30 M15,35 h25 M-30,-15 v-10 M0,10 v-10 M28,-15 v-10',
  coast: 'M-48,0 q12,-16 24,0 t24,0 t24,0 t24,0 M-36,25 q12,-16 24,0 t24,0 t24,0',
  ruin: 'M-32,25 h64 M-24,25 v-48 l12,10 v14 h10 v24 M12,25 v-20 l12,-12 v32',
  cave: 'M-36,25 h72 M-30,25 q30,-90 60,0 M-12,25 q12,-44 24,0',
  stones: 'M-24,25 v-36 h12 v36 z M12,25 v-36 h12 v36 z M-30,-11 v-12 h60 v12 z',
  other: 'M0,-20 l20,20 l-20,20 l-20,-20 z',
};

/** What the library lacks. */
export const DEFINITIONS = [
  `${BLANK} attributes fill="#ffffff"`,
  ...Object.entries(STYLES).map(([kind, style]) => `${kind} path attributes ${style}`),
  '<g id="deep-forest"><use xlink:href="#forest"/><use xlink:href="#trees"/></g>',
  ...Object.entries(SYMBOLS).map(
    ([word, outline]) => `<path id="${word}" fill="none" stroke="black" stroke-width="5" d="${outline}"/>`,
  ),
];
