import { whole } from '../../engine/fields';
import type { Fact } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import { tabulate } from '../../engine/numbers';
import type { Land, Terrain } from '../../world/land';
import type { Attribute } from './fields';

export type Row = 'plains' | 'forest' | 'hills' | 'desert' | 'snow' | 'mountain' | 'jungle' | 'swamp';

/** R6, in the order read. The bonuses are ours (r3). */
export const COLUMNS = {
  hazard: { label: 'Hazard', attribute: 'dex', bonus: 6, rule: 'R7' },
  travail: { label: 'Travail', attribute: 'con', bonus: 6, rule: 'R12' },
  supplies: { label: 'Supplies', attribute: 'cha', bonus: 6, rule: 'R17' },
  traversal: { label: 'Traversal', attribute: 'str', bonus: 0, rule: 'R18' },
  navigation: { label: 'Navigation', attribute: 'int', bonus: 4, rule: 'R19' },
  encounter: { label: 'Encounter', attribute: 'wis', bonus: 3, rule: 'R20' },
} as const satisfies Record<string, { label: string; attribute: Attribute; bonus: number; rule: string }>;

export type Column = keyof typeof COLUMNS;
export const ALL_COLUMNS = Object.keys(COLUMNS) as Column[];

/** r1: the author's table was a picture that is lost, so every number is ours. */
export const TRAVEL_TABLE = tabulate(
  'Terrain table',
  [
    ...ALL_COLUMNS.map((id) => whole(id, COLUMNS[id].label, null, 0, 19, 'Blank: no check')),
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
  { secret: true },
);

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

export function cell(
  turn: Turn,
  terrain: Terrain,
  column: Column | 'fast' | 'slow' | 'forage',
): number | null {
  return turn.numbers.terrain?.[ROW_OF[terrain]]?.[column] as number | null;
}

export function describeLand({ terrain }: Land, turn: Turn): Fact[] {
  return [
    {
      label: 'Difficulties',
      value: ALL_COLUMNS.map((id) => `${COLUMNS[id].label} ${cell(turn, terrain, id) ?? 'none'}`).join(', '),
    },
    { label: 'Speed', value: `${cell(turn, terrain, 'fast')} in 6, or ${cell(turn, terrain, 'slow')}` },
    { label: 'Forage', value: `Difficulty ${cell(turn, terrain, 'forage')}` },
  ];
}
