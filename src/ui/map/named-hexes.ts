import { type Hex, type HexKey, keyToHex } from '../../hex/hex';
import type { Chart, KnownHex } from '../../world/chart';
import { type MapBlocks, readBlock } from '../../world/map-blocks';

type Hexes = Record<HexKey, { name?: string; sites: readonly unknown[] }>;

const lists = new WeakMap<Hexes | MapBlocks, HexKey[]>();

function namedKeys(hexes: Hexes): HexKey[] {
  return Object.keys(hexes).filter((key) => hexes[key]?.name || hexes[key]?.sites.length);
}

function listed(source: Hexes | MapBlocks, list: () => HexKey[]): HexKey[] {
  const keys = lists.get(source) ?? list();
  lists.set(source, keys);
  return keys;
}

/** The hexes that have a name or a site. */
export function namedIn(hexes: Hexes): Hex[] {
  return listed(hexes, () => namedKeys(hexes)).map(keyToHex);
}

export function namedOnChart({ archived, known }: Chart): Hex[] {
  const old = listed(archived, () =>
    Object.keys(archived).flatMap((name) => namedKeys(readBlock<KnownHex>(archived, name))),
  );
  return [...new Set([...old, ...namedKeys(known)])].map(keyToHex);
}
