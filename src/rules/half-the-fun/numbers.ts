import { parseFormula } from '../../dice/notation';
import { optionsOf, select, tabulate, whole, words } from '../../engine';

/** P26, p17: the author's hex. On hexes of another size, his distances keep their miles (p51). */
export const MILES_PER_HEX = 12;

/** P2, P3, p38, p42. The source gives only ranges, so every number is ours. */
const terrain = tabulate(
  'Terrain table',
  [
    whole('navigation', 'Navigation DC', 10, 0, 35),
    whole('resource', 'Resource DC', null, 0, 35, 'Blank: waived'),
    words('sight', 'Encounter distance, ft', '', (text) =>
      parseFormula(text) ? null : 'Encounter distance must be dice, such as 2d6×10.',
    ),
  ],
  {
    farmland: ['Farmland', 5, null, '6d6×20'],
    plains: ['Plains', 10, 10, '6d6×40'],
    scrub: ['Scrub', 10, 10, '6d6×20'],
    coast: ['Coast', 10, 15, '6d6×20'],
    lake: ['Lake', 10, 15, '6d6×40'],
    forest: ['Forest', 15, 10, '2d8×10'],
    hills: ['Hills', 15, 15, '2d10×10'],
    'forested-hills': ['Forested hills', 20, 10, '2d8×10'],
    'deep-forest': ['Deep forest', 20, 10, '2d6×10'],
    jungle: ['Jungle', 20, 10, '2d6×10'],
    swamp: ['Swamp', 20, 15, '2d8×10'],
    mountains: ['Mountains', 20, 20, '4d10×10'],
    tundra: ['Tundra', 20, 25, '6d6×20'],
    ocean: ['Ocean', 25, 20, '6d6×40'],
    desert: ['Desert', 25, 25, '6d6×20'],
    barrens: ['Barrens', 25, 30, '6d6×20'],
  },
  { secret: true },
);

const PACE_COLUMNS = [
  whole(
    'needs',
    'Pace d4 needs',
    3,
    1,
    4,
    'On this or more, a fast pace or a forced march gains a hex, and a slow pace loses none',
  ),
  whole('alert', 'Navigate, watch', 0, -20, 20),
  whole('scout', 'Scout', null, -20, 20, 'Blank: not allowed at that pace'),
  whole('forage', 'Forage', null, -20, 20, 'Blank: not allowed at that pace'),
  whole('generous', 'Generous forage', null, -20, 20, 'Blank: not allowed at that pace'),
  whole('foes', 'Foes’ Perception', 0, -20, 20),
] as const;
const ALL_OF_PACE = PACE_COLUMNS.map(({ id }) => id);

/** P10–P12, P25, p3, p7, p8, p14 */
const paces = tabulate(
  'Paces',
  PACE_COLUMNS,
  {
    slow: ['Slow', 3, 4, 4, 0, 4, -4],
    normal: ['Normal', 3, 0, 0, -4, 0, 0],
    fast: ['Fast', 3, -4, null, null, -4, 4],
  },
  { authors: { slow: ALL_OF_PACE, normal: ALL_OF_PACE.slice(1), fast: ALL_OF_PACE } },
);

/** P10 */
const travel = tabulate(
  'A day’s travel',
  [whole('hexes', `Marches of ${MILES_PER_HEX} miles, or 19 km`, 1, 1, 5)],
  { foot: ['On foot', 1], cart: ['By cart', 1], mount: ['Mounted', 2], boat: ['By boat', 2] },
  { ours: ['cart'] },
);

/** P8, p52 */
const weather = tabulate(
  'Weather',
  [
    whole('difficult', 'Difficult from', 17, 1, 21, '21: never'),
    whole('extreme', 'Extreme from', 20, 1, 21, '21: never'),
    whole('sight', 'Sight when bad, ft', 150, 5, 5000),
    whole('dc', 'Fortitude DC', 10, 0, 40),
  ],
  {
    d20: ['The morning’s d20', 17, 20, 150, 10],
    cold: ['In a cold region', 13, 19, 150, 10],
    hot: ['In a hot region', 15, 19, 150, 10],
  },
  {
    authors: ['d20'],
    refuseRow: ({ difficult, extreme }) =>
      extreme < difficult ? 'Extreme weather cannot begin on a lower face than difficult weather.' : null,
  },
);

