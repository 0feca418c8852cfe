import { signed } from '../../dice/notation';
import {
  bookkeeping,
  counted,
  type Gist,
  halt,
  marchGist,
  type Modifier,
  type Named,
  type NamedWeather,
  namesOf,
  pressing,
  provided,
  roughly,
  routine,
  secret,
  shared,
  teller,
  told,
  type Trek,
  trekWords,
  weatherGist,
  type Wordings,
} from '../../engine';
import { type Direction, directionName, type Orientation } from '../../hex/hex';
import type { TurnOrders } from './fields';
import type { Weather } from './numbers';

type One = { who: Named };
type Some = { who: Named[] };

interface Sky {
  weather: Weather;
  kind?: Named;
  /** The almanac's words. It has none for a kind of the GM's own. */
  named?: NamedWeather;
}

const aside = ({ kind }: Sky): string => (kind?.name ? ` (${kind.name.toLowerCase()})` : '');
const withCategory = ({ named, weather }: Sky): string => `${named?.words} (${weather})`;
const outlook = ({ named }: Sky): Gist => ({ as: 'bookkeeping', ...(named && { air: named.air }) });

/** By today's weather, then yesterday's. */
const TURNS: Record<Weather, Record<Weather, string>> = {
  clement: {
    clement: 'The weather stays clement',
    inclement: 'The weather turns clement',
    storm: 'The storm gives way to clement weather',
  },
  inclement: {
    clement: 'The weather turns inclement',
    inclement: 'The weather stays inclement',
    storm: 'The storm eases to inclement weather',
  },
  storm: { clement: 'A storm breaks', inclement: 'A storm breaks', storm: 'The storm rages on' },
};

const FALLS = {
  sinkhole: (feet: number) => `a fall of ${feet} ft into a sinkhole`,
  crevasse: (feet: number) => `a fall of ${feet} ft into a crevasse`,
  tree: (feet: number) => `struck as hard as by a fall of ${feet} ft`,
};
export type Fall = keyof typeof FALLS;

const HARMS = {
  frostbite: 'Frostbite',
  heatstroke: 'Heatstroke',
  poisoned: 'Poisoned, and on the downed table',
  fever: 'Sick with swamp fever',
  mired: 'Stuck in the mire',
};
export type Harm = keyof typeof HARMS;

const STRAINS = { march: 'the forced march', hunger: 'hunger', sleep: 'lost sleep' };
export type Strain = keyof typeof STRAINS;

const MODES = { travel: 'travels on', explore: 'explores from here', stay: 'stops for the rest of the day' };

