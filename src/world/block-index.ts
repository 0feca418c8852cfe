import type { HexKey } from '../hex/hex';
import { byBlock } from './map-blocks';
import { onceEach } from './once-each';

// A map is read as one plain record, and is also indexed by block. A map made by `withChanges` shares the blocks that it
// leaves alone, so whatever is saved, compared or worked out block by block is done again only where it was edited.

export type Block<T> = Record<HexKey, T>;
export type BlockIndex<T> = ReadonlyMap<string, Block<T>>;
/** Undefined where a hex is taken off the map. */
export type HexChanges<T> = Record<HexKey, T | undefined>;

const indexes = new WeakMap<object, BlockIndex<unknown>>();

/** The map must not be changed in place afterwards. */
export function indexOf<T>(hexes: Record<HexKey, T>): BlockIndex<T> {
  const index = (indexes.get(hexes) as BlockIndex<T> | undefined) ?? byBlock(hexes);
  indexes.set(hexes, index);
  return index;
}

/** The map that these blocks make, which then need not be sorted into blocks again. */
export function fromBlocks<T>(index: BlockIndex<T>): Record<HexKey, T> {
  const hexes: Record<HexKey, T> = {};
  for (const block of index.values()) for (const key in block) hexes[key] = block[key] as T;
  indexes.set(hexes, index);
  return hexes;
}

function copyWith<T>(hexes: Record<HexKey, T>, changes: HexChanges<T>): Record<HexKey, T> {
  const copy: Record<HexKey, T> = {};
  // Twice as quick as spreading, at thousands of keys.
  for (const key in hexes) copy[key] = hexes[key] as T;
  for (const [key, hex] of Object.entries(changes)) {
    if (hex === undefined) delete copy[key];
    else copy[key] = hex;
  }
  return copy;
}

export function withChanges<T>(hexes: Record<HexKey, T>, changes: HexChanges<T>): Record<HexKey, T> {
  const touched = byBlock(changes);
  if (touched.size === 0) return hexes;
  const [changed, index] = [copyWith(hexes, changes), new Map(indexOf(hexes))];
  for (const [name, inBlock] of touched) {
    const block = copyWith(index.get(name) ?? {}, inBlock);
    if (Object.keys(block).length > 0) index.set(name, block);
    else index.delete(name);
  }
  indexes.set(changed, index);
  return changed;
}

/** The changes that turn one map into the other. Hexes are immutable, so identity is enough. */
export function changesBetween<T>(before: BlockIndex<T>, after: BlockIndex<T>): HexChanges<T> {
  const changes: HexChanges<T> = {};
  for (const name of new Set([...after.keys(), ...before.keys()])) {
    const [old = {}, fresh = {}] = [before.get(name), after.get(name)];
    if (old === fresh) continue;
    for (const key in fresh) if (old[key] !== fresh[key]) changes[key] = fresh[key];
    for (const key in old) if (!(key in fresh)) changes[key] = undefined;
  }
  return changes;
}

export function blocksIn<T>(hexes: Record<HexKey, T>): Block<T>[] {
  return [...indexOf(hexes).values()];
}

const sizeOf = onceEach((block: object) => Object.keys(block).length);

export function hexCount(hexes: Record<HexKey, unknown>): number {
  return blocksIn(hexes).reduce((count, block) => count + sizeOf(block), 0);
}
