import { sum } from '../../dice/dice';
import { type Formula, parseFormula } from '../../dice/notation';
import { whole } from '../../engine/fields';
import { type Party, playerCharacters } from '../../engine/party';
import type { Fact } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import { tabulate } from '../../engine/numbers';
import type { Land } from '../../world/land';

/** P26, p17 */
export const MILES_PER_HEX = 12;

/** P2, P3, p38, p42. The source gives only ranges, so every number is ours. */
export const TERRAIN_TABLE = tabulate(
  'Terrain table',
  [
    whole('navigation', 'Navigation DC', 10, 0, 35),
    whole('resource', 'Resource DC', null, 0, 35, 'Blank: waived'),
    {
      id: 'sight',
      label: 'Encounter distance, ft',
      type: 'text',
      initial: '',
      refuse: (text) => (parseFormula(text) ? null : 'Encounter distance must be dice, such as 2d6×10.'),
    },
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

export function navigationDc({ details, terrain }: Land, turn: Turn): number {
  return Number(details.navigationDc ?? turn.numbers.terrain?.[terrain]?.['navigation']);
}

/** Null where resources are waived. */
export function resourceDc(
  { details, terrain }: Pick<Land, 'details' | 'terrain'>,
  turn: Turn,
): number | null {
  return (details.resourceDc ?? turn.numbers.terrain?.[terrain]?.['resource']) as number | null;
}

export function encounterDistance({ terrain }: Land, turn: Turn): Formula {
  return parseFormula(String(turn.numbers.terrain?.[terrain]?.['sight'])) as Formula;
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

/** P4, p37, p44 */
const DANGER_NAMES = [
  'Safe ground',
  'Settled or barren',
  'Frontier',
  'Enemy land',
  'Patrolled or hunted',
  'Utterly hostile',
];

export function describeLand(land: Land, turn: Turn): Fact[] {
  return [
    { label: 'Danger', value: `${land.danger}: ${DANGER_NAMES[land.danger]}` },
    { label: 'Navigation', value: `DC ${navigationDc(land, turn)}` },
    {
      label: 'Resources',
      value: resourceDc(land, turn) === null ? 'Waived' : `DC ${resourceDc(land, turn)}`,
    },
    { label: 'Exploration', value: `DC ${explorationDc(land, turn.party)}` },
  ];
}
