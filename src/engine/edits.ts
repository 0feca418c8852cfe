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
  | { kind: 'sheets'; party: Party };

export interface TimedEdit {
  /** The request at which the turn was waiting when it was made: see `anchorOf`. */
  at: string;
  edit: Edit;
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
    case 'sheets':
      return 'sheets';
  }
}

function count(counts: Record<string, number>, id: string, amount: Amount): void {
  adjust(counts, id, 'to' in amount ? amount.to - (counts[id] ?? 0) : amount.by);
}

/** Works in place. */
export function editJourney(journey: Pick<Journey, 'supplies' | 'health'>, edit: Edit): void {
  if (edit.kind === 'supply') count(journey.supplies, edit.supply, edit);
  if (edit.kind === 'track') count(healthOf(journey, edit.character).tracks, edit.track, edit);
  if (edit.kind === 'afflict') afflict(healthOf(journey, edit.character), structuredClone(edit.condition));
  if (edit.kind === 'relieve') relieve(healthOf(journey, edit.character), edit.id);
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
