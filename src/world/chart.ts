import { equalityDeep } from 'lib0/function';
import {
  type Direction,
  DIRECTIONS,
  type Hex,
  type HexKey,
  hexToKey,
  neighbour,
  offsetsWithin,
  opposite,
  shift,
} from '../hex/hex';
import { landmarksAfar } from './key';
import { type Ground, type Land, PATH_KINDS, type Site, type Terrain } from './land';
import { blockOf, type MapBlocks, readAllBlocks, readBlock, withHexes } from './map-blocks';
import { sameCover, withCover } from './regions';
import type { Lands } from './world';

export interface KnownSite extends Pick<Site, 'id' | 'name' | 'kind' | 'description'> {
  /** The party explored its hex, or was shown it, so it can no longer be hidden from them. */
  found?: true;
}

/** A hex as the party has drawn it. It is a copy, so editing the world does not redraw it. */
export interface KnownHex extends Ground {
  sites: KnownSite[];
  visited?: true;
  explored?: true;
  mapped?: true;
  danger?: number;
  /** Its special features, as far as the party has learnt them: ids among the rule set's `hexDetails`. */
  features?: string[];
}

export type ChartLayer = Record<HexKey, KnownHex>;

/** The party's map. It has sketches, and anything withheld, only while it is lost. */
export interface Chart {
  /** What it learnt long ago. */
  archived: MapBlocks;
  /** What it has learnt since, which lies over that. */
  known: ChartLayer;
  /** What it has drawn while lost, where it believes it was. */
  sketched: ChartLayer;
  /** The same discoveries in their true places, held back until it finds its way. */
  withheld: ChartLayer;
  /** The sketches as they were when the chart was last archived. Players get them in the blocks, like any other hex. */
  archivedSketches: ChartLayer;
}

export const CHART_LAYERS = ['known', 'sketched', 'withheld', 'archivedSketches'] as const;
export const BLANK_CHART: Chart = {
  archived: {},
  known: {},
  sketched: {},
  withheld: {},
  archivedSketches: {},
};

export type Lesson = 'seen' | 'visited' | 'explored' | 'mapped' | 'danger';

export type Sighting =
  | {
      lesson: Lesson;
      hex: Hex;
      radius?: number;
      /** For a visit: the step by which the party believes it came. */
      came?: Direction;
      /** Just the hexes of this terrain. */ only?: Terrain;
      features?: string[];
      /** The ids of the sites that exploring found, or that the GM showed. */ found?: string[];
      /** Given only while lost. */ drawnAt?: Hex;
    }
  | { lesson: 'way-found' };

export function knownAt({ known, archived }: Chart, hex: Hex): KnownHex | undefined {
  const key = hexToKey(hex);
  return known[key] ?? readBlock<KnownHex>(archived, blockOf(hex))[key];
}

/** What the party's map shows at a hex, right or wrong. */
export function drawnAt(chart: Chart, hex: Hex): KnownHex | undefined {
  return chart.sketched[hexToKey(hex)] ?? knownAt(chart, hex);
}

/** What the party has learnt about the real hex, wherever it drew it. */
export function learntOf(chart: Chart, hex: Hex): KnownHex | undefined {
  return chart.withheld[hexToKey(hex)] ?? knownAt(chart, hex);
}

/** All that `drawnAt` gives. It reads every block. */
export function partyMap({ archived, known, sketched }: Chart): ChartLayer {
  return { ...readAllBlocks<KnownHex>(archived), ...known, ...sketched };
}

export function without(layer: ChartLayer, keys: readonly HexKey[]): ChartLayer {
  const left = { ...layer };
  for (const key of keys) delete left[key];
  return left;
}

/** Back to blank paper. */
export function forget(chart: Chart, keys: readonly HexKey[]): Chart {
  if (keys.length === 0) return chart;
  return {
    archived: withHexes(chart.archived, Object.fromEntries(keys.map((key) => [key, null]))),
    known: without(chart.known, keys),
    sketched: without(chart.sketched, keys),
    withheld: without(chart.withheld, keys),
    archivedSketches: without(chart.archivedSketches, keys),
  };
}

/** From a distance a site is only a name and a symbol: what is read aloud waits until the party comes `close`. */
function knownSite({ id, name, kind, description }: Site, close: boolean, found?: boolean): KnownSite {
  return { id, name, kind, description: close || found ? description : '', ...(found && { found }) };
}

