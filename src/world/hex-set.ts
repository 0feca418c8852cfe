import { type Hex, keyToHex } from '../hex/hex';
import { blockOf, SIDE } from './map-blocks';

/** By block, a bit for each of its hexes, in hexadecimal. Equal sets have equal text, whichever hex came first. */
export type HexSet = Record<string, string>;

const bitsOf = (set: HexSet, block: string): bigint => BigInt(`0x${set[block] ?? 0}`);
const bitOf = ({ q, r }: Hex): bigint => 1n << BigInt((q & (SIDE - 1)) * SIDE + (r & (SIDE - 1)));

function written(blocks: Iterable<[string, bigint]>): HexSet {
  const filled = [...blocks].filter(([, bits]) => bits !== 0n).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(filled.map(([block, bits]) => [block, bits.toString(16)]));
}

export function hexSetOf(hexes: Iterable<Hex>): HexSet {
  const blocks = new Map<string, bigint>();
  for (const hex of hexes) {
    const block = blockOf(hex);
    blocks.set(block, (blocks.get(block) ?? 0n) | bitOf(hex));
  }
  return written(blocks);
}

export function hexesIn(set: HexSet): Hex[] {
  return Object.keys(set).flatMap((block) => {
    const { q, r } = keyToHex(block);
    return bitsOf(set, block)
      .toString(2)
      .split('')
      .reverse()
      .flatMap((bit, index) =>
        bit === '1' ? { q: q * SIDE + Math.floor(index / SIDE), r: r * SIDE + (index % SIDE) } : [],
      );
  });
}

export function hasHex(set: HexSet, hex: Hex): boolean {
  return (bitsOf(set, blockOf(hex)) & bitOf(hex)) !== 0n;
}

export function isEmpty(set: HexSet): boolean {
  return Object.keys(set).length === 0;
}

export function union(sets: readonly HexSet[]): HexSet {
  const blocks = new Map<string, bigint>();
  for (const set of sets)
    for (const block of Object.keys(set)) blocks.set(block, (blocks.get(block) ?? 0n) | bitsOf(set, block));
  return written(blocks);
}

export function intersection(a: HexSet, b: HexSet): HexSet {
  return written(Object.keys(a).map((block) => [block, bitsOf(a, block) & bitsOf(b, block)]));
}

export function difference(a: HexSet, b: HexSet): HexSet {
  return written(Object.keys(a).map((block) => [block, bitsOf(a, block) & ~bitsOf(b, block)]));
}
