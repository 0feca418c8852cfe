import { afflict, type Condition, type Health, healthOf } from '../state/journey';
import type { Character } from '../state/party';
import { tell } from '../text/sentences';
import type { Procedure } from '../runner/procedure';
import type { Turn } from '../state/turn';

export interface ConditionKind<Id extends string = string> {
  id: Id;
  name: string;
  summary: string;
  /** The dawns that it lasts as a rule; null if until removed. */
  days: number | null;
  /** What it leaves behind when it wears off. */
  becomes?: Id;
  /** The track that goes back to 0 when it wears off. */
  clears?: string;
  /** It does good, so nobody is said to suffer from it or to recover. */
  boon?: boolean;
}

/** One rule set's conditions, and what can be done with them. */
export interface Conditions<Id extends string> {
  kinds: readonly ConditionKind<Id>[];
  /** Whether they have any of these. */
  has: (health: Health | undefined, ...kinds: Id[]) => boolean;
  /** In place of any that they have of that kind. */
  give: (health: Health, kind: Id, changes?: Partial<Condition>) => void;
  lift: (health: Health, ...kinds: Id[]) => void;
  /** Dawn: whatever has run its time ends. */
  wearOff: (turn: Turn, character: Character) => Procedure;
}

export function defineConditions<Id extends string>(
  table: Record<Id, Omit<ConditionKind<NoInfer<Id>>, 'id'>>,
): Conditions<Id> {
  const kinds = (Object.keys(table) as Id[]).map((id) => ({ id, ...table[id] }));
  const conditions: Conditions<Id> = {
    kinds,
    has: (health, ...wanted) => !!health?.conditions.some(({ kind }) => wanted.includes(kind as Id)),
    give(health, kind, changes) {
      afflict(health, { id: kind, kind, name: table[kind].name, days: table[kind].days, ...changes });
    },
    lift(health, ...lifted) {
      health.conditions = health.conditions.filter(({ kind }) => !lifted.includes(kind as Id));
    },
    *wearOff({ journey }, who) {
      const health = healthOf(journey, who.id);
      for (const condition of health.conditions) if (condition.days !== null) condition.days--;
      const ended = health.conditions.filter(({ days }) => days === 0);
      health.conditions = health.conditions.filter(({ days }) => days !== 0);
      for (const condition of ended) {
        const { becomes, clears, boon } = kinds.find(({ id }) => id === condition.kind) ?? {};
        if (clears) health.tracks[clears] = 0;
        if (becomes && !conditions.has(health, becomes)) conditions.give(health, becomes);
        if (!condition.secret)
          yield tell('woreOff', { who, condition, boon, still: becomes && table[becomes] });
      }
    },
  };
  return conditions;
}
