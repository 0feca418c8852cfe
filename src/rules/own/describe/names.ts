import type { Named } from '../file';

/** A draft may name a block that does not exist. */
export const MISSING = '(missing)';

export function nameIn(list: readonly Named[] | undefined, id: string): string {
  return list?.find((each) => each.id === id)?.name ?? MISSING;
}

export function anyOf(words: readonly string[]): string {
  return words.length < 2 ? (words[0] ?? MISSING) : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}
