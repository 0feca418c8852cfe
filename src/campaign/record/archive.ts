import type { SubHex } from '../../hex/sub-hex';
import { packJson, unpackJson } from './packed-json';

/** A run of old turns, packed so that a long campaign opens nearly as quickly as a short one. */
export interface Archive {
  /** Of each turn. */
  days: number[];
  /** Where each began: the hex's q and r, then the sub-hex's. */
  trail: number[];
  /** JSON, deflated, in base64. */
  packed: string;
}

export function packArchive<Page>(
  pages: Page[],
  outline: (page: Page) => { day: number; from: SubHex },
): Archive {
  const outlines = pages.map(outline);
  return {
    days: outlines.map(({ day }) => day),
    trail: outlines.flatMap(({ from: { hex, within } }) => [hex.q, hex.r, within.q, within.r]),
    packed: packJson(pages),
  };
}

export function unpackArchive<Page>({ packed }: Archive): Page[] {
  return unpackJson(packed) as Page[];
}

export function trailOf({ days, trail }: Archive): SubHex[] {
  const at = (index: number): { q: number; r: number } => ({
    q: trail[index] ?? 0,
    r: trail[index + 1] ?? 0,
  });
  return days.map((_, turn) => ({ hex: at(turn * 4), within: at(turn * 4 + 2) }));
}
