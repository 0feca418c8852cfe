import type { Values } from '../../world/land';
import { adjust, afflict, type Condition, healthOf, type Journey, relieve } from './journey';
import type { Party } from './party';

/** A stepper gives a difference, so that two taps at once both count. A typed number is what results. */
export type Amount = { by: number } | { to: number };

/** A change made by hand. */
export type Edit =
  | ({ kind: 'supply'; supply: string } & Amount)
  | ({ kind: 'track'; character: string; track: string } & Amount)
  | { kind: 'afflict'; character: string; condition: Condition }
  | { kind: 'relieve'; character: string; id: string }
  /** Sets a secret counter: `values` are written into the secret memory, and null takes one out. */
  | { kind: 'secret'; subject: string; values: Values }
  | { kind: 'sheets'; party: Party };

export interface TimedEdit {
  /** The request at which the turn was waiting when it was made: see `anchorOf`. */
  at: string;
  edit: Edit;
  /** For a count that was typed at camp and is kept as a difference: the number that was typed. */
  typed?: number;
}

/** The edit with the number that was typed, for a screen whose counts are not those that the difference was taken from. */
export function asTyped({ edit, typed }: TimedEdit): Edit {
  if (typed === undefined || !('by' in edit)) return edit;
  const { by: _by, ...subject } = edit;
  return { ...subject, to: typed };
}

/** The difference that a typed count makes to what is shown. */
export function asDifference(
  edit: Extract<Edit, { to: number }>,
  { supplies, health }: Pick<Journey, 'supplies' | 'health'>,
): Extract<Edit, { by: number }> {
  const { to, ...subject } = edit;
  const shown =
    subject.kind === 'supply' ? supplies[subject.supply] : health[subject.character]?.tracks[subject.track];
  return { ...subject, by: to - (shown ?? 0) };
}

/** Two edits with one subject must be applied in the order in which they were made. */
export function subjectOf(edit: Edit): string {
  switch (edit.kind) {
    case 'supply':
      return `supply/${edit.supply}`;
    case 'track':
      return `track/${edit.character}/${edit.track}`;
    case 'afflict':
      return `condition/${edit.character}/${edit.condition.id}`;
    case 'relieve':
      return `condition/${edit.character}/${edit.id}`;
    case 'secret':
      return `secret/${edit.subject}`;
    case 'sheets':
      return 'sheets';
  }
}

function setCount(counts: Record<string, number>, id: string, amount: Amount): void {
  adjust(counts, id, 'to' in amount ? amount.to - (counts[id] ?? 0) : amount.by);
  // Some counts have hundredths, which floating point would leave a hair off.
  counts[id] = Math.round((counts[id] ?? 0) * 100) / 100;
}

/** A phone's copy of the supplies and health takes the same edits, but has no secret memory. */
function isJourney(state: Pick<Journey, 'supplies' | 'health'>): state is Journey {
  return 'believed' in state;
}

/** Works in place. */
function editJourney(journey: Pick<Journey, 'supplies' | 'health'>, edit: Edit): void {
  if (edit.kind === 'supply') setCount(journey.supplies, edit.supply, edit);
  if (edit.kind === 'track') setCount(healthOf(journey, edit.character).tracks, edit.track, edit);
  if (edit.kind === 'afflict') afflict(healthOf(journey, edit.character), structuredClone(edit.condition));
  if (edit.kind === 'relieve') relieve(healthOf(journey, edit.character), edit.id);
  if (edit.kind === 'secret' && isJourney(journey))
    for (const [key, value] of Object.entries(edit.values))
      if (value === null) delete journey.memory.secret[key];
      else journey.memory.secret[key] = value;
}

/** A copy, with the edits made. */
export function edited<State extends Pick<Journey, 'supplies' | 'health'>>(
  state: State,
  edits: readonly Edit[],
): State {
  if (edits.length === 0) return state;
  const copy = structuredClone(state);
  for (const edit of edits) editJourney(copy, edit);
  return copy;
}

/** Works in place, because a running procedure holds these same objects. */
export function applyEdit({ journey, party }: { journey: Journey; party: Party }, edit: Edit): void {
  if (edit.kind !== 'sheets') return editJourney(journey, edit);
  // Who travels was settled at setting out; only their numbers can change.
  party.modifiers = edit.party.modifiers;
  for (const character of party.characters) {
    const sheet = edit.party.characters.find(({ id }) => id === character.id);
    if (sheet) Object.assign(character, { name: sheet.name, stats: sheet.stats, modifiers: sheet.modifiers });
  }
}
