import {
  bearing,
  type Direction,
  directionName,
  type Hex,
  type Legend,
  type Orientation,
} from '../../hex/hex';
import { groundName, type Terrain } from '../../world/land';
import { distanceName } from '../../hex/scale';
import { bookkeeping, type March, shared, told } from './gists';
import { teller, type Wordings } from './happenings';
import { crossingOf, standingIn } from './marches';
import type { Named } from './topics';
import { counted, namesOf } from './words';

// What the engine itself has to tell. Each rule set has a table like it.

/** How far the party is from where it believes it is. */
interface Astray {
  map: Legend;
  believed: Hex;
  position: Hex;
}

/** A stretch of travel, as the party believes it went. */
export interface Trek extends Legend {
  ways: Direction[];
  /** The town that it left, and the kind of path that it kept to. */
  left?: string;
  along?: string;
  /** `site` only if the party has come to it. `entered` if it began on other ground. Null if it knows that it is lost. */
  end: { site?: string; terrain: Terrain; ownName?: string; entered: boolean } | null;
}

/** "Travelled 24 miles north, then north-east, to Alderby" */
export function trekWords(miles: number, trek: Trek): string {
  const { ways, end } = trek;
  const travelled = `Travelled ${distanceName(miles, trek)}`;
  if (ways.length === 0) return travelled;
  const names = ways
    .map((way) => directionName(way, trek))
    .filter((name, index, all) => name !== all[index - 1]);
  const land =
    end && (end.entered ? `to the ${groundName(end)}` : crossingOf({ ...end, ground: groundName(end) }));
  return `${travelled} ${names.join(', then ')}, ${end?.site ? `to ${end.site}` : (land ?? 'still lost')}`;
}

export function marchGist(miles: number, trek: Trek): March {
  const { end, unit, left, along } = trek;
  return {
    as: 'march',
    miles,
    ways: trek.ways.map((way) => directionName(way, trek)),
    ...(unit && { unit }),
    ...(left && { left }),
    ...(along && { along }),
    ...(end && {
      end: { terrain: end.terrain, ground: groundName(end), ...(end.site && { site: end.site }) },
    }),
  };
}

const offBy = (astray: Astray): string => bearing(astray.believed, astray.position, astray.map);

interface Meal {
  eaten: number;
  left: number;
  mouths: number;
}

const LOW_FOOD_DAYS = 2;

const WORDINGS = {
  explored: {
    topic: 'found',
    matters: true,
    name: ({ found }: { found: Named[] }) => namesOf(found),
    text: ({ found, called }: { found: Named[]; called: string }) =>
      `The ${called} is explored: ${found.length > 0 ? `the party found ${namesOf(found)}` : 'nothing more is hidden here'}.`,
  },
  sighted: {
    topic: 'found',
    matters: true,
    text: ({ name, from, hex, map }: { name: string; from: Hex; hex: Hex; map: Legend }) =>
      `${name} came into sight, ${bearing(from, hex, map)}.`,
  },
  revealed: {
    topic: 'found',
    name: ({ name }: Named) => name,
    text: ({ name }: Named) => `${name} is now on the party’s map.`,
  },
  bought: {
    topic: 'food',
    text: ({ bought, label }: { bought: number; label: string }) =>
      `Bought ${bought} ${label.toLowerCase()}.`,
  },
  ate: {
    topic: 'food',
    matters: ({ left, mouths }: Meal) => left < mouths,
    text: ({ eaten, left }: Meal) => `Ate ${counted(eaten, 'ration')}; ${left} left.`,
  },
  gathered: {
    topic: 'food',
    text: ({ rations }: { rations: number }) => `Gathered ${counted(rations, 'ration')} by the way.`,
  },
  fled: {
    topic: 'travel',
    text: (flight: Orientation & { direction: Direction }) =>
      `The party fled ${directionName(flight.direction, flight)}.`,
  },
  dismissed: { topic: 'scene', secret: true, text: ({ title }: { title: string }) => `Dismissed: ${title}.` },
  passed: {
    topic: 'travel',
    text: ({ days, where, eaten, left }: Omit<Meal, 'mouths'> & { days: number; where?: string }) =>
      `${days === 1 ? 'A day' : `${days} days`} passed ${where ? `at ${where}` : 'in camp'}${eaten > 0 ? `, on ${counted(eaten, 'ration')}; ${left} left` : ''}.`,
  },
  campedEarly: { topic: 'travel', text: () => 'The party made camp early.' },
  warnedLost: { topic: 'travel', text: () => 'The land does not match the map. You are lost.' },
  blocked: { topic: 'travel', matters: true, text: () => 'The way ahead is blocked.' },
  arrived: {
    topic: 'travel',
    matters: true,
    text: ({ knownLost }: { knownLost: boolean }) =>
      knownLost
        ? 'By the party’s reckoning, its destination should be here.'
        : 'The party has reached its destination.',
  },
  astray: {
    topic: 'travel',
    secret: true,
    text: (facts: Astray & { terrain: Terrain; ownName?: string; name?: string }) =>
      `They are really ${offBy(facts)} of where they think, ${standingIn({ terrain: facts.terrain, ground: groundName(facts) })}${facts.name ? ` (${facts.name})` : ''}.`,
  },
  wayFound: {
    topic: 'travel',
    text: (astray: Astray) => `The party had gone astray: it was ${offBy(astray)} of where it thought.`,
  },
  woreOff: {
    topic: 'health',
    text: ({ who, condition, still }: { who: Named; condition: Named; boon?: boolean; still?: Named }) =>
      `By dawn ${who.name} is no longer ${condition.name.toLowerCase()}${still ? `, but still ${still.name.toLowerCase()}` : ''}.`,
  },
  fell: {
    topic: 'health',
    matters: true,
    text: ({ who, state }: { who: Named; state: 'down' | 'dead' }) =>
      state === 'dead' ? `${who.name} has died.` : `${who.name} is down, and must be carried.`,
  },
  carried: {
    topic: 'travel',
    text: ({ down }: { down: Named[] }) => `Carrying ${namesOf(down)}, the party went at half its pace.`,
  },
} satisfies Wordings;

export const tell = teller(WORDINGS, {
  // Told on the day that the food runs low, and on the day that it runs out.
  ate({ eaten, left, mouths }) {
    if (left === 0) return told('The last of the rations were eaten.');
    const low = LOW_FOOD_DAYS * mouths;
    return left < low && left + eaten >= low
      ? told(`Food was running low, with ${counted(left, 'ration')} left.`)
      : bookkeeping();
  },
  bought: ({ bought, label }) => told(`The party bought ${bought} ${label.toLowerCase()}.`),
  gathered: ({ rations }) => ({
    as: 'told',
    words: `The packs were heavier by ${counted(rations, 'ration')}.`,
    figure: rations,
  }),
  blocked: () => told('The way ahead was blocked.'),
  dismissed: bookkeeping,
  // That they must be carried is told on the day that they fall.
  carried: bookkeeping,
  arrived: ({ knownLost }) => (knownLost ? undefined : { as: 'arrival' }),
  woreOff({ who, condition, boon, still }) {
    if (boon) return bookkeeping();
    const [was, is] = [condition.name.toLowerCase(), still?.name.toLowerCase()];
    return is
      ? shared(who, 'Dawn found ', ` no longer ${was}, but still ${is}.`)
      : shared(who, 'Dawn found ', ` no longer ${was}.`, `By dawn nobody was ${was} any more.`);
  },
});
