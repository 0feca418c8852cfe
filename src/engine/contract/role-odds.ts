import type { Values } from '../../world/land';
import type { Character, Roles } from '../state/party';

/** A check before it is made: its odds, and what it is worth to the party. */
export interface CheckPreview {
  /** "Hold the course" */
  label: string;
  role: string;
  /** Character ids: whoever makes the check, then any helpers. */
  who: string[];
  /** The id of the dice request that decides it, if one does. */
  die?: string;
  /** Those of the others who roll for it. */
  helpersDice?: string[];
  /** Exact. Null where the roll is against something that is not yet known, or there is none. */
  chance: number | null;
  /** For a failure that is certain, and easily overlooked. */
  warning?: string;
  /** The rules waive it here. */
  needless?: boolean;
  /** What the chance depends on that players may not know: only the hex's Danger, or more of the land. A phone marks it as a guess. */
  hinge: 'land' | 'danger' | null;
  /** What it is expected to bring the party. Only its size beside the others' matters. */
  worth: number;
  /** Why it matters here. */
  why: string;
}

/** Whether the dice request with this id is thrown for it. */
export function isRolledWith({ die, helpersDice = [] }: CheckPreview, id: string): boolean {
  return die === id || helpersDice.includes(id);
}

/** The odds for one party with one set of orders, whoever takes which role. */
export interface RoleOdds {
  /** The roles in which this character could be of any use. */
  rolesFor(character: Character): string[];
  /** False for roles that the rules would have to put right, such as two leaders or none. */
  allows(roles: Roles): boolean;
  previews(roles: Roles): CheckPreview[];
}

/** One way to make a journey: other orders, or other roles. */
export interface Way {
  label: string;
  values?: Values;
  /** The party fills as many of these roles as it can, each once and the first first, and no others. */
  roles?: readonly string[];
}