const WORDINGS = {
  ...routine('weather', {
    dawn: (sky: Sky) =>
      `${sky.named ? `Dawn brings ${withCategory(sky)}` : `The day opens ${sky.weather === 'storm' ? 'in a storm' : sky.weather}${aside(sky)}`}; the leader’s d20 may change that.`,
    sameWeather: (sky: Sky) =>
      sky.named
        ? `No change in the weather: ${withCategory(sky)}.`
        : `The weather is still ${sky.weather === 'storm' ? 'stormy' : sky.weather}${aside(sky)}.`,
    weather: (sky: Sky & { before: Weather; speed: number }) =>
      `${sky.named ? withCategory(sky) : TURNS[sky.weather][sky.before] + aside(sky)}${sky.speed ? `: ${signed(sky.speed)} speed` : ''}.`,
  }),

  ...routine('travel', {
    standIn: ({ who }: One) => `Nobody was named, so ${who.name} leads.`,
    newOrders: ({ activity }: Pick<TurnOrders, 'activity'>) => `New orders: the party ${MODES[activity]}.`,
    stayed: () => 'The party stayed where it was.',
    wentNoFarther: ({ who }: One) => `${who.name} called a halt, with speed to spare.`,
    travelled: ({ miles, trek }: { miles: number; trek: Trek }) => `${trekWords(miles, trek)}.`,
    noHeadway: ({ grid }: { grid: number }) =>
      `The party did not get out of this ${grid === 1 ? 'hex' : 'sub-hex'}.`,
    precipice: ({ around, feet }: { around: boolean; feet: number }) =>
      `The party ${around ? 'went around' : 'climbed'} a precipice of ${feet} ft.`,
    heldFast: () => 'Held by the mire, the party went no farther that day.',
  }),
  ...secret('travel', {
    // The table's figure and the road are the true hex's.
    speed: ({ speed, lines }: { speed: number; lines: Modifier[] }) =>
      lines.length === 1 && lines[0]?.amount === speed
        ? `Speed ${speed}.`
        : `Speed ${speed} = ${lines.map(({ label, amount }, index) => `${label} ${index ? signed(amount) : amount}`).join(', ')}.`,
    veered: (veer: Orientation & { taken: Direction }) =>
      `The party veers ${directionName(veer.taken, veer)}.`,
  }),

  ...secret('scene', { safeNight: () => 'The night’s encounter does not come: the camp is safe.' }),

  ...routine('food', {
    foraged: ({ who, passed }: One & { passed: boolean }) =>
      `${who.name} ${passed ? 'foraged enough for everyone' : 'found too little to eat'}.`,
    preserved: () => 'The foraging was so good that nothing spoiled.',
    spoiled: ({ lost }: { lost: number }) => `${counted(lost, 'ration')} spoiled.`,
  }),

  ...routine('health', {
    unharmed: (title: string) => `${title}: nobody comes to harm.`,
    pulledFree: ({ who }: Some) => `Pulled free: ${namesOf(who)}.`,
    feverBroke: ({ who }: One) => `${who.name}’s fever breaks.`,
    recovered: ({ who }: One) => `${who.name} has recovered.`,
    rested: ({ who }: One) => `A day’s rest lifts ${who.name}’s Privations and Exhaustion.`,
  }),
  ...pressing('health', {
    fall: ({ who, kind, feet }: Some & { kind: Fall; feet: number }) =>
      `${namesOf(who)}: ${FALLS[kind](feet)}.`,
    harmed: ({ who, harm }: Some & { harm: Harm }) => `${HARMS[harm]}: ${namesOf(who)}.`,
    feverSpread: ({ who }: Some) => `The fever spreads to ${namesOf(who)}.`,
    feverWorse: ({ who, con }: One & { con: number }) => `Fever takes ${who.name} down to CON ${con}.`,
    burdened: ({ who, cause, laden }: Some & { cause: Strain; laden: Named[] }) =>
      `A Burden from ${STRAINS[cause]} for ${namesOf(who)}.${laden.length > 0 ? ` Enough to encumber ${namesOf(laden)}.` : ''}`,
  }),
} satisfies Wordings;

export const tell = teller(WORDINGS, {
  dawn: outlook,
  sameWeather: outlook,
  weather: (sky) =>
    weatherGist(sky.named, TURNS[sky.weather][sky.before] + aside(sky), sky.weather === 'storm'),
  standIn: bookkeeping,
  newOrders: bookkeeping,
  stayed: () => halt('The party stayed where it was.'),
  wentNoFarther: bookkeeping,
  travelled: ({ miles, trek }) => marchGist(miles, trek),
  noHeadway: () => ({ as: 'march', miles: 0, ways: [] }),
  spoiled: ({ lost }) => told(`The party had to throw away ${counted(lost, 'ration')}.`),
  speed: bookkeeping,
  safeNight: bookkeeping,
  foraged: ({ who, passed }) => provided(who, passed),
  preserved: bookkeeping,
  feverBroke: ({ who }) => shared(who, 'The fever left ', ' at last.'),
  recovered: ({ who }) => shared(who, '', ' made a full recovery.'),
  rested: ({ who }) => roughly(shared(who, 'A day’s rest put ', ' right again.')),
  feverWorse: ({ who, con }) =>
    con > 0 ? roughly(shared(who, 'The fever wore ', ' down further.')) : bookkeeping(),
  burdened: ({ who, cause }) => told(`${namesOf(who)} felt the weight of ${STRAINS[cause]}.`),
});
