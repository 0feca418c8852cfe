import type { Hex, Legend } from '../../hex/hex';
import type { Season } from '../../world/calendar';
import type { Sighting } from '../../world/chart';
import type { Land, Terrain, Values } from '../../world/land';
import type { Health, Journey } from './journey';
import type { Additions } from '../contract/additions';
import type { Almanac } from '../contract/almanac';
import type { Numbers } from '../contract/numbers';
import type { Climate } from '../../world/regions';
import { type Character, type Party, people, type Roles } from './party';

/** What one rule set's values hold. `TypesOf` works them out from its declared fields. */
export interface Types {
  settings: Values;
  orders: Values;
  stats: Values;
  details: Values;
  public: Values;
  secret: Values;
  numbers: Numbers;
}

/** What a turn is played under. It is fixed when the party sets out. */
export interface Terms extends Legend {
  party: Party;
  settings: Values;
  /** The cells that the GM has changed. */
  numbers: Numbers;
  season: Season;
  /** From one hex's centre to the next, unless that is left to the rule set. */
  hexMiles?: number | null;
  /** That of the region where the party believes it is, since all can see the weather. */
  climate?: Climate | null;
  /** As the party's own map has it there, for the same reason. */
  believedTerrain?: Terrain;
}

/** A turn's working copy, which its procedure changes in place. */
export interface Turn<T extends Types = Types> extends Legend {
  /** Never set. It lets the engine's functions give back a rule set's own types. */
  readonly types?: T;
  readonly journey: Journey<T['public'], T['secret']>;
  /** Without the dead. */
  readonly party: Party<T['stats']>;
  readonly settings: T['settings'];
  readonly numbers: T['numbers'];
  readonly season: Season;
  readonly hexMiles: number;
  readonly climate: Climate | null;
  readonly believedTerrain?: Terrain;
  readonly almanac?: Almanac;
  /** Given if the campaign has house rules. */
  readonly additions?: Additions;
  /** The id of the supply that is eaten. */
  readonly food: string;
  /** The journey that players are shown all turn: its start, with what a rules file does before the orders. Forecasts keep none. */
  morning?: Journey;
  readonly sightings: Sighting[];
  /** The true hexes that the party has stood in, from the one where the turn began. */
  readonly entered: Hex[];
  /** What did not fit a lost party's map, and the GM has let pass without revealing the position. */
  readonly oddities: string[];
  /** Where the rules give a character another role than the one picked; '' for none. Players are shown these. */
  readonly acting: Roles;
  /** What a simulation counts: miles, encounters, hazards, lost, foraged, worn, and `weather/KIND`. */
  readonly tally: Record<string, number>;
}

/** What the GM has set on a hex. Whatever they have not is missing. */
export function detailsOf<T extends Types>(
  _turn: Turn<T>,
  { details }: Pick<Land, 'details'>,
): Partial<T['details']> {
  return details as Partial<T['details']>;
}

export function count({ tally }: Turn, what: string, amount = 1): void {
  tally[what] = (tally[what] ?? 0) + amount;
}

/** Called when the marching is over, before any rest. */
export function countWornOut(turn: Turn, isWornOut: (health: Health) => boolean): void {
  const isWorn = ({ id }: Character): boolean => {
    const health = turn.journey.health[id];
    return !!health && isWornOut(health);
  };
  if (people(turn.party).some(isWorn)) count(turn, 'worn');
}
