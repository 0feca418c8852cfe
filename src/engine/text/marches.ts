import { distanceName } from '../../hex/scale';
import type { Terrain } from '../../world/land';
import type { March } from './gists';
import { listOf } from './words';

// Marches in prose. The verbs suit walkers, riders and boats alike. The day's number picks among the ways to say a thing,
// so that neighbouring days differ and every device has the same words.

const OPEN = ['out onto', 'across'] as const;
const HIGH = ['up into', 'through'] as const;
/** How a land is entered, and how it is crossed. */
const PREPOSITIONS: Partial<Record<Terrain, readonly [string, string]>> = {
  plains: OPEN,
  barrens: OPEN,
  tundra: OPEN,
  lake: OPEN,
  ocean: OPEN,
  desert: ['out into', 'across'],
  hills: ['into', 'over'],
  mountains: HIGH,
  coast: ['to', 'along'],
};
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const ARRIVALS = ['to the place it was making for', 'and so to its goal', 'as far as it had meant to go'];
const MOST_LANDS = 3;

export const numberName = (count: number): string => NUMBERS[count] ?? String(count);

export const daysName = (days: number): string => (days === 1 ? 'a day' : `${numberName(days)} days`);

export function lengthOf(marches: readonly March[]): string {
  return distanceName(
    marches.reduce((total, { miles }) => total + miles, 0),
    marches.at(-1) ?? {},
  );
}

function withoutRepeats<T>(all: readonly T[], keyOf: (each: T) => string): T[] {
  return all.filter((each, index) => index === 0 || keyOf(each) !== keyOf(all[index - 1] as T));
}

/** "north", "north and then north-east", "mostly north" */
function wayOf(marches: readonly March[]): string {
  const turns = withoutRepeats(
    marches.flatMap(({ ways }) => ways),
    (way) => way,
  );
  if (turns.length === 0) return 'onward';
  if (turns.length <= 2) return turns.join(' and then ');
  const shares = new Map<string, number>();
  for (const { miles, ways } of marches)
    for (const way of ways) shares.set(way, (shares.get(way) ?? 0) + miles / ways.length);
  const ranked = [...shares].toSorted(([, a], [, b]) => b - a);
  const [most = 0, ...rest] = ranked.map(([, miles]) => miles);
  const ways = [...shares.keys()];
  if (most > rest.reduce((total, miles) => total + miles, 0)) return `mostly ${ranked[0]?.[0]}`;
  return ways.length === 2 ? ways.join(' and ') : 'by a winding way';
}

export interface Leg {
  marches: readonly March[];
  /** The name of the ground on which it began, if that is known. */
  from?: string;
  arrived?: boolean;
}

/** "through the hills and up into the mountains", "to Alderby" */
function landsOf({ marches, from, arrived }: Leg, day: number): string {
  const last = marches.findLast(({ ways }) => ways.length > 0);
  if (!last) return '';
  if (!last.end) return 'still lost';
  const ends = withoutRepeats(
    marches.flatMap(({ end }) => end ?? []),
    ({ ground }) => ground,
  );
  const phrases = ends.map(({ terrain, ground }, index) => {
    const [into, through] = PREPOSITIONS[terrain] ?? ['into', 'through'];
    const isNew = index === ends.length - 1 && (index > 0 || (from !== undefined && from !== ground));
    return `${isNew ? into : through} the ${ground}`;
  });
  const lands = listOf([...new Set(phrases)].slice(-MOST_LANDS));
  if (last.end.site) return `to ${last.end.site}`;
  return arrived ? `${lands}, ${ARRIVALS[day % ARRIVALS.length]}` : lands;
}

const isStill = ({ marches }: Leg): boolean => marches.every(({ miles }) => miles === 0);

function stillWords({ from }: Leg, day: number): string {
  const land = from ? `the ${from}` : 'the same country';
  const ways = [
    `The going was slow, and the party did not get clear of ${land}.`,
    `The party made little headway in ${land}.`,
    `There was nothing new to put on the map, only more of ${land}.`,
    `For all its effort, the party was still in ${land}.`,
  ];
  return ways[day % ways.length] as string;
}

/** One day's. */
export function legWords(leg: Leg, day: number): string {
  if (isStill(leg)) return stillWords(leg, day);
  const [length, way, lands] = [lengthOf(leg.marches), wayOf(leg.marches), landsOf(leg, day)];
  if (!lands) return `The party made ${length}.`;
  const ways = [
    `The way led ${way} for ${length}, ${lands}.`,
    `The party went ${length} ${way}, ${lands}.`,
    `Bearing ${way}, the party made ${length}, ${lands}.`,
    `Another ${length} took the party ${way}, ${lands}.`,
  ];
  const isPlain = leg.from === undefined || way.startsWith('by ') || lands === 'still lost';
  return ways[isPlain ? 1 : day % ways.length] as string;
}

/** Several days' together. */
export function stretchWords(leg: Leg, day: number, days: number): string {
  if (isStill(leg))
    return `For ${daysName(days)} the party made little headway${leg.from ? ` in the ${leg.from}` : ''}.`;
  const [length, way, lands] = [lengthOf(leg.marches), wayOf(leg.marches), landsOf(leg, day)];
  const where = lands && `, ${lands}`;
  const ways = [
    `For ${daysName(days)} the party kept on ${way}${where}: ${length} in all.`,
    `In ${daysName(days)} the party put ${length} behind it, going ${way}${where}.`,
    `The next ${daysName(days)} took the party ${length} ${way}${where}.`,
  ];
  return ways[day === 1 ? 1 : day % ways.length] as string;
}