/** The sites that are not on the party's map of their hex until they are found or shown. */
export function unrevealed({ sites }: Pick<Land, 'sites'>, learnt: KnownHex | undefined): Site[] {
  return sites.filter(
    (site) => site.tier !== 'landmark' && !learnt?.sites.some(({ id, found }) => found && id === site.id),
  );
}

/** The sites that only exploring would show the party. */
export function stillHidden(land: Land, learnt: KnownHex | undefined): Site[] {
  return unrevealed(land, learnt).filter(({ tier }) => tier === 'hidden');
}

/** `found`: only these, since the GM may have hidden another site in the hex after it was explored. */
function sitesShown(land: Land, lesson: Lesson, found: readonly string[] = []): KnownSite[] {
  return land.sites
    .filter(({ id, tier }) => tier === 'landmark' || found.includes(id))
    .map((site) => knownSite(site, lesson === 'visited', found.includes(site.id)));
}

function sitesNotIn(sites: KnownSite[], hexes: readonly (KnownHex | undefined)[]): KnownSite[] {
  return sites.filter((site) => !hexes.some((hex) => hex?.sites.some(({ id }) => id === site.id)));
}

function learn(before: KnownHex | undefined, land: Land, lesson: Lesson, sites: KnownSite[]): KnownHex {
  const drawn = before ?? {
    terrain: land.terrain,
    ...(land.own && { own: land.own, ownName: land.ownName }),
    paths: land.paths,
    sites: [],
    ...(land.patches && { patches: land.patches }),
  };
  const closer = (known: KnownSite): KnownSite => {
    const site = sites.find(({ id }) => id === known.id);
    return site?.description || site?.found ? { ...known, ...site } : known;
  };
  const merged = sites.length > 0 ? [...drawn.sites.map(closer), ...sitesNotIn(sites, [drawn])] : drawn.sites;
  const hex = equalityDeep(merged, drawn.sites) ? drawn : { ...drawn, sites: merged };
  if (lesson === 'seen') return hex;
  if (lesson === 'danger') return { ...hex, danger: land.danger };
  if (lesson === 'explored') {
    // A lost party's map can show a site here that is really elsewhere.
    const mark = (site: KnownSite): KnownSite =>
      land.sites.some(({ id }) => id === site.id) ? { ...site, found: true } : site;
    return { ...hex, explored: true, sites: hex.sites.map(mark) };
  }
  return hex[lesson] ? hex : { ...hex, [lesson]: true };
}

/** A hex that is seen again is drawn as it is now, if the GM has changed it since. */
function redrawn(known: KnownHex | undefined, land: Land): KnownHex | undefined {
  if (!known) return known;
  const { paths, patches, sites } = land;
  const standing = known.sites.flatMap(({ id, found, description }) => {
    const site = sites.find((each) => each.id === id);
    return site && (found || site.tier === 'landmark') ? knownSite(site, !!description, found) : [];
  });
  const same =
    sameCover(known, land) &&
    equalityDeep(known.paths, paths) &&
    equalityDeep(known.sites, standing) &&
    (!patches || equalityDeep(known.patches, patches));
  return same ? known : { ...withCover(known, land), paths, sites: standing, ...(patches && { patches }) };
}

/** A party that stands in a hex, or learns of its features, also finds out which of them are gone. */
function withFeatures(hex: KnownHex, { details }: Land, lesson: Lesson, learnt?: string[]): KnownHex {
  if (!learnt && !(lesson === 'visited' && hex.features)) return hex;
  const features = [...new Set([...(hex.features ?? []).filter((id) => details[id]), ...(learnt ?? [])])];
  return equalityDeep(features, hex.features) ? hex : { ...hex, features };
}

/** A road that stopped dead at the edge of a known hex would tell the party that it is lost. */
function pathsJoinedUp(chart: Chart, at: Hex, paths: Ground['paths']): Ground['paths'] {
  const joined: Ground['paths'] = {};
  for (const kind of PATH_KINDS) {
    const sides = DIRECTIONS.filter((side) => {
      const next = drawnAt(chart, neighbour(at, side));
      return next ? next.paths[kind]?.includes(opposite(side)) : paths[kind]?.includes(side);
    });
    if (sides.length > 0) joined[kind] = sides;
  }
  return joined;
}

