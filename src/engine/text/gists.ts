import type { Unit } from '../../hex/scale';
import type { Terrain } from '../../world/land';
import type { Air, NamedWeather } from '../contract/almanac';
import type { Named } from './topics';

// A narration's text reports to the GM, figures and all. Its gist says what a story should make of the same happening.
// Players get the gist of every narration that they get, so it may hold nothing that the text keeps from them.

/** What befell one character, and may have befallen others that day. */
export interface Shared {
  as: 'shared';
  who: string;
  /** The sentence before and after the names. It must suit one name or several. */
  around: [before: string, after: string];
  /** The sentence for the whole party, where "everyone" would not fit. */
  all?: string;
  /** How many people were travelling, if this was one of them. */
  among?: number;
  /** It leaves out figures that the text gives, so a report keeps the text. */
  rough?: boolean;
}

/** Ground covered, as the party believes it went. */
export interface March {
  as: 'march';
  miles: number;
  unit?: Unit;
  ways: string[];
  /** The town that it left, and the kind of path that it kept to. */
  left?: string;
  along?: string;
  /** Where the party then stands, in a sentence, if that is not where its map has it. */
  offMark?: string;
  /** Missing if the party went nowhere, or knows that it is lost. */
  end?: { terrain: Terrain; ground: string; site?: string };
}

export interface Sky {
  as: 'weather';
  words: string;
  /** For a list of several days' weather: "a hot wind". */
  name?: string;
  air?: Air;
  /** The day is remembered for it. */
  severe?: boolean;
}

export type Gist =
  /** No part of the story. With `air`, it is the outlook for a day whose weather is not settled. A
   * `provider` found food, which a quiet stretch mentions once. `idle` is healing when nobody is known to be hurt. */
  | { as: 'bookkeeping'; air?: Air; provider?: string; idle?: true }
  /** Worth telling, in other words than the report's; but not after a scene that has given its `figure`. */
  | { as: 'told'; words: string; figure?: number }
  /** How a day without a march was spent. It is told once, however often it happens in a quiet stretch. */
  | { as: 'halt'; words: string }
  /** The march before it ended at the destination. */
  | { as: 'arrival' }
  | Shared
  | March
  | Sky;

export const bookkeeping = (): Gist => ({ as: 'bookkeeping' });
export const provided = (who: Named, found: boolean): Gist => ({
  as: 'bookkeeping',
  ...(found && { provider: who.name }),
});
export const told = (words: string): Gist => ({ as: 'told', words });
export const halt = (words: string): Gist => ({ as: 'halt', words });

export function shared(who: Named, before: string, after: string, all?: string): Shared {
  return { as: 'shared', who: who.name, around: [before, after], ...(all && { all }) };
}

export const roughly = (gist: Shared): Shared => ({ ...gist, rough: true });

/** `words` is for weather that the almanac could not name. */
export function weatherGist(named: NamedWeather | undefined, words: string, severe = false): Gist {
  return {
    as: 'weather',
    words: `${named?.words ?? words}.`,
    ...(named && { name: named.name, air: named.air }),
    ...(severe && { severe }),
  };
}
