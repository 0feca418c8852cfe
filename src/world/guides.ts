import { bearing, distance, type Hex, type Legend, sameHex } from '../hex/hex';
import { hexToLabel, type Numbering } from '../hex/numbering';
import { type Chart, learntOf } from './chart';
import { type PlacedSite, sitesOf } from './key';
import type { Atlas } from './world';

/** In a text for the GM, this stands for the nearest site that the party has not found. */
export const NEAREST_SITE = '{nearest site}';

/** A secret is the GM's alone to give away, so no guide knows one. `except` are ids. */
export function nearestUnfound(
  { lands }: Atlas,
  chart: Chart,
  from: Hex,
  except: readonly string[] = [],
): PlacedSite | undefined {
  return sitesOf(lands)
    .filter(({ site }) => site.tier !== 'secret' && !except.includes(site.id))
    .toSorted((a, b) => distance(from, a.hex) - distance(from, b.hex))
    .find(({ site, hex }) => !learntOf(chart, hex)?.sites.some(({ id }) => id === site.id));
}

/** The text with the site named in it. Its hex's number makes a link, and so a lead. */
export function namingSite(
  text: string,
  known: PlacedSite | undefined,
  from: Hex,
  map: Numbering & Legend,
): string {
  const where = (hex: Hex): string =>
    sameHex(hex, from) ? 'close by' : `${hexToLabel(map, hex)}, ${bearing(from, hex, map)}`;
  const name = known
    ? `**${known.site.name}** (${where(known.hex)})`
    : 'a place that the party already knows';
  return text.replaceAll(NEAREST_SITE, () => name);
}
