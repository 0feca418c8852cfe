import { equalFlat } from 'lib0/array';
import { distance, type Hex, type HexKey, keyToHex } from '../hex/hex';
import { blockOf } from './map-blocks';
import type { Lands } from './world';

/** Those hexes of a region that lie in one block of the map. */
export interface Tract {
  region: string;
  block: string;
  hexes: Hex[];
  middle: Hex;
}

/** In hexes. A larger region has its name written more than once. */
const NAME_REACH = 14;

function middleOf(weighted: readonly [hex: Hex, weight: number][]): Hex {
  const total = (part: (hex: Hex) => number): number =>
    weighted.reduce((sum, [hex, weight]) => sum + part(hex) * weight, 0);
  const weight = total(() => 1);
  return { q: total(({ q }) => q) / weight, r: total(({ r }) => r) / weight };
}

/** Of equals, the one that comes first on the map, so that the order in which they were drawn does not show. */
function nearest(hexes: readonly Hex[], to: Hex): Hex {
  return hexes.reduce((a, b) => ((distance(a, to) - distance(b, to) || a.q - b.q || a.r - b.r) < 0 ? a : b));
}

export function tractsOf(lands: Lands, keys: Iterable<HexKey>): Tract[] {
  const tracts = new Map<string, Omit<Tract, 'middle'>>();
  for (const key of keys) {
    const region = lands[key]?.region;
    if (!region) continue;
    const hex = keyToHex(key);
    const block = blockOf(hex);
    const tract = tracts.get(`${block} ${region}`) ?? { region, block, hexes: [] };
    tract.hexes.push(hex);
    tracts.set(`${block} ${region}`, tract);
  }
  return [...tracts.values()].map((tract) => ({
    ...tract,
    middle: middleOf(tract.hexes.map((hex) => [hex, 1])),
  }));
}

/** By a stretch's first tract. An edit leaves most stretches as they were. */
const places = new WeakMap<Tract, { stretch: Tract[]; place: Hex }>();

function placeIn(stretch: [Tract, ...Tract[]]): Hex {
  const kept = places.get(stretch[0]);
  if (kept && equalFlat(kept.stretch, stretch)) return kept.place;
  const middle = middleOf(stretch.map((tract) => [tract.middle, tract.hexes.length]));
  const place = nearest(
    stretch.map(({ hexes }) => nearest(hexes, middle)),
    middle,
  );
  places.set(stretch[0], { stretch, place });
  return place;
}

/** Where a region's name is written: on one of these of its hexes, in the middle of each stretch of them. */
function namePlaces(tracts: readonly Tract[]): Hex[] {
  const stretches: [Tract, ...Tract[]][] = [];
  for (const tract of tracts.toSorted(
    (a, b) => b.hexes.length - a.hexes.length || (a.block < b.block ? -1 : 1),
  )) {
    const stretch = stretches.find(([first]) => distance(first.middle, tract.middle) <= NAME_REACH);
    if (stretch) stretch.push(tract);
    else stretches.push([tract]);
  }
  return stretches.map(placeIn);
}

export interface RegionName {
  name: string;
  hex: Hex;
}

export function namesOver(
  tracts: readonly Tract[],
  { id, name }: { id: string; name: string },
): RegionName[] {
  return namePlaces(tracts.filter(({ region }) => region === id)).map((hex) => ({ name, hex }));
}
