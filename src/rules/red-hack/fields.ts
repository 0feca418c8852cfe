import type { Character, Field, TypesOf } from '../../engine';
import { only, optionsOf, rare, select, toggle, whole } from '../../engine';
import { FED_ORDER, FED_STATS } from '../../engine/mechanics';
import { GOING_BY } from '../../engine/travel';
import { NUMBERS, type Weather } from './numbers';

/** R1, r25 */
export const SUB_HEXES = 5;
export const MILES_PER_HEX = 25;
/** R23: speed is a chance in this many. */
export const SURE = 6;
/** R26: the other two of the day's six are the night. */
export const WAKING_WATCHES = 4;

export const ATTRIBUTES = { str: 'STR', dex: 'DEX', con: 'CON', int: 'INT', wis: 'WIS', cha: 'CHA' } as const;
export type Attribute = keyof typeof ATTRIBUTES;

const inTravelMode = <F extends Field>(field: F): F => only(({ activity }) => activity === 'travel', field);

const state = {
  public: {
    weather: 'clement' as Weather, // r7
    /** A row of the table of kinds, or '' for none. */
    weatherKind: '',
    /** r35: the party's last march was over sub-hexes. */
    onSubHexes: false,
  },
  secret: {
    /** r27: the part of a watch that was too short to cross a sub-hex. */
    watchesCarried: 0,
    /** R27: nobody needs a ration tonight. */
    foraged: false,
    /** r28: those that wait until the party has camped. */
    nightEncounters: 0,
  },
};

export const DECLARED = {
  settings: [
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
      true,
      'The lowest failed roll suffers. Off: one die for the party, and the lowest score that fails.',
    ),
  ],
  orders: [
    select('activity', 'Mode', optionsOf({ travel: 'Travel', explore: 'Explore', stay: 'Stay' }), 'travel'),
    only(({ activity }) => activity !== 'stay', GOING_BY),
    rare(inTravelMode(toggle('leaderForages', 'The leader forages', false, 'As well as leading.'))),
    rare(inTravelMode(toggle('leaderRests', 'The leader calls Extra Breaks', false, 'As well as leading.'))),
    rare(toggle('loaded', 'Encumbered', false, 'Halves speed, as a cart does.')),
    rare(toggle('fog', 'Fog', false, 'Halves sight, whatever the weather.')),
    rare(
      select(
        'shortWatch',
        'Night',
        optionsOf({ empty: 'Empty shifts', sleepless: 'Lose sleep' }),
        'empty',
        'With fewer than four PCs for the four shifts.',
      ),
    ),
    FED_ORDER,
  ],
  stats: [
    ...optionsOf(ATTRIBUTES).map(({ value, label }) => whole(value, label, 10, 1, 30)),
    toggle('fast', 'Much faster than the rest', false),
    ...FED_STATS,
  ],
  hexDetails: [],
  state,
  numbers: NUMBERS,
} as const;

export type T = TypesOf<typeof DECLARED>;
export type TurnOrders = T['orders'];
export type Stats = T['stats'];
export type Traveller = Character<Stats>;

export const SUPPLIES = optionsOf({ rations: 'Rations' });

export const CHECK_GROUPS = optionsOf({
  hazard: 'Hazards',
  travail: 'Travails',
  supplies: 'Supplies',
  traversal: 'Traversal',
  navigation: 'Navigation',
  encounter: 'Encounters',
  forage: 'Foraging',
  saves: 'Saves and other tests',
});

export const TRACKS = optionsOf({
  conLost: 'CON lost',
  exhaustion: 'Exhaustion Burdens',
  hunger: 'Hunger Burdens',
});
