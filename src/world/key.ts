import { distance, type Hex, keyToHex } from '../hex/hex';
import { blocksIn } from './block-index';
import { onceEach } from './once-each';
import type { Land, Opening, Site } from './land';
import type { Lands } from './world';

/** Of all the text in one hex's key. */
export const LONGEST_KEY = 20_000;
export const FARTHEST_SIGHT = 12;

export const OPENING_NAMES: Record<Opening, string> = {
  first: 'First visit',
  every: 'Every visit',
  never: 'Never',
};

export function openingOf({ opens, tier }: Pick<Site, 'opens' | 'tier'>): Opening {
  return opens ?? (tier === 'landmark' ? 'first' : 'never');
}

export function keyLength({ sites }: Pick<Land, 'sites'>): number {
  return sites.reduce((length, site) => length + site.description.length + site.notes.length, 0);
}

/** A site, and where it stands. */
export interface PlacedSite {
  hex: Hex;
  site: Site;
}

export const sitesOf = onceEach((lands: Lands): readonly PlacedSite[] => {
  const all: PlacedSite[] = [];
  for (const key in lands) for (const site of lands[key]?.sites ?? []) all.push({ hex: keyToHex(key), site });
  return all;
});

const tallInBlock = onceEach((block: Lands) =>
  sitesOf(block).filter(({ site }) => site.tier === 'landmark' && (site.visibleFrom ?? 0) > 1),
);
const tallSitesOf = onceEach((lands: Lands) => blocksIn(lands).flatMap(tallInBlock));

/** The landmarks that show from this hex, though they lie beyond the hexes next to it. */
export function landmarksAfar(lands: Lands, from: Hex): PlacedSite[] {
  return tallSitesOf(lands).filter(
    ({ hex, site }) => distance(from, hex) > 1 && distance(from, hex) <= (site.visibleFrom ?? 0),
  );
}
