import { sum } from '../../dice/dice';
import type { Formula } from '../../dice/notation';
import { type Party, playerCharacters } from '../../engine/party';
import type { Fact } from '../../engine/requests';
import type { Direction } from '../../hex/hex';
import { type Ground, isWater, type Land, type Terrain, type Values } from '../../world/land';

/** P26, p17 */
export const MILES_PER_HEX = 12;

interface TerrainRow {
  navigation: number;
  /** Null where resources are waived (P3). */
  resource: number | null;
  /** How far off an encounter starts, in feet (p42). */
  sight: Formula;
}

function row(
  navigation: number,
  resource: number | null,
  count: number,
  sides: number,
  feet: number,
): TerrainRow {
  return { navigation, resource, sight: { count, sides, times: feet, plus: 0 } };
}

/** P2, p38 */
const TERRAIN_ROWS: Record<Terrain, TerrainRow> = {
  farmland: row(5, null, 6, 6, 20),
  plains: row(10, 10, 6, 6, 40),
  scrub: row(10, 10, 6, 6, 20),
  coast: row(10, 15, 6, 6, 20),
  lake: row(10, 15, 6, 6, 40),
  forest: row(15, 10, 2, 8, 10),
  hills: row(15, 15, 2, 10, 10),
  'forested-hills': row(20, 10, 2, 8, 10),
  'deep-forest': row(20, 10, 2, 6, 10),
  jungle: row(20, 10, 2, 6, 10),
  swamp: row(20, 15, 2, 8, 10),
  mountains: row(20, 20, 4, 10, 10),
  tundra: row(20, 25, 6, 6, 20),
  ocean: row(25, 20, 6, 6, 40),
  desert: row(25, 25, 6, 6, 20),
  barrens: row(25, 30, 6, 6, 20),
};

export function navigationDc({ details, terrain }: Land): number {
  return typeof details.navigationDc === 'number' ? details.navigationDc : TERRAIN_ROWS[terrain].navigation;
}

export function resourceDc({ details, terrain }: Land): number | null {
  return typeof details.resourceDc === 'number' ? details.resourceDc : TERRAIN_ROWS[terrain].resource;
}

export function encounterDistance(land: Land): Formula {
  return TERRAIN_ROWS[land.terrain].sight;
}

/** p45 */
export function averagePartyLevel(party: Party): number {
  const levels = playerCharacters(party).map((character) => Number(character.stats.level));
  if (levels.length === 0) return 0;
  return (
    Math.round(sum(levels) / levels.length) + (levels.length >= 6 ? 1 : 0) - (levels.length <= 3 ? 1 : 0)
  );
}

/** P5 */
export function explorationDc(land: Land, party: Party): number {
  return 2 + 5 * land.danger + averagePartyLevel(party);
}

/** Walkers keep out of open water; boats keep to rivers, shores and open water, and can land anywhere from it. */
export function canEnter(from: Ground, to: Ground, direction: Direction, orders: Values): boolean {
  if (orders.travel !== 'boat') return !isWater(to.terrain);
  const alongShore = from.terrain === 'coast' && to.terrain === 'coast';
  return (
    isWater(from.terrain) || isWater(to.terrain) || alongShore || !!from.paths.river?.includes(direction)
  );
}

/** P4, p37, p44 */
const DANGER_NAMES = [
  'Safe ground',
  'Settled or barren',
  'Frontier',
  'Enemy land',
  'Patrolled or hunted',
  'Utterly hostile',
];

export function describeLand(land: Land, party: Party): Fact[] {
  return [
    { label: 'Danger', value: `${land.danger}: ${DANGER_NAMES[land.danger]}` },
    { label: 'Navigation', value: `DC ${navigationDc(land)}` },
    { label: 'Resources', value: resourceDc(land) === null ? 'Waived' : `DC ${resourceDc(land)}` },
    { label: 'Exploration', value: `DC ${explorationDc(land, party)}` },
  ];
}
