import { type Hex, type HexKey, hexToKey, keyToHex } from '../hex/hex';

/**
 * Hexes as blocks of JSON text. A large map in this form costs next to nothing to store, send or compare, and a block is
 * read only when one of its hexes is wanted.
 */
export type Sheets = Record<string, string>;

const SIDE = 16;

/** The name of the block that a hex lies in. */
export function sheetOf({ q, r }: Hex): string {
  return hexToKey({ q: Math.floor(q / SIDE), r: Math.floor(r / SIDE) });
}

const opened = new WeakMap<Sheets, Record<string, Record<HexKey, unknown>>>();

export function readSheet<T>(sheets: Sheets, name: string): Record<HexKey, T> {
  const read = opened.get(sheets) ?? {};
  opened.set(sheets, read);
  return (read[name] ??= JSON.parse(sheets[name] ?? '{}') as Record<HexKey, T>) as Record<HexKey, T>;
}

export function readAllSheets<T>(sheets: Sheets): Record<HexKey, T> {
  return Object.assign({}, ...Object.keys(sheets).map((name) => readSheet<T>(sheets, name))) as Record<
    HexKey,
    T
  >;
}

export function bySheet<T>(hexes: Record<HexKey, T>): Map<string, Record<HexKey, T>> {
  const blocks = new Map<string, Record<HexKey, T>>();
  for (const [key, value] of Object.entries(hexes)) {
    const name = sheetOf(keyToHex(key));
    const block = blocks.get(name) ?? {};
    block[key] = value;
    blocks.set(name, block);
  }
  return blocks;
}

/** With these hexes written in, or rubbed out where null. */
export function withHexes(sheets: Sheets, hexes: Record<HexKey, unknown>): Sheets {
  const written = { ...sheets };
  for (const [name, changes] of bySheet(hexes)) {
    // In order, so that a sheet says nothing of when its hexes were drawn.
    const entries = Object.entries({ ...readSheet(sheets, name), ...changes })
      .filter(([, hex]) => hex !== null)
      .toSorted(([a], [b]) => (a < b ? -1 : 1));
    if (entries.length > 0) written[name] = JSON.stringify(Object.fromEntries(entries));
    else delete written[name];
  }
  return written;
}
