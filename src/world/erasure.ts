import { type HexKey, keyToHex } from '../hex/hex';
import { type Chart, forget, knownAt, type KnownHex, type Leaf, LEAVES } from './chart';

/** The hexes that a turn redrew, as they were before it; null where the paper was blank. */
export type Erasure = Record<(typeof LEAVES)[number], Record<HexKey, KnownHex | null>>;

export function erasureOf(before: Chart, after: Chart): Erasure {
  const erasure: Erasure = { known: {}, sketched: {}, withheld: {} };
  for (const leaf of LEAVES) {
    for (const key of Object.keys({ ...before[leaf], ...after[leaf] })) {
      if (before[leaf][key] === after[leaf][key]) continue;
      erasure[leaf][key] = (leaf === 'known' ? knownAt(before, keyToHex(key)) : before[leaf][key]) ?? null;
    }
  }
  return erasure;
}

export function erase(chart: Chart, erasure: Erasure): Chart {
  const restore = (leaf: keyof Erasure): Leaf =>
    Object.fromEntries(
      Object.entries({ ...chart[leaf], ...erasure[leaf] }).filter(
        (entry): entry is [HexKey, KnownHex] => entry[1] !== null,
      ),
    );
  const blanked = Object.keys(erasure.known).filter((key) => !erasure.known[key]);
  return forget(
    { ...chart, known: restore('known'), sketched: restore('sketched'), withheld: restore('withheld') },
    blanked,
  );
}
