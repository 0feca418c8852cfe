import { distanceName } from '../../hex/scale';
import type { Terrain } from '../../world/land';
import type { March } from './gists';
import { isolated, listOf, numberName } from './words';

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
const ARRIVALS = ['This was the place it had been making for.', 'Here was its goal.', 'It had arrived.'];
const MOST_LANDS = 3;

/** "along the coast" */
export function crossingOf({ terrain, ground }: NonNullable<March['end']>): string {
  return `${PREPOSITIONS[terrain]?.[1] ?? 'through'} the ${ground}`;
}

/** "on the coast", "in the forest" */
export function standingIn({ terrain, ground }: NonNullable<March['end']>): string {
  return `${terrain === 'coast' || PREPOSITIONS[terrain] === OPEN ? 'on' : 'in'} the ${ground}`;
}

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
function landsOf({ marches, from }: Leg): string {
  const last = marches.findLast(({ ways }) => ways.length > 0);
  if (!last) return '';
  if (!last.end) return 'still lost';
  const all = marches.flatMap(({ end }) => end ?? []);
  // Each land once, where the party was last in it.
  const ends = all.filter(({ ground }, index) => index === all.findLastIndex((end) => end.ground === ground));
  const phrases = ends.map((end, index) => {
    const { terrain, ground } = end;
    const isNew = index === ends.length - 1 && (index > 0 || (from !== undefined && from !== ground));
    return isNew ? `${PREPOSITIONS[terrain]?.[0] ?? 'into'} the ${ground}` : crossingOf(end);
  });
  return last.end.site ? `to ${last.end.site}` : listOf(phrases.slice(-MOST_LANDS));
}

/** "north along the road", if all of it kept to one kind of path. */
function courseOf(leg: Leg): string {
  const { marches } = leg;
  const [path, ...others] = new Set(marches.filter(({ miles }) => miles > 0).map(({ along }) => along));
  const way = wayOf(marches);
  if (!path || others.length > 0) return way;
  if (way.startsWith('by ')) return `along the ${path}`;
  // Not "along the road, along the coast".
  return `${way} ${landsOf(leg).startsWith('along') ? 'on' : 'along'} the ${path}`;
}

/** A sentence more, for a goal that has no name to say so by. */
function arrivalOf({ marches, arrived }: Leg, day: number): string {
  return arrived && !marches.at(-1)?.end?.site ? ` ${ARRIVALS[day % ARRIVALS.length]}` : '';
}

function leavingWords({ marches }: Leg): string | undefined {
  const left = marches[0]?.left;
  return left && `Leaving ${isolated(left)}`;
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

/** The words for one day's marches. */
export function legWords(leg: Leg, day: number): string {
  if (isStill(leg)) return stillWords(leg, day);
  const [length, way, lands] = [lengthOf(leg.marches), courseOf(leg), landsOf(leg)];
  if (!lands) return `The party made ${length}.`;
  const [leaving, arrival] = [leavingWords(leg), arrivalOf(leg, day)];
  if (leaving) return `${leaving}, the party went ${length} ${way}, ${lands}.${arrival}`;
  const ways = [
    `The way led ${way} for ${length}, ${lands}.`,
    `The party went ${length} ${way}, ${lands}.`,
    `Bearing ${way}, the party made ${length}, ${lands}.`,
    `Another ${length} took the party ${way}, ${lands}.`,
  ];
  const isPlain = leg.from === undefined || /^(by|along) /.test(way) || lands === 'still lost';
  return `${ways[isPlain ? 1 : day % ways.length]}${arrival}`;
}

/** The words for several days' marches together. */
export function stretchWords(leg: Leg, day: number, days: number): string {
  if (isStill(leg))
    return `For ${daysName(days)} the party made little headway${leg.from ? ` in the ${leg.from}` : ''}.`;
  const [length, way, lands] = [lengthOf(leg.marches), courseOf(leg), landsOf(leg)];
  const [where, leaving] = [lands && `, ${lands}`, leavingWords(leg)];
  if (leaving) return `${leaving}, the party went ${length} in ${daysName(days)}, ${way}${where}.`;
  const ways = [
    `For ${daysName(days)} the party kept on ${way}${where}: ${length} in all.`,
    `In ${daysName(days)} the party put ${length} behind it, going ${way}${where}.`,
    `The next ${daysName(days)} took the party ${length} ${way}${where}.`,
  ];
  return ways[day === 1 ? 1 : day % ways.length] as string;
}
