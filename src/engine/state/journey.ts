import type { Hex } from '../../hex/hex';
import type { Values } from '../../world/land';
import type { Resting } from '../../world/resting';
import type { Roamings } from '../../world/rivals';

export interface Condition {
  /** Its kind; or more, where one character can have two of a kind, such as two diseases. */
  id: string;
  /** One of the rule set's `conditions`. */
  kind: string;
  name: string;
  /** Dawns until it wears off; null if time alone does not end it. */
  days: number | null;
  note?: string;
  /** Its bearer has not noticed it yet. */
  secret?: boolean;
  /** The rule set's own bookkeeping, never shown to players. */
  state?: Values;
}

export interface Health {
  conditions: Condition[];
  /** By the ids of the rule set's `tracks`. */
  tracks: Record<string, number>;
}

/** A rule set's own bookkeeping. Phones get the public half, to make their forecasts from. */
export interface Memory<Public extends Values = Values, Secret extends Values = Values> {
  public: Public;
  secret: Secret;
}

/** All that one turn hands to the next. */
export interface Journey<Public extends Values = Values, Secret extends Values = Values> {
  day: number;
  /** How many of the day's turns are over, where a day has several. */
  part?: number;
  position: Hex;
  /** The party's sub-hex, as an offset from its hex's centre; and the one it believes it is in. */
  within?: Hex;
  believedWithin?: Hex;
  /** The same as `position` unless the party is lost. */
  believed: Hex;
  lost: boolean;
  supplies: Record<string, number>;
  health: Record<string, Health>;
  memory: Memory<Public, Secret>;
  /** By id. One that has yet to move is missing. */
  rivals?: Roamings;
  /** The rows of tables that come up once only, and have: see `Entry.once`. */
  spent?: string[];
  /** The entries that have been met lately. */
  resting?: Resting;
}

export function withSpent(
  { spent = [] }: Pick<Journey, 'spent'>,
  rows: readonly string[] = [],
): Pick<Journey, 'spent'> {
  return rows.length > 0 ? { spent: [...new Set([...spent, ...rows])] } : {};
}

export function healthOf(journey: Pick<Journey, 'health'>, character: string): Health {
  return (journey.health[character] ??= { conditions: [], tracks: {} });
}

export function adjust(counts: Record<string, number>, id: string, by: number): void {
  counts[id] = Math.max(0, (counts[id] ?? 0) + by);
}

export function relieve(health: Health, id: string): void {
  health.conditions = health.conditions.filter((condition) => condition.id !== id);
}

export function afflict(health: Health, condition: Condition): void {
  relieve(health, condition.id);
  health.conditions.push(condition);
}
