import { type HexKey, keyToHex } from '../hex/hex';
import {
  type Chart,
  drawnAt,
  forget,
  knownAt,
  type KnownHex,
  type Leaf,
  redrawSites,
  without,
} from './chart';
import type { Lands } from './world';

/** The leaves that a turn draws on. */
const DRAWN_ON = ['known', 'sketched', 'withheld'] as const;

/** The hexes that a turn redrew, as they were before it; null where the paper was blank. */
export type Erasure = Record<(typeof DRAWN_ON)[number], Record<HexKey, KnownHex | null>>;

export function erasureOf(before: Chart, after: Chart): Erasure {
  const erasure: Erasure = { known: {}, sketched: {}, withheld: {} };
  for (const leaf of DRAWN_ON) {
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
  const erased = {
    ...forget(chart, blanked),
    known: restore('known'),
    sketched: restore('sketched'),
    withheld: restore('withheld'),
  };
  const rubbedOut = Object.keys(erasure.sketched).filter((key) => !drawnAt(erased, keyToHex(key)));
  return { ...erased, boundSketches: without(erased.boundSketches, rubbedOut) };
}

/** The chart as it was before these turns, the oldest first, less the sites hidden and the hexes erased since. */
export function eraseTurns(chart: Chart, erasures: readonly Erasure[], lands: Lands): Chart {
  const gone = erasures.flatMap(({ known }) => Object.keys(known).filter((key) => !lands[key]));
  return redrawSites(forget(erasures.reduceRight(erase, chart), gone), {}, lands);
}
