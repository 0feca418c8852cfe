import { type Hex, type HexKey, hexToKey, keyToHex } from '../hex/hex';
import { inKeyOrder } from './key-order';

/**
 * Hexes as blocks of JSON text. A large map in this form costs next to nothing to store, send or compare, and a block is
 * read only when one of its hexes is wanted.
 */
export type MapBlocks = Record<string, string>;

export const SIDE = 16;

/** The name of the block that a hex lies in. */
export function blockOf({ q, r }: Hex): string {
  return hexToKey({ q: Math.floor(q / SIDE), r: Math.floor(r / SIDE) });
}

const opened = new WeakMap<MapBlocks, Record<string, Record<HexKey, unknown>>>();

export function readBlock<T>(blocks: MapBlocks, name: string): Record<HexKey, T> {
  const read = opened.get(blocks) ?? {};
  opened.set(blocks, read);
  return (read[name] ??= JSON.parse(blocks[name] ?? '{}') as Record<HexKey, T>) as Record<HexKey, T>;
}

export function readEachBlock<T>(blocks: MapBlocks): Record<HexKey, T>[] {
  return Object.keys(blocks).map((name) => readBlock<T>(blocks, name));
}

export function readAllBlocks<T>(blocks: MapBlocks): Record<HexKey, T> {
  return Object.assign({}, ...readEachBlock<T>(blocks)) as Record<HexKey, T>;
}

export function byBlock<T>(hexes: Record<HexKey, T>): Map<string, Record<HexKey, T>> {
  const blocks = new Map<string, Record<HexKey, T>>();
  for (const key in hexes) {
    const name = blockOf(keyToHex(key));
    const block = blocks.get(name) ?? {};
    block[key] = hexes[key] as T;
    blocks.set(name, block);
  }
  return blocks;
}

/** With these hexes written in, or rubbed out where null. */
export function withHexes(blocks: MapBlocks, hexes: Record<HexKey, unknown>): MapBlocks {
  const [written, read] = [{ ...blocks }, { ...opened.get(blocks) }];
  // The blocks that stay as they are need not be read again.
  opened.set(written, read);
  for (const [name, changes] of byBlock(hexes)) {
    // In order, so that a block says nothing of when its hexes were drawn.
    const entries = Object.entries(inKeyOrder({ ...readBlock(blocks, name), ...changes })).filter(
      ([, hex]) => hex !== null,
    );
    if (entries.length > 0) written[name] = JSON.stringify(Object.fromEntries(entries));
    else delete written[name];
    delete read[name];
  }
  return written;
}
