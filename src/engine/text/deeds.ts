import { choose, type Procedure } from '../runner/procedure';
import type { Deed } from '../runner/events';
import { toggle } from '../contract/fields';

type Doers = readonly { id: string }[];

/**
 * Sentences to choose from. `{who}` is the character, and `{food}`, `{game}`, `{cover}`, `{sign}`, `{mark}`, `{camp}` and
 * `{going}` are words that fit the land.
 */
export type Sentences = readonly string[];

/** How the checks of one kind are told on their roller's card. */
export interface CheckWording {
  /** Matches a check's id, and `rule` its rule's. */
  check: RegExp;
  rule?: string;
  /** For a pass, or a high total where players see no more; and for the opposite. Without one, nothing is said. */
  good?: Sentences;
  bad?: Sentences;
  /** It saved the party something, so the journal has it too. */
  notable?: true;
  /** For a secret check: a pass is told only in a turn where the players are told this kind of happening. */
  toldBy?: string;
  /** It takes any check, and so does not take one that everyone must roll, which is a save. */
  catchAll?: true;
}

/** A rule set's words for what its rolls did. They are plain data, and only the GM's device loads them. */
export interface DeedBook {
  /** The first that matches a check tells it. */
  checks: readonly CheckWording[];
  /** By role, for one who rolled and may not learn how it went. */
  roles: Readonly<Record<string, Sentences>>;
}

/** What they did in the scene that opens next. Players learn of it only if that is told. */
export function* deedInScene(what: Deed['what'], who: Doers): Procedure {
  if (who.length > 0) yield { kind: 'deed', what, by: who.map(({ id }) => id), ofScene: true };
}

export const NEAR_MISS = 'near-miss/';

/** An encounter that they kept away. It is a secret until the turn ends, and for good if the GM says so. */
export function* nearMiss(what: Deed['what'], who: { id: string; name: string }, id: string): Procedure {
  const hint = `${who.name} kept an encounter away. The players hear of it when the turn ends.`;
  if (yield* choose(toggle(NEAR_MISS + id, 'Tell of the near miss', true, hint)))
    yield { kind: 'deed', what, by: [who.id] };
}
