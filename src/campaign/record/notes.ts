import * as v from 'valibot';
import { HexSchema, LONGEST_NAME, Text, whole } from './values';

export const NoteSchema = v.object({
  id: v.string(),
  // A name that runs from right to left has a mark at each end.
  author: v.pipe(v.string(), v.maxLength(LONGEST_NAME + 2)),
  text: Text,
  /** One or the other: a note is in the journal, or pinned to the map. */
  day: v.optional(whole(1, 1e7)),
  hex: v.optional(HexSchema),
  /** The phone that wrote it; none for the GM's. */
  device: v.optional(v.string()),
  secret: v.optional(v.boolean()),
});

export type Note = v.InferOutput<typeof NoteSchema>;

/** With this note added, or in place of its earlier wording. */
export function withNote(notes: readonly Note[], note: Note): Note[] {
  const index = notes.findIndex(({ id }) => id === note.id);
  return index < 0 ? [...notes, note] : notes.with(index, note);
}
