import * as v from 'valibot';
import { LONGEST_TEXT } from '../../engine/fields';
import { Coordinate, Name, type PartyDocument, whole } from '../sync/party-document';

const NoteSchema = v.object({
  author: Name,
  text: v.pipe(v.string(), v.maxLength(LONGEST_TEXT)),
  /** One or the other: a note is in the journal, or pinned to the map. */
  day: v.optional(whole(1, 1e7)),
  hex: v.optional(v.object({ q: Coordinate, r: Coordinate })),
  /** The phone that wrote it. The GM's notes are in the GM record, and have none. */
  device: v.optional(v.string()),
});

export type Note = v.InferOutput<typeof NoteSchema> & { id: string; secret?: boolean };

export function playersNotes({ notes }: PartyDocument): Note[] {
  return [...notes].flatMap(([id, value]) => {
    const { success, output } = v.safeParse(NoteSchema, value);
    return success && output.device ? { ...output, id } : [];
  });
}
