import type { Character, Field, Option, Turn, TypesOf } from '../../engine';
import { listOf, only, optionsOf, rare, select, toggle, whole } from '../../engine';
import { FED_ORDER, FED_STATS } from '../../engine/mechanics';
import { type Conveyance, GOING_BY } from '../../engine/travel';
import { type Direction, DIRECTIONS } from '../../hex/hex';
import type { Values } from '../../world/land';
import { NUMBERS } from './numbers';

/** H36, h26 */
export const SUB_HEXES = 4;
/** H38: the night begins when the moving turns are over. */
export const TURNS_IN_A_DAY = 6;
export const MOVING_TURNS = 3;
/** h21 */
export const USUAL_DR = 3;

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

export const CHECK_GROUPS = optionsOf({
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

export type Group = (typeof CHECK_GROUPS)[number]['value'];

/** H15–H22 */
export const FEATURES = {
  ancient: 'Ancient',
  blessed: 'Blessed',
  cursed: 'Cursed',
  spire: 'Mana Spire',
  siphon: 'Mana Siphon',
  hostile: 'Hostile',
  tainted: 'Tainted',
  dangerous: 'Dangerous',
  difficult: 'Difficult',
  rift: 'Rift',
  portal: 'Portal',
  wild: 'Wild',
} as const;
export type Feature = keyof typeof FEATURES;

const FEATURE_OPTIONS = optionsOf(FEATURES);

export const CAMP_ROLES = { guard: 'Guard', rest: 'Rest', healer: 'Healer', crafting: 'Crafting' } as const;
export type CampRole = keyof typeof CAMP_ROLES;
/** h24: the stats that hold a hero's pick for each of the night's turns. */
export const NIGHT_PICKS = ['campTurn4', 'campTurn5', 'campTurn6'] as const;

const among = (...values: number[]): Option<number>[] =>
  values.map((value) => ({ value, label: String(value) }));
const marching = (orders: Values): boolean => orders.activity === 'march';
const by = <F extends Field>(travel: Conveyance, field: F): F =>
  only((orders) => marching(orders) && orders.travel === travel, field);
const withFeature = <F extends Field>(feature: Feature, field: F): F =>
  only((details) => details[feature], field);

const SIDES = DIRECTIONS.map((value) => ({ value, label: `Side ${value + 1}` }));
const PORTAL_PLACES: Option<Direction | 'centre'>[] = [{ value: 'centre', label: 'At the centre' }, ...SIDES];
const CLOCKWISE = 'Sides count clockwise, from the top or the upper right.';

export const DECLARED = {
  settings: [
    toggle(
      'fastTravel',
      'Fast Travel',
      false,
      'One roll for the day, tripled, in place of one for each March Turn.',
    ),
    select(
      'tileMiles',
      'Miles across a tile',
      among(10, 30),
      10,
      'At 30, every sub-hex costs three times as much.',
    ),
    select(
      'roadThreshold',
      'Road threshold',
      among(0, 1, 2),
      1,
      'On a road or downstream, Hits over this add progress.',
    ),
    select('hitsFrom', 'Lowest face that is a Hit', among(4, 5), 4),
  ],
  orders: [
    select(
      'activity',
      'Now',
      optionsOf({ march: 'March', search: 'Search', camp: 'Rest a turn', stay: 'Stay' }),
      'march',
    ),
    only(marching, GOING_BY),
    by('mount', whole('mountSpeed', 'Mounts’ speed', 6, 1, 30)),
    by('boat', whole('craftSpeed', 'Craft’s speed', 4, 1, 30)),
    rare(by('boat', whole('leastCrew', 'Least crew', 0, 0, 30))),
    rare(by('boat', whole('mostCrew', 'Most crew', 30, 0, 30))),
    rare(
      only(
        ({ activity }) => activity !== 'stay',
        whole(
          'turnsToday',
          'March Turns before night',
          MOVING_TURNS,
          MOVING_TURNS,
          TURNS_IN_A_DAY,
          'Above three, the party means to push on.',
        ),
      ),
    ),
    rare(select('gatherFor', 'Gather', optionsOf({ rations: 'Rations', reagents: 'Reagents' }), 'rations')),
    rare(
      select(
        'favorDie',
        'Favor die',
        [...optionsOf({ none: 'None' }), ...CHECK_GROUPS],
        'none',
        'A Favor that was kept buys one more die on each such check.',
      ),
    ),
    FED_ORDER,
  ],
  stats: [
    whole('speed', 'Speed', 4, 1, 30, 'Feet ÷ 7.5'),
    ...optionsOf(RANKS).map(({ value, label }) => whole(value, label, 4, 1, 20)),
    select('campRole', 'Camp role', optionsOf(CAMP_ROLES), 'guard'),
    ...NIGHT_PICKS.map((id, turn) =>
      rare(
        select(
          id,
          `Night, March Turn ${MOVING_TURNS + turn + 1}`,
          optionsOf({ usual: 'As the camp role has it', ...CAMP_ROLES }),
          'usual',
        ),
      ),
    ),
    ...FED_STATS,
  ],
  hexDetails: [
    whole('featureDr', 'Feature DR', USUAL_DR, 0, 20),
    whole('loreDr', 'Lore DR', USUAL_DR, 0, 20),
    ...FEATURE_OPTIONS.map(({ value, label }) => toggle(value, label, false)),
    withFeature('cursed', toggle('curseDrains', 'The curse drains Energy each night', false)),
    withFeature('rift', toggle('riftStorm', 'The rift is a storm', false, 'It can scatter the party.')),
    withFeature(
      'portal',
      select(
        'portalAt',
        'The portal stands',
        PORTAL_PLACES,
        'centre',
        'By a side, it is one sub-hex from the centre.',
      ),
    ),
    withFeature('portal', whole('portalTiles', 'Portal leads, in tiles', 0, 0, 99, '0: nowhere')),
    withFeature('portal', select('portalHeading', 'Toward', SIDES, 0, CLOCKWISE)),
    withFeature('portal', toggle('portalBack', 'The portal is two-way', false)),
    withFeature('portal', toggle('portalBroken', 'The portal needs repair', false)),
    rare(whole('riverDr', 'River crossing DR', null, 0, 20, 'Blank: a crossing only adds to the cost')),
    rare(
      only(
        ({ riverDr }) => typeof riverDr === 'number',
        whole('riverProgress', 'Progress to cross', 1, 1, 20),
      ),
    ),
  ],
  state: {
    /**
     * `extraTurns` and `halts` count today's turns of pushing on, and of rest. `rested`: the last turn was one.
     * `nightFrom`: the first of the night's turns that was spent resting, or 0.
     */
    public: { leader: '', rested: false, extraTurns: 0, halts: 0, nightFrom: 0 },
    /** `gameOn` and those that are "done" hold a day. */
    secret: { daysOut: 0, 'done game': 0, gameOn: 0, 'done lore': 0, loreHits: 0 },
  },
  numbers: NUMBERS,
};

export type T = TypesOf<typeof DECLARED>;
export type MarchTurn = Turn<T>;
export type Hero = Character<T['stats']>;
export type MarchOrders = T['orders'];
export type Details = Partial<T['details']>;

export function featuresIn(details: Details): Feature[] {
  return FEATURE_OPTIONS.filter(({ value }) => details[value]).map(({ value }) => value);
}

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

export function featureNames(features: Feature[]): string {
  return listOf(features.map((feature) => FEATURES[feature]));
}
