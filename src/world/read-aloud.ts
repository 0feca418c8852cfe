import type { Entry } from './tables';

// A book's prose comes in as the GM's notes, with at most the entry's name to be read aloud.

/** What the players are told of a row whose very name is the GM's. */
export const NAMELESS = 'Something happens';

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

/** The row with all its words, and its name too, moved to the GM's notes. */
export function keptFromPlayers(entry: Entry): Entry {
  const moved = <Part extends Words>(part: Part): Part => {
    const name = part.text.startsWith(entry.name.replace(/…$/, '')) ? '' : entry.name;
    const words = [name, part.text, part.notes].filter((each) => each && each !== NAMELESS);
    return { ...part, text: NAMELESS, notes: words.join('\n') };
  };
  return { ...moved(entry), name: NAMELESS, ...(entry.night && { night: moved(entry.night) }) };
}
