import type { Party } from './party';
import { adjust, afflict, type Condition, healthOf, type Journey, relieve } from './journey';

/** A change made by hand. Amounts are differences, so two made at once both count. */
export type Edit =
  | { kind: 'supply'; supply: string; by: number }
  | { kind: 'track'; character: string; track: string; by: number }
  | { kind: 'afflict'; character: string; condition: Condition }
  | { kind: 'relieve'; character: string; id: string }
  | { kind: 'sheets'; party: Party };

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
      return relieve(healthOf(journey, edit.character), edit.id);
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
