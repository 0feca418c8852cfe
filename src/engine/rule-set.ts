import type { Direction } from '../hex/hex';
import type { KnownHex, Sighting } from '../world/chart';
import type { Ground, Land, Values } from '../world/land';
import type { Field, Option } from './fields';
import type { Journey } from './journey';
import type { Character, Party } from './party';
import type { DiceRequest, Fact } from './requests';
import type { Procedure } from './steps';

/** A turn's working copy, which its procedure changes in place. */
export interface Turn {
  readonly journey: Journey;
  readonly party: Party;
  readonly settings: Values;
  readonly sightings: Sighting[];
}

export interface Role {
  id: string;
  name: string;
  /** The name of one of the app's glyphs. */
  glyph: string;
  summary: string;
}

/** What a role would roll today; or, if nothing, why. */
export interface RoleCard {
  /** As they will be requested, so that a phone which is cut off can throw them ahead. */
  checks: Pick<DiceRequest, 'id' | 'label' | 'dice' | 'secret' | 'modifiers' | 'rule'>[];
  idle: string | null;
}

export interface ConditionKind {
  id: string;
  name: string;
  summary: string;
  /** How long it lasts when given by hand; null if until removed. */
  days: number | null;
}

/** Everything the engine and the screens know of a way to travel. */
export interface RuleSet {
  id: string;
  name: string;
  /** Raised whenever the same answers could play out differently. */
  version: number;
  credit: string;

  settings: readonly Field[];
  stats: readonly Field[];
  /** What the GM can set on a hex. */
  hexDetails: readonly Field[];
  /** The effects that a table entry can have, with the fields of each. */
  effects: Readonly<Record<string, readonly Field[]>>;
  roles: readonly Role[];
  /** What a named modifier can apply to. */
  checks: readonly Option[];
  conditions: readonly ConditionKind[];
  /** Each rule that an event can cite, in our words. */
  reference: Readonly<Record<string, string>>;
  orders(settings: Values): Field[];
  supplies(settings: Values): Option[];
  /** The numbers kept for each traveller. */
  tracks(settings: Values): Option[];

  /** Whether these orders take the party anywhere, and so need a course. */
  moves(orders: Values): boolean;
  refuseOrders(orders: Values): string | null;
  canEnter(from: Ground, to: Ground, direction: Direction, orders: Values): boolean;
  /** Is given the party's own drawing of its hex, because players see the result. */
  roleCard(turn: Turn, orders: Values, here: KnownHex, character: Character, role: string): RoleCard;
  /** For the GM's eyes. */
  describeLand(land: Land, party: Party): Fact[];

  playTurn(turn: Turn): Procedure;
}
