import type { Random } from './record/record';

const RANGE = 2 ** 32;

/** Turns 32-bit words into die faces, passing over the last few words, which would favour the low faces. */
export function faceFrom(nextWord: () => number, sides: number): number {
  const fair = RANGE - (RANGE % sides);
  for (;;) {
    const word = nextWord();
    if (word < fair) return (word % sides) + 1;
  }
}

export const liveRandom: Random = {
  chance: (sides) => faceFrom(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, sides),
  newId: () => crypto.randomUUID().replaceAll('-', '').slice(-16),
};
