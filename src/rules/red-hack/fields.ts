import { type Field, type Option, optionsOf, toggle, whole } from '../../engine/fields';
import type { Journey } from '../../engine/journey';
import { FED_ORDER, FED_STATS } from '../../engine/larder';
import { type Conveyance, GOING_BY } from '../../engine/passage';
import type { Values } from '../../world/land';

/** R1, r25 */
export const SUB_HEXES = 5;
export const MILES_PER_HEX = 25;

export const ATTRIBUTES = { str: 'STR', dex: 'DEX', con: 'CON', int: 'INT', wis: 'WIS', cha: 'CHA' } as const;
export type Attribute = keyof typeof ATTRIBUTES;

export type TurnOrders = {
  activity: 'travel' | 'explore' | 'stay';
  travel: Conveyance;
  loaded: boolean;
  fog: boolean;
  shortWatch: 'empty' | 'sleepless';
  fed: boolean;
};

export const SETTINGS: readonly Field[] = [
  toggle(
    'subHexEncounters',
    'Encounters by sub-hex',
    false,
    'When travelling, a d20 picks the sub-hex whose table is used.',
  ),
  toggle(
    'harshTravel',
    'Harsh travel',
    false,
    'Drops our column bonuses, so the leader’s bare scores face the table.',
  ),
  toggle(
    'ownHazardDice',
    'Each rolls against a hazard',
    false,
    'The lowest failed roll suffers, in place of one die for the party.',
  ),
];

const rare = (field: Field): Field => ({ ...field, rare: true });

export const ORDERS: Field[] = [
  {
    id: 'activity',
    label: 'Mode',
    type: 'select',
    initial: 'travel',
    options: optionsOf({ travel: 'Travel', explore: 'Explore', stay: 'Stay' }),
  },
  { ...GOING_BY, when: ({ activity }) => activity !== 'stay' },
  rare(toggle('loaded', 'Encumbered', false, 'Halves speed, as a cart does.')),
  rare(toggle('fog', 'Fog', false, 'Halves sight.')),
  rare({
    id: 'shortWatch',
    label: 'Night',
    type: 'select',
    initial: 'empty',
    hint: 'With fewer than four PCs for the four shifts.',
    options: optionsOf({ empty: 'Empty shifts', sleepless: 'Lose sleep' }),
  }),
  FED_ORDER,
];

/** r30 */
export function refuseOrders(orders: Values, { part }: Pick<Journey, 'part'>): string | null {
  return orders.activity === 'travel' && part
    ? 'Travel takes both of a day’s marching watches. Explore for this one, or stay until dawn.'
    : null;
}

export const STATS: readonly Field[] = [
  ...Object.entries(ATTRIBUTES).map(([id, label]) => whole(id, label, 10, 1, 30)),
  toggle('fast', 'Much faster than the rest', false),
  ...FED_STATS,
];

export const CHECK_GROUPS: readonly Option[] = optionsOf({
  hazard: 'Hazards',
  travail: 'Travails',
  supplies: 'Supplies',
  traversal: 'Traversal',
  navigation: 'Navigation',
  encounter: 'Encounters',
  forage: 'Foraging',
  saves: 'Saves and other tests',
});

export const TRACKS: Option[] = optionsOf({
  conLost: 'CON lost',
  exhaustion: 'Exhaustion Burdens',
  hunger: 'Hunger Burdens',
});
