import type { Value } from '../../world/land';
import type { Memory } from './journey';
import type { Turn } from './turn';

/** A piece of a rule set's state that is kept for each hex, or each character. */
export interface Mark<V extends Value> {
  of(turn: Pick<Turn, 'journey'>, key: string): V;
  set(turn: Pick<Turn, 'journey'>, key: string, value: V): void;
}

/** A key that ends in a hex key goes with its map when that is replaced. Nothing is stored for `initial`. */
export function mark<V extends Value>(side: keyof Memory, name: string, initial: V): Mark<V> {
  // Joining and hashing a name costs more than the rest of a read.
  const entries = new Map<string, string>();
  function entryFor(key: string): string {
    if (!entries.has(key)) entries.set(key, `${name} ${key}`);
    return entries.get(key) as string;
  }
  return {
    of: ({ journey }, key) => (journey.memory[side][entryFor(key)] as V | undefined) ?? initial,
    set({ journey }, key, value) {
      if (value === initial) delete journey.memory[side][entryFor(key)];
      else journey.memory[side][entryFor(key)] = value;
    },
  };
}
