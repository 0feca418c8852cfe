import { type Hex, type HexKey, keyToHex } from '../../hex/hex';
import { blocksIn } from '../../world/block-index';
import { onceEach } from '../../world/once-each';
import type { Chart, KnownHex } from '../../world/chart';
import { readEachBlock } from '../../world/map-blocks';

type Hexes = Record<HexKey, { name?: string; sites: readonly unknown[] }>;

const namedKeys = onceEach((hexes: Hexes): HexKey[] =>
  Object.keys(hexes).filter((key) => hexes[key]?.name || hexes[key]?.sites.length),
);

/** The hexes that have a name or a site. */
export function namedIn(hexes: Hexes): Hex[] {
  return blocksIn(hexes).flatMap(namedKeys).map(keyToHex);
}

export function namedOnChart({ archived, known }: Chart): Hex[] {
  return [...new Set([...readEachBlock<KnownHex>(archived), known].flatMap(namedKeys))].map(keyToHex);
}
