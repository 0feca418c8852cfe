import type { Terrain } from '../../world/land';
import type { Turn } from '../state/turn';

/** How bad the weather is, whatever a rule set calls it. */
export type Severity = 'fair' | 'foul' | 'storm';

/** What a climate comes to in one season. */
export type Clime = 'cold' | 'mild' | 'warm' | 'tropical' | 'arid';

export const AIRS = [
  'clear',
  'cloud',
  'heat',
  'frost',
  'rain',
  'sleet',
  'snow',
  'fog',
  'wind',
  'dust',
  'thunder',
] as const;
/** The broad sort of a day's weather. The next day's tends to follow from it. */
export type Air = (typeof AIRS)[number];

export interface NamedWeather {
  /** A sentence with no full stop. */
  words: string;
  /** "a hot wind" */
  name: string;
  air: Air;
}

/** As much as the rules have settled about today's weather. With neither a severity nor a kind, it is never a storm. */
export interface RuledWeather {
  severity?: Severity;
  /** The id of a kind of weather, such as `fog`. */
  kind?: string;
  /** Given if the rules have a table of their own for it. */
  clime?: Clime;
  /** Given if the rules look at the party's map more closely than by the hex. */
  terrain?: Terrain;
  /** Of the die that settled it, if all could see that. */
  face?: number;
}

/** Puts the weather into words. Only a turn that is really played is given one, so phones and forecasts never load it. */
export interface Almanac {
  /** Names today's weather and remembers it for tomorrow. Gives nothing if the kind is unknown. */
  nameToday(turn: Turn, ruled: RuledWeather): NamedWeather | undefined;
  /** The weather that was last named, by its short name alone, if that was of this kind. */
  lastName(turn: Turn, kind: string): NamedWeather | undefined;
}
