import type { Meeting } from '../../engine/runner/requests';
import type { Hex } from '../../hex/hex';

/** A scene that the rules did not open: the GM's own, a table's entry, or a reminder. The turn goes on beneath it. */
export interface Aside {
  id: string;
  title: string;
  when: string;
  text: string;
  notes: string;
  /** How many of the turn's events came before it. */
  after: number;
  /** Where it came from, so that it can be drawn again. */
  draw?: { table: string; dark: boolean };
  /** The rows that playing it spends: see `Entry.once`. */
  once?: string[];
  meeting?: Meeting;
  /** The entry that playing it rests, by id. */
  rests?: string[];
  ended?: true;
}

/** A site that the GM has shown the party. */
export interface Reveal {
  site: string;
  name: string;
  hex: Hex;
  /** How many of the turn's events, and of its sightings, came before it. */
  after: number;
  sighted: number;
  /** Where a lost party drew it then. */
  drawnAt?: Hex;
}

export const OUTCOME_KINDS = ['talked', 'fought', 'evaded', 'loot'] as const;
export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

/** What came of a scene, for the journal. */
export interface SceneOutcome {
  kinds: OutcomeKind[];
  words: string;
  /** The id of the key's entry and the pin that mark their lair. */
  lair?: string;
}

/** What the GM has added to a turn. */
export interface StepIns {
  asides: Aside[];
  reveals: Reveal[];
  /** By scene, as are the `rerolls`. */
  outcomes?: Record<string, SceneOutcome>;
  /** How often the GM has rerolled what those who are met are doing, and how they react. */
  rerolls?: Record<string, number>;
}
