import type { Hex } from '../hex/hex';
import type { Values } from '../world/land';
import type { Party } from './party';

export interface Condition {
  /** One of the rule set's `conditions`. */
  kind: string;
  /** Tells apart conditions of one kind, such as two diseases. */
  name: string;
  /** Dawns until it wears off; null if time alone does not end it. */
  days: number | null;
  note?: string;
  /** Its bearer has not noticed it yet. */
  secret?: boolean;
  /** The rule set's own bookkeeping, never shown to players. */
  course?: Values;
}

export interface Health {
  conditions: Condition[];
  /** By the ids of the rule set's `tracks`. */
  tracks: Record<string, number>;
}

/** All that one turn hands to the next. */
export interface Journey {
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
  /** The rule set's own bookkeeping, never shown to players. */
  memory: Values;
}

/** A change made by hand. Amounts are differences, so two made at once both count. */
export type Edit =
  | { kind: 'supply'; supply: string; by: number }
  | { kind: 'track'; character: string; track: string; by: number }
  | { kind: 'afflict'; character: string; condition: Condition }
  | { kind: 'relieve'; character: string; name: string }
  | { kind: 'sheets'; party: Party };

export function healthOf(journey: Journey, character: string): Health {
  return (journey.health[character] ??= { conditions: [], tracks: {} });
}

export function adjust(counts: Record<string, number>, id: string, by: number): void {
  counts[id] = Math.max(0, (counts[id] ?? 0) + by);
}

export function relieve(health: Health, name: string): void {
  health.conditions = health.conditions.filter((condition) => condition.name !== name);
}

export function afflict(health: Health, condition: Condition): void {
  relieve(health, condition.name);
  health.conditions.push(condition);
}

/** Works in place, because a running procedure holds these same objects. */
export function applyEdit({ journey, party }: { journey: Journey; party: Party }, edit: Edit): void {
  switch (edit.kind) {
    case 'supply':
      return adjust(journey.supplies, edit.supply, edit.by);
    case 'track':
      return adjust(healthOf(journey, edit.character).tracks, edit.track, edit.by);
    case 'afflict':
      return afflict(healthOf(journey, edit.character), structuredClone(edit.condition));
    case 'relieve':
      return relieve(healthOf(journey, edit.character), edit.name);
    case 'sheets':
      // Who travels was settled at setting out; only their numbers can change.
      party.modifiers = edit.party.modifiers;
      for (const character of party.characters) {
        const sheet = edit.party.characters.find(({ id }) => id === character.id);
        if (sheet)
          Object.assign(character, { name: sheet.name, stats: sheet.stats, modifiers: sheet.modifiers });
      }
  }
}