/** P4, P5, P27, p37, p44 */
const danger = tabulate(
  'Danger and encounter dice',
  [
    whole('encounter', 'Encounter on a d6 up to', 0, 0, 6),
    whole('exploration', 'Exploration DC, before APL', 2, 0, 50),
  ],
  {
    danger0: ['0: Safe ground', 0, 2],
    danger1: ['1: Settled or barren', 1, 7],
    danger2: ['2: Frontier', 2, 12],
    danger3: ['3: Enemy land', 3, 17],
    danger4: ['4: Patrolled or hunted', 4, 22],
    danger5: ['5: Utterly hostile', 5, 27],
  },
  { ours: ['danger0'] },
);

/** P10, P11, P17, P24, P25, p10, p29, p47 */
const modifiers = tabulate(
  'Modifiers',
  [whole('amount', 'Modifier', 0, -20, 20)],
  {
    tools: ['Navigation tools', 4],
    poor: ['Poor visibility', -4],
    dark: ['Darkness', -8],
    resources: ['Foraging in a resource hex', 4],
    mapped: ['A finished map', 5],
    slowSearch: ['Exploring at a slow pace', 0],
    search: ['Exploring at a normal pace', -4],
    standIn: ['Exploring with Perception', -5],
    aid: ['Each helper’s aid', 2],
    bedRest: ['Bed rest, against disease', 2],
    blessing: ['A blessing, against disease', 2],
  },
  { ours: ['aid', 'bedRest', 'blessing'] },
);

/** P18, p18, p29, p47 */
const targets = tabulate(
  'DCs and limits',
  [whole('amount', 'Number', 10, 1, 40)],
  {
    perform: ['A bard’s Perform DC', 15],
    rally: ['Diplomacy DC on a path', 10],
    inspired: ['Inspired: good d4 from', 2],
    aid: ['DC to aid', 10],
    privation: ['First DC of hunger and thirst', 10],
    hunger: ['Days before hunger tells', 3],
    disease: ['Last step of a disease', 5],
    byHand: ['DC of a disease given by hand', 14],
  },
  { authors: ['inspired'] },
);

export const BENEFITS = {
  none: 'No benefit',
  dice: '1d8 temporary HP',
  level: '1 temporary HP a level',
  saves: '+1 on saves',
  other: 'What the GM says',
};

const RECIPE = ['dc', 'benefit'];

/** P34, p33 */
const recipes = tabulate(
  'Recipes',
  [
    words('name', 'Name', 'New dish', (name) => (name.trim() ? null : 'A recipe needs a name.')),
    whole('dc', 'DC', 15, 0, 50),
    select('benefit', 'Benefit', optionsOf(BENEFITS), 'other'),
    words('text', 'In your words', ''),
  ],
  {
    plain: ['Plain supper', 'Plain supper', 10, 'none', ''],
    soup: ['Potluck broth', 'Potluck broth', 15, 'dice', ''],
    stew: ['Game stew', 'Game stew', 18, 'level', ''],
    hearty: ['Hearty roast', 'Hearty roast', 20, 'saves', ''],
    wonder: ['Wondrous dish', 'Wondrous dish', 25, 'other', ''],
  },
  {
    addable: 'recipe',
    authors: { plain: RECIPE, soup: RECIPE, stew: RECIPE, hearty: RECIPE, wonder: RECIPE },
  },
);

export type Recipe = (typeof recipes.rows.plain)['cells'];

export const NUMBERS = { terrain, paces, travel, weather, danger, modifiers, targets, recipes };
