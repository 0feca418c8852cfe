import { wordlist } from '@scure/bip39/wordlists/english.js';
import type { Chance } from '../../dice/dice';
import { Refusal } from '../../engine/refusal';
import { type Key, keyFromSecret } from './seal';

/** 77 bits, from a list of 2,048 words chosen to be hard to confuse. */
const WORDS = 7;
const ROUNDS = 200_000;

export function newPhrase(chance: Chance): string {
  return Array.from({ length: WORDS }, () => wordlist[chance(wordlist.length) - 1]).join(' ');
}

/** Letter case, numbering and punctuation do not matter. */
export async function keyFromPhrase(typed: string): Promise<Key> {
  const words = typed.toLowerCase().match(/\p{L}+/gu) ?? [];
  const odd = words.find((word) => !wordlist.includes(word));
  if (odd) throw new Refusal(`“${odd}” is not a word that recovery phrases use. Check its spelling.`);
  if (words.length !== WORDS)
    throw new Refusal(`A recovery phrase has ${WORDS} words; this has ${words.length}.`);
  return keyFromSecret(words.join(' '), ROUNDS);
}
