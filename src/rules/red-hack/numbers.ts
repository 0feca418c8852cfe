import { type Field, optionsOf, select, tabulate, whole, words } from '../../engine';
import type { Terrain } from '../../world/land';

/** R6, in the order read. */
export const ALL_COLUMNS = ['hazard', 'travail', 'supplies', 'traversal', 'navigation', 'encounter'] as const;
export type Column = (typeof ALL_COLUMNS)[number];

export const COLUMNS = {
  hazard: { label: 'Hazard', attribute: 'dex', rule: 'R7' },
  travail: { label: 'Travail', attribute: 'con', rule: 'R12' },
  supplies: { label: 'Supplies', attribute: 'cha', rule: 'R17' },
  traversal: { label: 'Traversal', attribute: 'str', rule: 'R18' },
  navigation: { label: 'Navigation', attribute: 'int', rule: 'R19' },
  encounter: { label: 'Encounter', attribute: 'wis', rule: 'R20' },
} as const;

function difficulty<Id extends Column>(id: Id): Field & { id: Id; type: 'number'; initial: null } {
  return whole(id, COLUMNS[id].label, null, 0, 19, 'Blank: no check');
}

/** r1: the author's table was a picture that is lost, so every number is ours. */
const terrain = tabulate(
  'Terrain table',
  [
    difficulty('hazard'),
    difficulty('travail'),
    difficulty('supplies'),
    difficulty('traversal'),
    difficulty('navigation'),
    difficulty('encounter'),
    whole('fast', 'Speed on a pass', 0, 0, 24),
    whole('slow', 'Speed on a miss', 0, 0, 24),
    whole('forage', 'Forage', 0, 0, 19),
  ],
  {
    plains: ['Plains', null, null, 1, 1, 1, 2, 6, 4, 5],
    forest: ['Forest', 1, null, 1, 3, 4, 4, 5, 3, 3],
    hills: ['Hills', 2, null, 1, 3, 2, 3, 5, 3, 5],
    desert: ['Desert', 2, 4, 4, 3, 4, 1, 5, 3, 9],
    snow: ['Snow', 2, 4, 2, 4, 3, 1, 4, 2, 9],
    mountain: ['Mountain', 4, 2, 2, 5, 3, 3, 3, 2, 7],
    jungle: ['Jungle', 3, 3, 3, 5, 5, 5, 3, 2, 3],
    swamp: ['Swamp', 3, 4, 4, 6, 4, 4, 3, 2, 6],
  },
  {
    secret: true,
    refuseRow: ({ fast, slow }) => (slow > fast ? 'A miss cannot be faster than a pass.' : null),
  },
);

export type Row = keyof typeof terrain.rows;

export const ROW_OF: Record<Terrain, Row> = {
  plains: 'plains',
  farmland: 'plains',
  scrub: 'plains',
  coast: 'plains',
  lake: 'plains',
  ocean: 'plains',
  forest: 'forest',
  'deep-forest': 'forest',
  'forested-hills': 'forest',
  hills: 'hills',
  desert: 'desert',
  barrens: 'desert',
  tundra: 'snow',
  mountains: 'mountain',
  jungle: 'jungle',
  swamp: 'swamp',
};

/** r3 */
const bonuses = tabulate('Column bonuses', [whole('bonus', 'Added to the score', 0, 0, 10)], {
  hazard: ['Hazard', 6],
  travail: ['Travail', 6],
  supplies: ['Supplies', 6],
  traversal: ['Traversal', 0],
  navigation: ['Navigation', 4],
  encounter: ['Encounter', 3],
});

/** R27–R30, r9, r22 */
const speed = tabulate(
  'Speed changes',
  [whole('change', 'Speed', 0, -6, 6)],
  {
    road: ['Road', 2],
    inclement: ['Inclement weather', -1],
    storm: ['Storm', -2],
    foraging: ['Foraging', -2],
    'extra-breaks': ['Extra Breaks', -2],
    pathfinding: ['Pathfinding', 0],
    scouting: ['Scouting', -1],
  },
  { authors: ['foraging', 'extra-breaks', 'scouting'] },
);

/** R31, r26 */
const exploring = tabulate(
  'Exploring pace',
  [whole('rate', 'Sub-hexes a watch', 2, 1, 6), whole('watches', 'Unforced watches a day', 2, 1, 4)],
  { foot: ['On foot', 2, 2] },
  { authors: { foot: ['rate'] } },
);

const CLIMATES = optionsOf({ arid: 'Arid', tropical: 'Tropical', warm: 'Warm', mild: 'Mild', cold: 'Cold' });

