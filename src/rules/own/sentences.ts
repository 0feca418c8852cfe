import type { Gist, Named, NamedWeather, Topic, Trek, Wordings } from '../../engine';
import {
  bookkeeping,
  halt,
  marchGist,
  namesOf,
  pressing,
  provided,
  routine,
  secret,
  shared,
  teller,
  told,
  trekWords,
  weatherGist,
} from '../../engine';
import { type Direction, directionName, type Orientation } from '../../hex/hex';
import { shownAs, valueName } from './counters';
import type { Counter } from './file';

/** Counts can be fractions. */
export function figureName(value: number): string {
  return String(Math.round(value * 100) / 100).replace('-', '−');
}

export interface Counted {
  counter: Counter;
  from: number;
  to: number;
  /** Whose counter it is, or who brought the change about. */
  who: Named[];
  /** The step's name, if the players may know it. */
  cause?: string;
  /** A meal draws on it. */
  isEaten?: boolean;
}

const levelWords = ({ counter, to }: Counted): string => valueName(counter, to) ?? figureName(to);
const causeWords = ({ cause }: Counted): string => (cause ? ` (${cause})` : '');

/** The sentence for a traveller's counter, before and after their names. */
function aroundNames(counted: Counted): [before: string, after: string] {
  const { counter, from, to } = counted;
  return [
    `${counter.name} ${to > from ? 'rose' : 'fell'} to ${levelWords(counted)} for `,
    `${causeWords(counted)}.`,
  ];
}

function countedWords(counted: Counted): string {
  const { counter, from, to, who, cause, isEaten } = counted;
  const { name, owner, min } = counter;
  const [now, because] = [levelWords(counted), causeWords(counted)];
  const by = figureName(Math.abs(to - from));
  if (isEaten && !counter.names) {
    const [whom, what] = [namesOf(who) || 'The party', `${by} ${name.toLowerCase()}`];
    return to > from
      ? `${whom} gathered ${what}; ${now} in all.`
      : `${whom} lost ${what}${because}; ${now} left.`;
  }
  if (owner !== 'traveller') {
    // "Torches went down by 1 (Torches used)" would say it twice.
    const why = cause?.includes(name) ? '' : because;
    if (counter.names) return `${name}${owner === 'hex' ? ' here' : ''}: now ${now}${why}.`;
    if (owner === 'hex' && min === 0 && counter.max === 1)
      return `This hex is ${to > min ? 'now' : 'no longer'} marked “${name}”${why}.`;
    const step = from === 0 ? '' : ` by ${by},`;
    return `${name}${owner === 'hex' ? ' in this hex' : ''} went ${to > from ? 'up' : 'down'}${step} to ${now}${why}.`;
  }
  if (shownAs(counter) === 'condition' && (from <= min || to <= min))
    return `${namesOf(who)} ${who.length > 1 ? 'are' : 'is'} ${to > min ? 'now' : 'no longer'} ${name.toLowerCase()}${because}.`;
  return aroundNames(counted).join(namesOf(who));
}

function isWorse({ counter, from, to }: Counted): boolean {
  return to > from && to >= Math.min(counter.wornAt ?? Infinity, counter.fatalAt ?? Infinity);
}

function countedAs(topic: Topic): {
  topic: Topic;
  text: (facts: Counted) => string;
  secret: (facts: Counted) => boolean;
  matters: (facts: Counted) => boolean;
} {
  return { topic, text: countedWords, secret: ({ counter }) => !!counter.secret, matters: isWorse };
}

interface Meal {
  supply: Counter;
  taken: number;
  left: number;
  isShort: boolean;
}

/** A loss of food is an event. Finding some, and the counting of other supplies, is not. */
function supplyGist({ from, to, who: [finder], isEaten }: Counted): Gist | undefined {
  if (isEaten && to < from) return undefined;
  return isEaten && finder ? provided(finder, true) : bookkeeping();
}

/** What befalls several alike is told once. Such ups and downs are no part of a recap. */
function healthGist(counted: Counted): Gist | undefined {
  const [who, ...others] = counted.who;
  if (!who || others.length > 0 || shownAs(counted.counter) === 'condition') return undefined;
  return shared(who, ...aroundNames(counted));
}

const WORDINGS = {
  supplyChanged: countedAs('food'),
  healthChanged: countedAs('health'),
  countChanged: countedAs('travel'),
  used: {
    topic: 'food',
    secret: ({ supply }: Meal) => !!supply.secret,
    matters: ({ isShort }: Meal) => isShort,
    text: ({ supply, taken, left }: Meal) =>
      `Used ${figureName(taken)} ${supply.name.toLowerCase()}; ${figureName(left)} left.`,
  },
  wentWithout: {
    topic: 'food',
    matters: true,
    secret: ({ supply }: { supply: Counter }) => !!supply.secret,
    text: ({ who, supply }: { who: Named[]; supply: Counter }) =>
      `${namesOf(who)} went without ${supply.name.toLowerCase()}.`,
  },
  ...routine('weather', {
    weather: ({ named, ruled }: { named?: NamedWeather; ruled?: string }) =>
      named && ruled
        ? `${named.words} (${ruled.toLowerCase()}).`
        : `${named?.words ?? `Weather: ${ruled?.toLowerCase()}`}.`,
  }),
  ...routine('travel', {
    travelled: ({ miles, trek }: { miles: number; trek: Trek }) => `${trekWords(miles, trek)}.`,
    stayed: () => 'The party stayed where it was.',
    searched: () => 'The party searched the hex, and found nothing.',
    told: (text: string) => text,
  }),
  ...pressing('travel', { noHeadway: () => 'The party made no headway.' }),
  ...routine('found', { lookedAround: () => 'The party learnt the lie of the land around it.' }),
  ...secret('travel', {
    veered: (way: Orientation & { taken: Direction }) => `The party veered ${directionName(way.taken, way)}.`,
    unheld: ({ step, role, band }: Record<'step' | 'role' | 'band', string>) =>
      `${step}: nobody is ${role}, so it counts as “${band}”.`,
  }),
  toldGm: { topic: 'scene', secret: true, matters: true, text: (text: string) => text },
  noSuchTable: {
    topic: 'scene',
    secret: true,
    text: (step: string) =>
      `“${step}” draws on a table that this campaign lacks, or that has nothing left. The hex’s own table was used.`,
  },
  tooMuchWork: {
    topic: 'scene',
    secret: true,
    matters: true,
    text: () => 'The rules call for more steps than one turn can hold. The rest were left out.',
  },
} satisfies Wordings;

export const tell = teller(WORDINGS, {
  supplyChanged: supplyGist,
  healthChanged: healthGist,
  countChanged: (counted) => (isWorse(counted) ? undefined : bookkeeping()),
  used: ({ supply, left }) =>
    left > 0 ? bookkeeping() : told(`The party used the last of its ${supply.name.toLowerCase()}.`),
  weather: ({ named, ruled }) => weatherGist(named, `The weather was ${ruled?.toLowerCase()}`),
  travelled: ({ miles, trek }) => marchGist(miles, trek),
  stayed: () => halt('The party stayed where it was.'),
  searched: () => halt('The party searched, and found nothing.'),
  noHeadway: () => ({ as: 'march', miles: 0, ways: [] }),
  lookedAround: bookkeeping,
  unheld: bookkeeping,
});
