import { sum } from '../../dice/dice';
import { detailsOf, type Fact, type Party, playerCharacters, terrainRow, type Turn } from '../../engine';
import type { Land } from '../../world/land';
import type { T } from './fields';
import { NUMBERS } from './numbers';

const DANGER_ROWS = ['danger0', 'danger1', 'danger2', 'danger3', 'danger4', 'danger5'] as const;

const dangerRow = ({ danger }: Land): (typeof DANGER_ROWS)[number] => DANGER_ROWS[danger] ?? 'danger5';

export function landRow(
  { terrain, own }: Pick<Land, 'terrain' | 'own'>,
  { numbers }: Turn<T>,
): T['numbers']['terrain']['plains'] {
  return terrainRow(numbers.terrain, terrain, own);
}

export function navigationDc(land: Land, turn: Turn<T>): number {
  return detailsOf(turn, land).navigationDc ?? landRow(land, turn).navigation;
}

/** Null where resources are waived. */
export function resourceDc(land: Pick<Land, 'details' | 'terrain' | 'own'>, turn: Turn<T>): number | null {
  return detailsOf(turn, land).resourceDc ?? landRow(land, turn).resource;
}

/** p45 */
export function averagePartyLevel(party: Party<T['stats']>): number {
  const levels = playerCharacters(party).map(({ stats }) => stats.level);
  if (levels.length === 0) return 0;
  return (
    Math.round(sum(levels) / levels.length) + (levels.length >= 6 ? 1 : 0) - (levels.length <= 3 ? 1 : 0)
  );
}

/** P5 */
export function explorationDc(land: Land, { numbers, party }: Turn<T>): number {
  return numbers.danger[dangerRow(land)].exploration + averagePartyLevel(party);
}

/** P27, p44 */
export function bringsEncounter(face: number, land: Land, { numbers }: Turn<T>): boolean {
  return face <= numbers.danger[dangerRow(land)].encounter;
}

export function describeLand(land: Land, turn: Turn<T>): Fact[] {
  const resources = resourceDc(land, turn);
  return [
    { label: 'Danger', value: NUMBERS.danger.rows[dangerRow(land)].label },
    { label: 'Navigation', value: `DC ${navigationDc(land, turn)}` },
    { label: 'Resources', value: resources === null ? 'Waived' : `DC ${resources}` },
    { label: 'Exploration', value: `DC ${explorationDc(land, turn)}` },
  ];
}
