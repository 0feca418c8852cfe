import { listOf } from '../../engine/text/words';

/** "0101, 0102 and 7 more" */
export function listOfFirst(most: number, words: readonly string[]): string {
  const more = words.length - most;
  return listOf(more > 0 ? [...words.slice(0, most), `${more} more`] : words);
}
