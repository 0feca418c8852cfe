import type { Character, Field, Option, TypesOf } from '../../engine';
import { only, optionsOf, rare, select, toggle, whole } from '../../engine';
import { FED_ORDER, FED_STATS } from '../../engine/mechanics';
import { GOING_BY } from '../../engine/travel';
import type { Values } from '../../world/land';
import { MILES_PER_HEX, NUMBERS } from './numbers';

const SETTINGS = [
  toggle('weather', 'Roll the weather', true, 'A d20 each morning can bring difficult or extreme weather.'),
  select(
    'encounterDice',
    'Encounter dice',
    [
      { value: 3, label: 'Three' },
      { value: 6, label: 'Six' },
    ],
    3,
    'Six dice bring twice as many encounters.',
  ),
  select(
    'distance',
    'Count distance in',
    optionsOf({ hexes: 'Hexes', miles: 'The chosen unit' }),
    'hexes',
    'In miles or kilometres, the pace die is worth half as much.',
  ),
  toggle('exploration', 'Exploring', true, 'The party may spend a day searching where it is.'),
  toggle('cooking', 'Cooking', true, 'A trained cook may try a recipe after a good forage.'),
  toggle(
    'generousForaging',
    'Generous foraging',
    false,
    'Slow +4, normal +0, fast −4, in place of +0, −4, barred.',
  ),
  toggle('water', 'Track water apart from rations', false, 'Thirst is deadly by the second dry day.'),
] as const;

export const PACES = optionsOf({ slow: 'Slow', normal: 'Normal', fast: 'Fast' });

const ACTIVITIES = optionsOf({ travel: 'Travel', explore: 'Explore', stay: 'Stay' });
const LIGHTS = optionsOf({ day: 'Daylight', poor: 'Poor visibility', dark: 'Darkness' });

const onTheMove = (orders: Values): boolean => orders.activity !== 'stay';

const ACTIVITY = select('activity', 'Today', ACTIVITIES, 'travel');

const ORDERS = [
  ACTIVITY,
  only(onTheMove, select('pace', 'Pace', PACES, 'normal')),
  only(onTheMove, GOING_BY),
  rare(select('light', 'Light', LIGHTS, 'day')),
  FED_ORDER,
] as const;

const SEARCH_SKILLS = {
  survival: 'Survival',
  perception: 'Perception',
  stealth: 'Stealth',
  diplomacy: 'Diplomacy',
  perform: 'Perform',
  religion: 'Knowledge (religion)',
  cartography: 'Profession (cartographer)',
  linguistics: 'Linguistics',
};
const SAVE_NAMES = { fortitude: 'Fortitude', reflex: 'Reflex', will: 'Will' };

export const SAVES = optionsOf(SAVE_NAMES);
export const SKILL_NAMES = {
  ...SEARCH_SKILLS,
  cooking: 'Cooking',
  ...SAVE_NAMES,
  constitution: 'Constitution',
};
export type Skill = keyof typeof SKILL_NAMES;

function bonus<Id extends Skill>(id: Id, label = SKILL_NAMES[id]): ReturnType<typeof whole<Id, number>> {
  return whole(id, label, 0, -20, 99);
}

function trained<Id extends Skill>(id: Id): ReturnType<typeof whole<Id, null>> {
  return whole(id, SKILL_NAMES[id], null, -20, 99, 'Blank if untrained');
}

/** p46, p50 */
const STATS = [
  whole('level', 'Level', 1, 1, 30),
  whole('hitPoints', 'Hit points', null, 1, 999, 'The maximum. May be blank'),
  bonus('survival'),
  bonus('perception'),
  bonus('stealth'),
  bonus('diplomacy'),
  bonus('perform'),
  trained('religion'),
  trained('cartography'),
  trained('linguistics'),
  bonus('cooking'),
  bonus('fortitude'),
  bonus('reflex'),
  bonus('will'),
  bonus('constitution', 'Con modifier'),
  toggle('bard', 'Bard', false),
  toggle('divineCaster', 'Divine caster', false),
  toggle('trainedCook', 'Trained cook', false),
  toggle('navigationTools', 'Has navigation tools', false),
  toggle('seesInDark', 'Sees in the dark', false),
  ...FED_STATS,
] as const;

const HEX_DETAILS = [
  whole('navigationDc', 'Navigation DC', null, 0, 35, 'Blank: by terrain'),
  whole('resourceDc', 'Resource DC', null, 0, 35, 'Blank: by terrain'),
  whole('mapSuccesses', 'Successes to map it', 1, 1, 20),
  select('exploreSkill', 'Explored with', optionsOf(SEARCH_SKILLS), 'survival'),
  toggle('resourceHex', 'Resource hex (a bonus to forage)', false),
] as const;

export type Weather = 'normal' | 'difficult' | 'extreme';

const state = {
  // The offset is the party's from its hex's centre, in miles (p16), and `offsetIn` is that hex's key on its own map.
  // `offsetOver` is the size of that hex, and `carriedMiles` an offset saved with no direction.
  public: { offsetQ: 0, offsetR: 0, offsetIn: '', offsetOver: MILES_PER_HEX, carriedMiles: 0 },
  secret: { weather: 'normal' as Weather, stalker: '' },
};

export const DECLARED = {
  settings: SETTINGS,
  orders: ORDERS,
  stats: STATS,
  hexDetails: HEX_DETAILS,
  state,
  numbers: NUMBERS,
};

export type T = TypesOf<typeof DECLARED>;
export type Traveller = Character<T['stats']>;
export type Pace = T['orders']['pace'];

export function orderFields({ exploration }: T['settings']): readonly Field[] {
  const options = ACTIVITY.options.filter(({ value }) => exploration || value !== 'explore');
  return [{ ...ACTIVITY, options }, ...ORDERS.slice(1)];
}

export const CHECK_GROUPS = optionsOf({
  navigate: 'Navigating',
  watch: 'Keeping watch',
  explore: 'Exploring',
  forage: 'Foraging',
  inspire: 'Inspiring',
  scout: 'Scouting',
  bless: 'Blessing',
  map: 'Mapping',
  cook: 'Cooking',
  saves: 'Saving throws',
  endure: 'Constitution checks',
});

export type Group = (typeof CHECK_GROUPS)[number]['value'];

export function supplies({ water }: T['settings']): Option[] {
  return optionsOf({ rations: 'Rations', ...(water && { water: 'Gallons of water' }) });
}

export function tracks({ water }: T['settings']): Option[] {
  return optionsOf({
    nonlethal: 'Nonlethal damage',
    tempHp: 'Temporary HP',
    daysUnfed: 'Days without food',
    ...(water && { daysDry: 'Days without water' }),
  });
}
