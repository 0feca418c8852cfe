import * as v from 'valibot';
import { type Hex, sameHex } from '../../hex/hex';
import { HexSchema, LONGEST_NAME, Text, whole } from './values';

export const NoteSchema = v.object({
  id: v.string(),
  // A name that runs from right to left has a mark at each end.
  author: v.pipe(v.string(), v.maxLength(LONGEST_NAME + 2)),
  text: Text,
  /** A pin's short name, for its hex as a destination. */
  title: v.optional(v.string()),
  /** One or the other: a note is in the journal, or pinned to the map. */
  day: v.optional(whole(1, 1e7)),
  hex: v.optional(HexSchema),
  /** The phone that wrote it; none for the GM's. */
  device: v.optional(v.string()),
  secret: v.optional(v.boolean()),
});

export type Note = v.InferOutput<typeof NoteSchema>;

/** Where the GM's pins, and not the players' own, give the party directions. */
export function rumouredHexes(notes: readonly Note[]): Hex[] {
  return notes.flatMap(({ hex, device, secret }) => (hex && !device && !secret ? hex : []));
}

/** Of the latest pin on this hex that has one, and that players can read. */
export function pinTitle(notes: readonly Note[], at: Hex): string | undefined {
  return notes.findLast(({ hex, title, secret }) => title && !secret && hex && sameHex(hex, at))?.title;
}

/** With this note added, or in place of its earlier wording. */
export function withNote(notes: readonly Note[], note: Note): Note[] {
  const index = notes.findIndex(({ id }) => id === note.id);
  return index < 0 ? [...notes, note] : notes.with(index, note);
}
