import { type Field, type Option, optionsOf, toggle } from '../../engine/fields';
import { FED_ORDER, FED_STATS } from '../../engine/larder';
import { type Conveyance, GOING_BY } from '../../engine/passage';
import type { Values } from '../../world/land';

export type Pace = 'slow' | 'normal' | 'fast';

/** Slowest first. */
export const PACES = optionsOf({ slow: 'Slow', normal: 'Normal', fast: 'Fast' });

export type DayOrders = {
  activity: 'travel' | 'explore' | 'stay';
  pace: Pace;
  travel: Conveyance;
  light: 'day' | 'poor' | 'dark';
  fed: boolean;
};

export const SETTINGS: readonly Field[] = [
  toggle('weather', 'Roll the weather', true, 'A d20 each morning: 17–19 is difficult, 20 extreme.'),
  {
    id: 'encounterDice',
    label: 'Encounter dice',
    type: 'select',
    initial: 3,
    hint: 'Six dice bring twice as many encounters.',
    options: [
      { value: 3, label: 'Three' },
      { value: 6, label: 'Six' },
    ],
  },
  {
    id: 'distance',
    label: 'Count distance in',
    type: 'select',
    initial: 'hexes',
    hint: 'In miles the pace die is worth 6 miles, not a whole hex, and part-hexes carry over.',
    options: optionsOf({ hexes: 'Hexes', miles: 'Miles' }),
  },
  toggle('exploration', 'Exploring', true, 'The party may spend a day searching a hex.'),
  toggle('cooking', 'Cooking', true, 'A trained cook may try a recipe after a good forage.'),
  toggle(
    'generousForaging',
    'Generous foraging',
    false,
    'Slow +4, normal +0, fast −4, in place of +0, −4, barred.',
  ),
  toggle('water', 'Track water apart from rations', false, 'Thirst is deadly by the second dry day.'),
];

export function orderFields(settings: Values): Field[] {
  const onTheMove = (orders: Values): boolean => orders.activity !== 'stay';
  return [
    {
      id: 'activity',
      label: 'Today',
      type: 'select',
      initial: 'travel',
      options: optionsOf({
        travel: 'Travel',
        ...(settings.exploration ? { explore: 'Explore' } : {}),
        stay: 'Stay',
      }),
    },
    {
      id: 'pace',
      label: 'Pace',
      type: 'select',
      initial: 'normal',
      when: onTheMove,
      options: PACES,
    },
    { ...GOING_BY, when: onTheMove },
    {
      id: 'light',
      label: 'Light',
      type: 'select',
      initial: 'day',
      rare: true,
      options: optionsOf({ day: 'Daylight', poor: 'Poor visibility', dark: 'Darkness' }),
    },
    FED_ORDER,
  ];
}

export function refuseOrders(orders: Values): string | null {
  return orders.activity === 'explore' && orders.pace === 'fast'
    ? 'A party cannot explore at a fast pace. Choose slow or normal.'
    : null;
}

export const SKILL_NAMES = {
  survival: 'Survival',
  perception: 'Perception',
  stealth: 'Stealth',
  diplomacy: 'Diplomacy',
  perform: 'Perform',
  religion: 'Knowledge (religion)',
  cartography: 'Profession (cartographer)',
  linguistics: 'Linguistics',
  cooking: 'Cooking',
  fortitude: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
  constitution: 'Constitution',
} as const;

export type Skill = keyof typeof SKILL_NAMES;

const NEEDS_RANKS: readonly string[] = ['religion', 'cartography', 'linguistics'];

export const STATS: readonly Field[] = [
  { id: 'level', label: 'Level', type: 'number', initial: 1, min: 1, max: 30 },
  ...Object.entries(SKILL_NAMES).map(([id, name]): Field => {
    const bonus = {
      id,
      label: id === 'constitution' ? 'Con modifier' : name,
      type: 'number',
      min: -20,
      max: 99,
    } as const;
    return NEEDS_RANKS.includes(id)
      ? { ...bonus, initial: null, hint: 'Blank if untrained' }
      : { ...bonus, initial: 0 };
  }),
  toggle('bard', 'Bard', false),
  toggle('divineCaster', 'Divine caster', false),
  toggle('trainedCook', 'Trained cook', false),
  toggle('navigationTools', 'Has navigation tools', false),
  toggle('seesInDark', 'Sees in the dark', false),
  ...FED_STATS,
];

export const HEX_DETAILS: readonly Field[] = [
  {
    id: 'navigationDc',
    label: 'Navigation DC',
    hint: 'Blank: by terrain',
    type: 'number',
    initial: null,
    min: 0,
    max: 35,
  },
  {
    id: 'resourceDc',
    label: 'Resource DC',
    hint: 'Blank: by terrain',
    type: 'number',
    initial: null,
    min: 0,
    max: 35,
  },
  { id: 'mapSuccesses', label: 'Successes to map it', type: 'number', initial: 1, min: 1, max: 20 },
  {
    id: 'exploreSkill',
    label: 'Explored with',
    type: 'select',
    initial: 'survival',
    options: optionsOf(SKILL_NAMES).slice(0, 8),
  },
  toggle('resourceHex', 'Resource hex (+4 to forage)', false),
];

export const CHECK_GROUPS: readonly Option[] = optionsOf({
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

export const SAVES: readonly Option[] = optionsOf({ fortitude: 'Fortitude', reflex: 'Reflex', will: 'Will' });

export function supplies(settings: Values): Option[] {
  return optionsOf({ rations: 'Rations', ...(settings.water ? { water: 'Gallons of water' } : {}) });
}

export function tracks(settings: Values): Option[] {
  return optionsOf({
    nonlethal: 'Nonlethal damage',
    tempHp: 'Temporary HP',
    daysUnfed: 'Days without food',
    ...(settings.water ? { daysDry: 'Days without water' } : {}),
  });
}
