import type { Role } from './rule-set';
import type { Terrain } from '../../world/land';
import type { Procedure } from '../runner/procedure';
import type { Drawn } from '../mechanics/draws';
import type { DiceRequest, Fact } from '../runner/requests';
import { type Character, type Modifier, namedModifiers } from '../state/party';
import type { Turn, Types } from '../state/turn';
import type { PlayScene } from '../travel/meeting-the-world';
import type { GivenOrders } from '../travel/orders';

// The seams at which house rules join a rule set's turn.

/** What a rule set expects of a turn that has these orders. Players see what follows from it. */
export interface TurnAhead {
  /** How many of the day's turns it plays at once. */
  turns: number;
  /** The most hexes that the party is likely to enter. */
  hexes: number;
  endsDay: boolean;
  dark?: boolean;
}

/** What a rule set that takes house rules tells them. */
export interface Seams<T extends Types = Types> {
  /** What `Additions.gained` is counted in, to follow a number. */
  movement: string;
  turnAhead: (turn: Turn<T>, orders: T['orders']) => TurnAhead;
  /** Whether the party stands where its hex's town would: in truth, or as it believes. */
  isAtCentre: (turn: Turn<T>, side: 'true' | 'believed') => boolean;
}

/** How the rule set has the party meet foes: who is on watch, and who is surprised. It asks no player for a new die. */
export type Meet = (foes: Drawn, moment: { id: string; atCamp: boolean }) => Procedure<Fact[]>;

/** The rule set's own turn, as it sets out. */
export interface Departure {
  /** The first that it will ask of the players. */
  dice: DiceRequest[];
  play: PlayScene;
  /** For the whole turn. */
  meet: Meet;
  /** Ends the day's travel where the party is. Gives whether it had any left. */
  halt: () => boolean;
}

export interface Additions {
  /** All the movement that the turn has gained so far, less what it has lost. A whole number. */
  readonly gained: number;
  /** Gives the orders as the rule set is to follow them. */
  takeOrders<T extends Types>(given: GivenOrders<T>): GivenOrders<T>;
  /** The rule set calls this once it has its orders, before it throws a die for them. */
  setOut(departure: Departure): Procedure;
  /** `isLast`: the day's travel is over in any case. */
  afterStep(play: PlayScene, isLast: boolean): Procedure;
  atNightfall(play: PlayScene): Procedure;
  modifiers(character: Character, check: string, terrain: Terrain): Modifier[];
}

export function canSwitchOff({ needed, formOf, sets }: Role): boolean {
  return !needed && !formOf && !sets;
}

export function movementGained({ additions }: Turn): number {
  return additions?.gained ?? 0;
}

/** The named modifiers on one of a rule set's `checks`, and those of any house rules. */
export function modifiersOn(
  { party, journey, additions }: Turn,
  character: Character,
  check: string,
  terrain: Terrain,
): Modifier[] {
  const named = namedModifiers(party, character, { check, terrain, day: journey.day });
  return additions ? [...named, ...additions.modifiers(character, check, terrain)] : named;
}
