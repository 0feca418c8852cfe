import { tabulate, whole } from '../../engine';

/** The rows that the author gives. */
const PATHS = ['road', 'downstream', 'upstream', 'trail'] as const;
const LANDS = ['plains', 'hills', 'forest', 'deep-forest', 'jungle', 'swamp', 'mountains'] as const;

/** H42, h10 */
const terrain = tabulate(
  'Terrain table',
  [
    whole('cost', 'Cost', 3, 1, 20),
    whole('difficulty', 'Difficulty', null, 0, 20, 'Blank: it cannot be failed'),
  ],
  {
    road: ['Road', 2, null],
    downstream: ['Downstream', 2, null],
    upstream: ['Upstream', 4, 3],
    trail: ['Trail', 3, 0],
    plains: ['Plains', 3, 2],
    farmland: ['Farmland', 3, 2],
    coast: ['Coast', 3, 2],
    scrub: ['Scrub', 3, 2],
    hills: ['Hills', 4, 3],
    forest: ['Forest', 4, 3],
    'forested-hills': ['Forested hills', 4, 4],
    'deep-forest': ['Deep forest', 4, 4],
    jungle: ['Jungle', 4, 4],
    swamp: ['Swamp', 5, 4],
    mountains: ['Mountains', 5, 4],
    desert: ['Desert', 4, 3],
    barrens: ['Barrens', 4, 3],
    tundra: ['Tundra', 4, 3],
    lake: ['Lake', 2, 2],
    ocean: ['Ocean', 2, 3],
    stream: ['Crossing a stream (added)', 1, null],
    river: ['Crossing a river (added)', 3, null],
  },
  { authors: [...PATHS, ...LANDS] },
);

/** H30 */
const yields = tabulate(
  'Hunting and gathering',
  [whole('pass', 'For a pass', 1, 0, 20), whole('spare', 'For each spare Hit', 1, 0, 20)],
  { hunt: ['Hunter', 2, 2], gather: ['Gatherer', 1, 1] },
);

/** H13, H22, H25 */
const game = tabulate(
  'Game and lean land',
  [whole('on', 'Game on a d6 up to', 3, 0, 6), whole('harder', 'Added to the DR for food', 0, 0, 10)],
  {
    rich: ['Forest or Wild land', 5, 0],
    lean: ['Barrens, desert or tundra', 1, 2],
    other: ['Other land', 3, 0],
  },
);

/** H50 */
const events = tabulate('Event die', [whole('faces', 'Faces of the d12', 1, 0, 12)], {
  usual: ['Anywhere', 1],
  trail: ['On a trail (added)', 1],
  ancient: ['In Ancient land (added)', 1],
});

const dice = tabulate(
  'Dice gained and lost',
  [whole('dice', 'Dice', 1, -10, 10)],
  {
    adviser: ['An advised Leader', 1],
    wanderer: ['A Wanderer', -1],
    restless: ['A Wanderer, from the third change', -2],
    lookout: ['Roaming, with a Lookout', 1],
    roped: ['A mountain event, after a Mountaineer’s pass', 1],
    aboard: ['Crafting aboard', -1],
    injured: ['Injured', -1],
    blessed: ['Recovery in Blessed land', 1],
    spire: ['Reagents at a Mana Spire', 1],
    siphon: ['Reagents at a Mana Siphon', -2],
    wild: ['Hunting in Wild land', 1],
    ancient: ['Exploring Ancient land', 1],
  },
  { authors: ['adviser', 'wanderer', 'restless'] },
);

const thresholds = tabulate(
  'Other numbers',
  [whole('value', 'Number', 1, 1, 60)],
  {
    pushOn: ['DR of pushing on', 2],
    badMiss: ['Hits short on Travel that bring an event', 2],
    sense: ['Sense that notices Blessed land', 5],
    curse: ['Energy that a draining curse takes a night', 1],
    riftOpens: ['A rift opens on a d6 up to', 2],
    riftMiles: ['Most miles that a rift throws (5 miles is 8 km)', 20],
    longTrip: ['Days out before a side trek', 14],
    trekEvery: ['Days between side treks', 7],
  },
  { authors: ['riftMiles', 'longTrip', 'trekEvery'] },
);

export const NUMBERS = { terrain, yields, game, events, dice, thresholds };
