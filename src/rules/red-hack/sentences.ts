import { signed } from '../../dice/notation';
import { counted, type Modifier, namesOf, teller, type Trek, trekWords } from '../../engine';
import { type Direction, directionName, type Orientation } from '../../hex/hex';
import type { TurnOrders } from './fields';
import type { Weather } from './numbers';

interface Named {
  name: string;
}
type One = { who: Named };
type Some = { who: Named[] };

interface Sky {
  weather: Weather;
  kind?: Named;
}

const aside = ({ kind }: Sky): string => (kind?.name ? ` (${kind.name.toLowerCase()})` : '');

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

export const tell = teller({
  dawn: {
    topic: 'weather',
    text: (sky: Sky) =>
      `The day opens ${sky.weather === 'storm' ? 'in a storm' : sky.weather}${aside(sky)}; the leader’s d20 may change that.`,
  },
  sameWeather: {
    topic: 'weather',
    text: (sky: Sky) =>
      `The weather is still ${sky.weather === 'storm' ? 'stormy' : sky.weather}${aside(sky)}.`,
  },
  weather: {
    topic: 'weather',
    text: (sky: Sky & { before: Weather; speed: number }) =>
      `${TURNS[sky.weather][sky.before]}${aside(sky)}${sky.speed ? `: ${signed(sky.speed)} speed` : ''}.`,
  },
  standIn: { topic: 'travel', text: ({ who }: One) => `Nobody was named, so ${who.name} leads.` },
  newOrders: {
    topic: 'travel',
    text: ({ activity }: Pick<TurnOrders, 'activity'>) => `New orders: the party ${MODES[activity]}.`,
  },
  stayed: { topic: 'travel', text: () => 'The party stayed where it was.' },
  // The table's figure and the road are the true hex's.
  speed: {
    topic: 'travel',
    secret: true,
    text: ({ speed, lines }: { speed: number; lines: Modifier[] }) =>
      `Speed ${speed} = ${lines.map(({ label, amount }, index) => `${label} ${index ? signed(amount) : amount}`).join(', ')}.`,
  },
  wentNoFarther: {
    topic: 'travel',
    text: ({ who }: One) => `${who.name} called a halt, with speed to spare.`,
  },
  veered: {
    topic: 'travel',
    secret: true,
    text: (veer: Orientation & { taken: Direction }) => `The party veers ${directionName(veer.taken, veer)}.`,
  },
  travelled: {
    topic: 'travel',
    text: ({ miles, trek }: { miles: number; trek: Trek }) => `Travelled ${miles} miles${trekWords(trek)}.`,
  },
  noHeadway: {
    topic: 'travel',
    text: ({ grid }: { grid: number }) =>
      `The party did not get out of this ${grid === 1 ? 'hex' : 'sub-hex'}.`,
  },
  safeNight: {
    topic: 'scene',
    secret: true,
    text: () => 'The night’s encounter does not come: the camp is safe.',
  },
  foraged: {
    topic: 'food',
    text: ({ who, passed }: One & { passed: boolean }) =>
      `${who.name} ${passed ? 'foraged enough for everyone' : 'found too little to eat'}.`,
  },
  preserved: { topic: 'food', text: () => 'The foraging was so good that nothing spoiled.' },
  spoiled: { topic: 'food', text: ({ lost }: { lost: number }) => `${counted(lost, 'ration')} spoiled.` },
  unharmed: { topic: 'health', text: ({ title }: { title: string }) => `${title}: nobody comes to harm.` },
  fall: {
    topic: 'health',
    matters: true,
    text: ({ who, kind, feet }: Some & { kind: Fall; feet: number }) =>
      `${namesOf(who)}: ${FALLS[kind](feet)}.`,
  },
  harmed: {
    topic: 'health',
    matters: true,
    text: ({ who, harm }: Some & { harm: Harm }) => `${HARMS[harm]}: ${namesOf(who)}.`,
  },
  pulledFree: { topic: 'health', text: ({ who }: Some) => `Pulled free: ${namesOf(who)}.` },
  heldFast: { topic: 'travel', text: () => 'Held by the mire, the party went no farther that day.' },
  feverSpread: {
    topic: 'health',
    matters: true,
    text: ({ who }: Some) => `The fever spreads to ${namesOf(who)}.`,
  },
  feverWorse: {
    topic: 'health',
    matters: true,
    text: ({ who, con }: One & { con: number }) => `Fever takes ${who.name} down to CON ${con}.`,
  },
  feverBroke: { topic: 'health', text: ({ who }: One) => `${who.name}’s fever breaks.` },
  recovered: { topic: 'health', text: ({ who }: One) => `${who.name} has recovered.` },
  burdened: {
    topic: 'health',
    matters: true,
    text: ({ who, cause, laden }: Some & { cause: Strain; laden: Named[] }) =>
      `A Burden from ${STRAINS[cause]} for ${namesOf(who)}.${laden.length > 0 ? ` Enough to encumber ${namesOf(laden)}.` : ''}`,
  },
  rested: {
    topic: 'health',
    text: ({ who }: One) => `A day’s rest lifts ${who.name}’s Privations and Exhaustion.`,
  },
});
