import { capitalised, detailsOf, type Fact, terrainRow } from '../../engine';
import type { Direction } from '../../hex/hex';
import type { Ground, Land, Terrain } from '../../world/land';
import { featureNames, featuresIn, type MarchTurn } from './fields';

export const HEIGHTS: readonly Terrain[] = ['hills', 'forested-hills', 'mountains'];
export const WOODS: readonly Terrain[] = ['forest', 'deep-forest', 'forested-hills'];
export const LEAN: readonly Terrain[] = ['barrens', 'desert', 'tundra'];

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

/** h36: the table's costs are for a tile of 10 miles. */
export function costScale({ hexMiles }: Pick<MarchTurn, 'hexMiles'>): number {
  return hexMiles / 10;
}

/** h36: costs and tokens are kept to a hundredth. */
export function inTokens(progress: number): number {
  return Math.round(progress * 100) / 100;
}

/** A path has its own numbers, whatever ground it crosses. */
export function rowOf(
  { numbers }: MarchTurn,
  going: Going,
  { terrain, own }: Ground,
): MarchTurn['numbers']['terrain'][Going] {
  return terrainRow(numbers.terrain, going, going === terrain ? own : undefined);
}

/** H46: the waters that a step on land must cross. Roads and trails bridge them. */
export function crossingsOf(ground: Ground, going: Going, direction: Direction): ('stream' | 'river')[] {
  return (['stream', 'river'] as const).filter(
    (kind) => going === ground.terrain && ground.paths[kind] && !ground.paths[kind].includes(direction),
  );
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

export function describeLand(land: Land, turn: MarchTurn): Fact[] {
  const paths = (['road', 'trail', 'river'] as const).filter((kind) => land.paths[kind]);
  const { cost, difficulty } = rowOf(turn, land.terrain, land);

  return [
    {
      label: 'Going',
      value: `Cost ${inTokens(cost * costScale(turn))}, Difficulty ${difficulty ?? 'none'}`,
    },
    { label: 'Useful skills', value: capitalised(SKILLS[land.terrain]) },
    ...paths.map((kind) => ({ label: `By ${kind}`, value: capitalised(SKILLS[kind]) })),
    { label: 'Features', value: featureNames(featuresIn(detailsOf(turn, land))) || 'None' },
  ];
}
