import { type Field, type Option, optionsOf, toggle, whole } from '../../engine/fields';
import { FED_ORDER, FED_STATS } from '../../engine/larder';
import { type Conveyance, GOING_BY } from '../../engine/passage';
import type { Values } from '../../world/land';

/** H36, h26 */
export const SUB_HEXES = 4;
/** H38 */
export const TURNS_IN_A_DAY = 6;
export const MOVING_TURNS = 3;

export const RANKS = {
  travel: 'Travel',
  perception: 'Perception',
  battle: 'Battle',
  awe: 'Awe',
  vitality: 'Vitality',
  knowledge: 'Knowledge',
  sense: 'Sense',
  hunting: 'Hunting',
  gathering: 'Gathering',
  boating: 'Boating',
  athletics: 'Athletics',
  healing: 'Healing',
  crafting: 'Crafting',
} as const;
export type Rank = keyof typeof RANKS;

export type CampRole = 'guard' | 'rest' | 'healer' | 'crafting';

export type TurnOrders = {
  activity: 'march' | 'camp' | 'stay';
  travel: Conveyance;
  mountSpeed: number;
  craftSpeed: number;
  leastCrew: number;
  mostCrew: number;
  gatherFor: 'rations' | 'reagents';
  favorDie: string;
  fed: boolean;
};

const numbers = (...values: number[]): Option<number>[] =>
  values.map((value) => ({ value, label: String(value) }));

export const SETTINGS: readonly Field[] = [
  toggle(
    'fastTravel',
    'Fast Travel',
    false,
    'One roll for the day, tripled, in place of one for each March Turn.',
  ),
  {
    id: 'tileMiles',
    label: 'Miles across a tile',
    type: 'select',
    initial: 10,
    options: numbers(10, 30),
    hint: 'At 30, every sub-hex costs three times as much.',
  },
  {
    id: 'roadThreshold',
    label: 'Road threshold',
    type: 'select',
    initial: 1,
    options: numbers(0, 1, 2),
    hint: 'On a road or downstream, Hits over this add progress.',
  },
  { id: 'hitsFrom', label: 'Lowest face that is a Hit', type: 'select', initial: 4, options: numbers(4, 5) },
];

export const CHECK_GROUPS: readonly Option[] = optionsOf({
  travel: 'Travel',
  lore: 'Lore',
  scout: 'Scouting',
  defend: 'Defending and guarding',
  hunt: 'Hunting',
  gather: 'Gathering',
  explore: 'Exploring',
  crew: 'Crewing',
  clear: 'Climbing and trailblazing',
  feature: 'Special features',
  endure: 'Vitality',
  recover: 'Recovery',
  heal: 'Healing',
  craft: 'Crafting',
});

const marching = (orders: Values): boolean => orders.activity === 'march';
const by = (travel: Conveyance, field: Field): Field => ({
  ...field,
  when: (orders) => marching(orders) && orders.travel === travel,
});

export const ORDERS: Field[] = [
  {
    id: 'activity',
    label: 'Now',
    type: 'select',
    initial: 'march',
    options: optionsOf({ march: 'March', camp: 'Rest a turn', stay: 'Stay' }),
  },
  { ...GOING_BY, when: marching },
  by('mount', whole('mountSpeed', 'Mounts’ speed', 6, 1, 30)),
  by('boat', whole('craftSpeed', 'Craft’s speed', 4, 1, 30)),
  { ...by('boat', whole('leastCrew', 'Least crew', 0, 0, 30)), rare: true },
  { ...by('boat', whole('mostCrew', 'Most crew', 30, 0, 30)), rare: true },
  {
    id: 'gatherFor',
    label: 'Gather',
    type: 'select',
    initial: 'rations',
    options: optionsOf({ rations: 'Rations', reagents: 'Reagents' }),
    rare: true,
  },
  {
    id: 'favorDie',
    label: 'Favor die',
    type: 'select',
    initial: 'none',
    rare: true,
    hint: 'A Favor that was kept buys one more die on each such check.',
    options: [{ value: 'none', label: 'None' }, ...CHECK_GROUPS],
  },
  FED_ORDER,
];

export const STATS: readonly Field[] = [
  whole('speed', 'Speed', 4, 1, 30, 'Feet ÷ 7.5'),
  ...Object.entries(RANKS).map(([id, label]) => whole(id, label, 4, 1, 20)),
  {
    id: 'campRole',
    label: 'Camp role',
    type: 'select',
    initial: 'guard',
    options: optionsOf({ guard: 'Guard', rest: 'Rest', healer: 'Healer', crafting: 'Crafting' }),
  },
  ...FED_STATS,
];

export const SUPPLIES: Option[] = optionsOf({
  rations: 'Rations',
  progress: 'Tokens',
  favors: 'Favors',
  reagents: 'Reagents',
});

export const TRACKS: Option[] = optionsOf({
  drained: 'Energy lost',
  morale: 'Morale Wounds',
  crafted: 'Crafting progress',
  daysUnfed: 'Days without food',
});
