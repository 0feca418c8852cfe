import { equalityDeep } from 'lib0/function';
import { type HexKey, keyToHex } from '../hex/hex';
import { changesBetween, indexOf } from './block-index';
import { type Chart, CHART_LAYERS, type ChartLayer, type KnownHex, type KnownSite } from './chart';
import type { Site } from './land';
import { blockOf, readBlock, withHexes } from './map-blocks';
import type { Lands } from './world';

// What the GM's edits to the key do to sites that the party has already drawn.

/** A known site as the party may still see it. Unless found it goes when hidden; once found it follows a rename. */
function following(known: KnownSite, site: Site | undefined): KnownSite | [] {
  if (!site) return known;
  if (!known.found) return site.tier === 'landmark' ? known : [];
  return site.name === known.name ? known : { ...known, name: site.name };
}

/** Those of the hexes that must change to follow these sites, changed. */
function hexesFollowing(hexes: ChartLayer, sites: ReadonlyMap<string, Site>): ChartLayer {
  const changed: ChartLayer = {};
  for (const [key, hex] of Object.entries(hexes)) {
    const followed = hex.sites.flatMap((known) => following(known, sites.get(known.id)));
    if (!equalityDeep(followed, hex.sites)) changed[key] = { ...hex, sites: followed };
  }
  return changed;
}

/** The chart after an edit to the lands: wherever a site is drawn, it goes if it was hidden before it was found. */
export function redrawSites(chart: Chart, before: Lands, after: Lands): Chart {
  const edited = Object.keys(changesBetween(indexOf(before), indexOf(after))).filter(
    (key) => after[key]?.sites.length,
  );
  const sites = new Map(edited.flatMap((key) => after[key]?.sites ?? []).map((site) => [site.id, site]));
  const inEdited = (hexAt: (key: HexKey) => KnownHex | undefined): ChartLayer =>
    Object.fromEntries(edited.map((key) => [key, hexAt(key)]).filter(([, hex]) => hex));
  const redraw = (layer: ChartLayer, among = layer): ChartLayer => {
    const changed = hexesFollowing(among, sites);
    return Object.keys(changed).length > 0 ? { ...layer, ...changed } : layer;
  };
  const inBlocks = hexesFollowing(
    inEdited((key) => readBlock<KnownHex>(chart.archived, blockOf(keyToHex(key)))[key]),
    sites,
  );
  const redrawnChart: Chart = {
    archived: Object.keys(inBlocks).length > 0 ? withHexes(chart.archived, inBlocks) : chart.archived,
    known: redraw(
      chart.known,
      inEdited((key) => chart.known[key]),
    ),
    // A sketch can show a site in any hex.
    sketched: redraw(chart.sketched),
    archivedSketches: redraw(chart.archivedSketches),
    withheld: redraw(chart.withheld),
  };
  const isSame = (['archived', ...CHART_LAYERS] as const).every((part) => redrawnChart[part] === chart[part]);
  return isSame ? chart : redrawnChart;
}