/** r33 */
const climate = tabulate(
  'Climates',
  [
    select('spring', 'Spring', CLIMATES, 'mild'),
    select('summer', 'Summer', CLIMATES, 'warm'),
    select('autumn', 'Autumn', CLIMATES, 'mild'),
    select('winter', 'Winter', CLIMATES, 'cold'),
  ],
  {
    plains: ['Plains', 'mild', 'warm', 'mild', 'cold'],
    forest: ['Forest', 'mild', 'warm', 'mild', 'cold'],
    hills: ['Hills', 'mild', 'warm', 'mild', 'cold'],
    desert: ['Desert', 'arid', 'arid', 'arid', 'arid'],
    snow: ['Snow', 'cold', 'cold', 'cold', 'cold'],
    mountain: ['Mountain', 'cold', 'mild', 'cold', 'cold'],
    jungle: ['Jungle', 'tropical', 'tropical', 'tropical', 'tropical'],
    swamp: ['Swamp', 'mild', 'tropical', 'mild', 'mild'],
    cold: ['A cold region', 'cold', 'cold', 'cold', 'cold'],
    temperate: ['A temperate region', 'mild', 'warm', 'mild', 'cold'],
    hot: ['A hot region, but for its deserts', 'tropical', 'tropical', 'tropical', 'warm'],
  },
);

export const SKIES = optionsOf({ clement: 'Clement', inclement: 'Inclement', storm: 'Storm' });
export type Weather = (typeof SKIES)[number]['value'];

/** R5, r33. The numbers are weights: how often a kind comes in each climate. */
const weather = tabulate(
  'Kinds of weather',
  [
    words('name', 'Name', 'New weather'),
    select('sky', 'Counts as', SKIES, 'inclement'),
    select('air', 'Air', optionsOf({ warm: 'Warm', damp: 'Damp', cold: 'Cold' }), 'damp'),
    select(
      'brings',
      'Brings',
      optionsOf({ none: 'Nothing', fog: 'Fog', heat: 'Heat', snow: 'Snow' }),
      'none',
    ),
    whole('arid', 'How often: arid', 1, 0, 9),
    whole('tropical', 'How often: tropical', 1, 0, 9),
    whole('warm', 'How often: warm', 1, 0, 9),
    whole('mild', 'How often: mild', 1, 0, 9),
    whole('cold', 'How often: cold', 1, 0, 9),
  ],
  {
    sun: ['Sunshine', 'Sunshine', 'clement', 'warm', 'none', 8, 3, 5, 3, 1],
    muggy: ['Muggy air', 'Muggy air', 'clement', 'warm', 'none', 0, 4, 1, 0, 0],
    overcast: ['Overcast', 'Overcast', 'clement', 'damp', 'none', 1, 1, 2, 3, 3],
    showers: ['Light showers', 'Light showers', 'clement', 'damp', 'none', 0, 2, 1, 2, 0],
    frost: ['Light frost', 'Light frost', 'clement', 'cold', 'none', 0, 0, 0, 1, 4],
    rain: ['Rain', 'Rain', 'inclement', 'damp', 'none', 0, 5, 4, 5, 1],
    fog: ['Fog', 'Fog', 'inclement', 'damp', 'fog', 0, 2, 1, 3, 2],
    heat: ['Blistering sun', 'Blistering sun', 'inclement', 'warm', 'heat', 5, 2, 3, 0, 0],
    dust: ['Blowing dust', 'Blowing dust', 'inclement', 'warm', 'none', 3, 0, 0, 0, 0],
    sleet: ['Hail and sleet', 'Hail and sleet', 'inclement', 'cold', 'none', 0, 0, 0, 1, 2],
    wind: ['Icy wind', 'Icy wind', 'inclement', 'cold', 'none', 0, 0, 0, 1, 2],
    snow: ['Deep snow', 'Deep snow', 'inclement', 'cold', 'snow', 0, 0, 0, 0, 4],
    thunder: ['Thunderstorm', 'Thunderstorm', 'storm', 'warm', 'none', 1, 4, 5, 2, 0],
    downpour: ['Rainstorm', 'Rainstorm', 'storm', 'damp', 'none', 0, 4, 2, 5, 1],
    hurricane: ['Hurricane', 'Hurricane', 'storm', 'damp', 'none', 0, 1, 0, 0, 0],
    sandstorm: ['Sandstorm', 'Sandstorm', 'storm', 'warm', 'none', 6, 0, 0, 0, 0],
    blizzard: ['Blizzard', 'Blizzard', 'storm', 'cold', 'snow', 0, 0, 0, 0, 5],
  },
  { addable: 'kind of weather' },
);

export const NUMBERS = { terrain, bonuses, speed, exploring, climate, weather };
