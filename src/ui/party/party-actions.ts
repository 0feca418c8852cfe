import type { HandEdit } from '../../campaign/sync/changes';
import type { Member } from '../../campaign/record/record';
import type { TripRecord } from '../../campaign/record/shares';
import type { NewSheet } from '../../campaign/moves/seating';
import type { SecretCounter } from '../../campaign/moves/secret-counters';
import type { Standing } from '../../campaign/view/view';
import type { Amount } from '../../engine/state/edits';
import type { Condition } from '../../engine/state/journey';
import type { NamedModifier } from '../../engine/state/party';
import type { RuleSet } from '../../engine/contract/rule-set';
import type { Values } from '../../world/land';

/** What the party page reads and does. The GM's screen and a phone each supply one. */
export interface PartyActions {
  ruleSet: RuleSet;
  settings(): Values;
  day(): number;
  members(): Member[];
  supplies(): Standing['supplies'];
  health(id: string): { conditions: Condition[]; tracks: Record<string, number> };
  partyModifiers(): NamedModifier[];
  /** Undefined until they have travelled. */
  trip?: (id: string) => TripRecord | undefined;
  mayEdit(member: Member): boolean;
  /** Gives the new character's id. */
  add(name: string): string;
  edit(member: Member, changes: Partial<Member>): void;
  change(change: HandEdit): void;
  /** These are the GM's alone. */
  addAll?: (sheets: NewSheet[]) => void;
  secrets?: () => SecretCounter[];
  setSecret?: (secret: SecretCounter, amount: Amount) => void;
  remove?: (id: string) => void;
  setPartyModifiers?: (modifiers: NamedModifier[]) => void;
}

export const IN_GOOD_HEALTH: ReturnType<PartyActions['health']> = { conditions: [], tracks: {} };
