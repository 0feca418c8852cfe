import type { Entry } from './tables';

// A book's prose comes in as the GM's notes, with at most the entry's name to be read aloud.

type Words = Pick<Entry, 'text' | 'notes'>;

function isUnmarked({ text, notes }: Words, name: string): boolean {
  return !!notes && (text === '' || text === name);
}

export function canBeReadAloud(entry: Entry): boolean {
  return isUnmarked(entry, entry.name) || (!!entry.night && isUnmarked(entry.night, entry.name));
}

/** The row with its prose moved from the GM's notes to what the players are told. */
export function readAloud(entry: Entry): Entry {
  const moved = <Part extends Words>(part: Part): Part =>
    isUnmarked(part, entry.name) ? { ...part, text: part.notes ?? '', notes: '' } : part;
  return { ...moved(entry), ...(entry.night && { night: moved(entry.night) }) };
}