function sketch(chart: Chart, hex: Hex, at: Hex, land: Land, lesson: Lesson, sites: KnownSite[]): void {
  const before = drawnAt(chart, at);
  chart.withheld[hexToKey(hex)] = learn(learntOf(chart, hex), land, lesson, sites);
  if (before && lesson === 'seen' && !sites.some(({ found }) => found)) return;
  // A town drawn a second time would tell the party that it is lost.
  const elsewhere = [knownAt(chart, hex), ...Object.values(chart.sketched)].filter((each) => each !== before);
  const undrawn = sitesNotIn(sites, elsewhere);
  chart.sketched[hexToKey(at)] = learn(
    before,
    { ...land, paths: pathsJoinedUp(chart, at, land.paths) },
    lesson,
    undrawn,
  );
}

/**
 * The GM shows a lost party a hex in its true place. A sketch that lies there takes what was found, as a true drawing would.
 * Gives whether the hex is withheld for now: drawn under a sketch, it would outlast that on going back, and so betray it.
 */
function showWhileLost(chart: Chart, hex: Hex, land: Land, lesson: Lesson, sites: KnownSite[]): boolean {
  const key = hexToKey(hex);
  const [sketched, withheld] = [chart.sketched[key], chart.withheld[key]];
  const isWithheld = !!sketched && !knownAt(chart, hex);
  if (withheld || isWithheld) chart.withheld[key] = learn(withheld, land, lesson, sites);
  const shown = sites.filter(({ found }) => found);
  if (sketched) chart.sketched[key] = learn(sketched, land, 'seen', shown);
  return isWithheld;
}

/** Where a party that drew one hex out of place would draw another. Undefined if it is not lost. */
export function drawnLike({ hex, drawnAt: at }: { hex: Hex; drawnAt?: Hex }, other: Hex): Hex | undefined {
  return at && shift(other, { q: at.q - hex.q, r: at.r - hex.r });
}

const NEARBY = [0, 1, 2, 3].map(offsetsWithin);

/** Works in place. */
export function drawSighting(chart: Chart, lands: Lands, sighting: Sighting): void {
  if (sighting.lesson === 'way-found') {
    Object.assign(chart.known, chart.withheld);
    return void Object.assign(chart, { sketched: {}, withheld: {} });
  }
  const { lesson, radius = 0, only, features, found } = sighting;
  for (const offset of NEARBY[radius] ?? offsetsWithin(radius)) {
    const hex = shift(sighting.hex, offset);
    const key = hexToKey(hex);
    const land = lands[key];
    if (!land || land.unpainted || land.terrain !== (only ?? land.terrain)) continue;
    if (sighting.drawnAt) {
      sketch(chart, hex, shift(sighting.drawnAt, offset), land, lesson, sitesShown(land, lesson, found));
      continue;
    }
    const isSketched = chart.sketched[key] ?? chart.withheld[key];
    if (isSketched && showWhileLost(chart, hex, land, lesson, sitesShown(land, lesson, found))) continue;
    const before = knownAt(chart, hex);
    // Most sightings are of plain land that is already drawn.
    if (
      lesson === 'seen' &&
      !features &&
      before?.paths === land.paths &&
      sameCover(before, land) &&
      before.patches === land.patches &&
      land.sites.length + before.sites.length === 0
    )
      continue;
    const after = withFeatures(
      learn(redrawn(before, land), land, lesson, sitesShown(land, lesson, found)),
      land,
      lesson,
      features,
    );
    if (after !== before) chart.known[key] = after;
  }
  if (lesson !== 'visited') return;
  // Once only: a lost party would draw its hex somewhere else at each step.
  for (const { hex, site } of landmarksAfar(lands, sighting.hex))
    if (!learntOf(chart, hex)?.sites.some(({ id }) => id === site.id))
      drawSighting(chart, lands, { lesson: 'seen', hex, drawnAt: drawnLike(sighting, hex) });
}

export function addSightings(before: Chart, lands: Lands, sightings: readonly Sighting[]): Chart {
  if (sightings.length === 0) return before;
  const chart = {
    ...before,
    known: { ...before.known },
    sketched: { ...before.sketched },
    withheld: { ...before.withheld },
  };
  for (const sighting of sightings) drawSighting(chart, lands, sighting);
  return chart;
}
