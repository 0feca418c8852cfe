import { whole } from '../../engine/fields';
import type { Fact } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import { tabulate } from '../../engine/numbers';
import { capitalised, listOf } from '../../engine/words';
import type { Direction } from '../../hex/hex';
import type { Ground, Land, Terrain } from '../../world/land';
import { featureNames } from './features';

const BOTH = ['cost', 'difficulty'];

/** H42, h10 */
export const TERRAIN_TABLE = tabulate(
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
  {
    secret: true,
    authors: Object.fromEntries(
      [
        'road',
        'downstream',
        'upstream',
        'trail',
        'plains',
        'hills',
        'forest',
        'deep-forest',
        'jungle',
        'swamp',
        'mountains',
      ].map((row) => [row, BOTH]),
    ),
  },
);

/** The row that a step is read on: the path followed, or else the terrain. */
export type Going = Terrain | 'road' | 'trail' | 'downstream' | 'upstream';

/** `flow` is the way that the sub-hex's river runs. */
export function goingOf(
  ground: Ground,
  direction: Direction | undefined,
  afloat: boolean,
  flow?: Direction,
): Going {
  const along = (kind: keyof Ground['paths']): boolean =>
    direction !== undefined && !!ground.paths[kind]?.includes(direction);
  if (afloat) return along('river') ? (direction === flow ? 'downstream' : 'upstream') : ground.terrain;
  return (['road', 'trail'] as const).find(along) ?? ground.terrain;
}

export function difficultyOf(turn: Turn, going: Going): number | null {
  return turn.numbers.terrain?.[going]?.['difficulty'] as number | null;
}

/** H46, h7, h25: the cost of the sub-hex that is left. Roads and trails bridge the water. */
export function costOf(
  turn: Turn,
  ground: Ground,
  going: Going,
  direction: Direction,
  { afloat, cut }: { afloat: boolean; cut: boolean },
): number {
  const cost = (row: string): number => Number(turn.numbers.terrain?.[row]?.['cost']);
  const offPath = going === ground.terrain;
  const crossed = (['stream', 'river'] as const).filter(
    (kind) => !afloat && offPath && ground.paths[kind] && !ground.paths[kind].includes(direction),
  );
  const base =
    Math.max(1, cost(going) - (cut && offPath ? 1 : 0)) +
    crossed.reduce((total, kind) => total + cost(kind), 0);
  return (base * Number(turn.settings.tileMiles)) / 10;
}

const WOODCRAFT = 'tracking, hunting, gathering, Perception';
const HILLCRAFT = 'Endurance, rope work, climbing';
const DESERTCRAFT = 'resisting heat, Endurance, travelling light, finding reagents';
const SWAMPCRAFT = 'swimming, survival, finding reagents, hunting, Endurance, Awe';
const SEACRAFT = 'reading the stars, seamanship, swimming';

/** H1–H14 */
const SKILLS: Record<Terrain | 'road' | 'trail' | 'river', string> = {
  road: 'social skills, Perception, spotting rare plants',
  river: 'boating, local lore, fishing, crafting aboard',
  trail: 'tracking, Perception',
  plains: WOODCRAFT,
  farmland: WOODCRAFT,
  coast: WOODCRAFT,
  scrub: WOODCRAFT,
  forest: WOODCRAFT,
  'deep-forest': `lore of rare plants and beasts, ${WOODCRAFT}`,
  swamp: SWAMPCRAFT,
  jungle: `${SWAMPCRAFT}, tracking, resisting heat`,
  desert: DESERTCRAFT,
  hills: HILLCRAFT,
  'forested-hills': `${HILLCRAFT}, ${WOODCRAFT}`,
  mountains: `${HILLCRAFT}, and proper gear`,
  ocean: SEACRAFT,
  lake: 'boating, fishing, swimming',
  barrens: `${DESERTCRAFT}, rope work, climbing`,
  tundra: 'resisting cold, Endurance, survival',
};

export function describeLand(land: Land, turn: Turn): Fact[] {
  const paths = (['road', 'trail', 'river'] as const).filter((kind) => land.paths[kind]);
  const cost = costOf(turn, { terrain: land.terrain, paths: {} }, land.terrain, 0, {
    afloat: false,
    cut: false,
  });
  return [
    { label: 'Going', value: `Cost ${cost}, Difficulty ${difficultyOf(turn, land.terrain) ?? 'none'}` },
    { label: 'Useful skills', value: capitalised(SKILLS[land.terrain]) },
    ...paths.map((kind) => ({ label: `By ${kind}`, value: capitalised(SKILLS[kind]) })),
    { label: 'Features', value: listOf(featureNames(land)) || 'None' },
  ];
}
