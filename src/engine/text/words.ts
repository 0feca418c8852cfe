/** "Ash, Birch and Cedar". Not by Intl.ListFormat, which takes a slow phone a twentieth of a second to load. */
export function listOf(words: readonly string[]): string {
  return words.length < 2 ? (words[0] ?? '') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}

export function namesOf(characters: readonly { name: string }[]): string {
  return listOf(characters.map(({ name }) => isolated(name)));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a full stop, unless it has an ending already. */
export function stopped(text: string): string {
  return /[.!?…][”’"')\u2069]*$/.test(text) ? text : `${text}.`;
}

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const numberName = (count: number): string => NUMBERS[count] ?? String(count);

const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g;
/** The blocks of Hebrew, Arabic and the other scripts that run from right to left, and the mark that does. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function withoutDirectionMarks(text: string): string {
  return text.replace(DIRECTION_MARKS, '');
}

/**
 * A name that can be put in any sentence. One that runs from right to left would carry the numbers and names beside it
 * along, so it is set between two marks that have no shape. Names are stored like this; doing it twice changes nothing.
 */
export function isolated(name: string): string {
  const bare = withoutDirectionMarks(name);
  return RIGHT_TO_LEFT.test(bare) ? `\u2068${bare}\u2069` : bare;
}
