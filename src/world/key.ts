import { distance, type Hex, keyToHex } from '../hex/hex';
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

const indexes = new WeakMap<Lands, { all: PlacedSite[]; tall: PlacedSite[] }>();

function indexOf(lands: Lands): { all: PlacedSite[]; tall: PlacedSite[] } {
  let index = indexes.get(lands);
  if (index) return index;
  const all: PlacedSite[] = [];
  for (const key in lands) for (const site of lands[key]?.sites ?? []) all.push({ hex: keyToHex(key), site });
  index = { all, tall: all.filter(({ site }) => site.tier === 'landmark' && (site.visibleFrom ?? 0) > 1) };
  indexes.set(lands, index);
  return index;
}

export function sitesOf(lands: Lands): readonly PlacedSite[] {
  return indexOf(lands).all;
}

/** The landmarks that show from this hex, though they lie beyond the hexes next to it. */
export function landmarksAfar(lands: Lands, from: Hex): PlacedSite[] {
  return indexOf(lands).tall.filter(
    ({ hex, site }) => distance(from, hex) > 1 && distance(from, hex) <= (site.visibleFrom ?? 0),
  );
}
