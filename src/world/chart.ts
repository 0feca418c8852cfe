import { equalityDeep } from 'lib0/function';
import {
  DIRECTIONS,
  type Hex,
  type HexKey,
  hexToKey,
  neighbour,
  offsetsWithin,
  opposite,
  shift,
} from '../hex/hex';
import { type Ground, type Land, PATH_KINDS, type Site, type Terrain } from './land';
import { readAllSheets, readSheet, sheetOf, type Sheets, withHexes } from './map-sheets';
import type { Lands } from './world';

export type KnownSite = Pick<Site, 'id' | 'name' | 'kind' | 'description'>;

/** A hex as the party has drawn it. It is a copy, so editing the world does not redraw it. */
export interface KnownHex extends Ground {
  sites: KnownSite[];
  visited?: true;
  explored?: true;
  mapped?: true;
  danger?: number;
  /** Its special features, as far as the party has learnt them. */
  features?: string[];
}

export type Leaf = Record<HexKey, KnownHex>;

/** The party's map. The last two leaves are empty unless the party is lost. */
export interface Chart {
  /** What it learnt long ago. */
  bound?: Sheets;
  /** What it has learnt since, which lies over that. */
  known: Leaf;
  /** What it has drawn while lost, where it believes it was. */
  sketched: Leaf;
  /** The same discoveries in their true places, held back until it finds its way. */
  withheld: Leaf;
}

export const LEAVES = ['known', 'sketched', 'withheld'] as const;
export const BLANK_CHART: Chart = { known: {}, sketched: {}, withheld: {} };

export type Lesson = 'seen' | 'visited' | 'explored' | 'mapped' | 'danger';

export type Sighting =
  | {
      lesson: Lesson;
      hex: Hex;
      radius?: number;
      /** Just the hexes of this terrain. */ only?: Terrain;
      features?: string[];
      /** Given only while lost. */ drawnAt?: Hex;
    }
  | { lesson: 'way-found' };

export function knownAt({ known, bound }: Chart, hex: Hex): KnownHex | undefined {
  const key = hexToKey(hex);
  return known[key] ?? (bound && readSheet<KnownHex>(bound, sheetOf(hex))[key]);
}

/** What the party's map shows at a hex, right or wrong. */
export function drawnAt(chart: Chart, hex: Hex): KnownHex | undefined {
  return chart.sketched[hexToKey(hex)] ?? knownAt(chart, hex);
}

/** What the party has learnt about the real hex, wherever it drew it. */
export function learntOf(chart: Chart, hex: Hex): KnownHex | undefined {
  return chart.withheld[hexToKey(hex)] ?? knownAt(chart, hex);
}

/** All that `drawnAt` gives. It reads every sheet. */
export function partyMap({ bound = {}, known, sketched }: Chart): Leaf {
  return { ...readAllSheets<KnownHex>(bound), ...known, ...sketched };
}

export function bindChart(chart: Chart): Chart {
  return { ...chart, bound: withHexes(chart.bound ?? {}, chart.known), known: {} };
}

/** Back to blank paper. */
export function forget(chart: Chart, keys: readonly HexKey[]): Chart {
  const known = { ...chart.known };
  for (const key of keys) delete known[key];
  const bound =
    chart.bound &&
    keys.length > 0 &&
    withHexes(chart.bound, Object.fromEntries(keys.map((key) => [key, null])));
  return { ...chart, known, ...(bound && { bound }) };
}

function knownSite({ id, name, kind, description }: Site): KnownSite {
  return { id, name, kind, description };
}

function sitesShown(land: Land, lesson: Lesson): KnownSite[] {
  return land.sites.filter((site) => !site.hidden || lesson === 'explored').map(knownSite);
}

function sitesNotIn(sites: KnownSite[], hexes: readonly (KnownHex | undefined)[]): KnownSite[] {
  return sites.filter((site) => !hexes.some((hex) => hex?.sites.some(({ id }) => id === site.id)));
}

function learn(before: KnownHex | undefined, land: Land, lesson: Lesson, sites: KnownSite[]): KnownHex {
  const drawn = before ?? {
    terrain: land.terrain,
    paths: land.paths,
    sites: [],
    ...(land.patches && { patches: land.patches }),
  };
  const added = sitesNotIn(sites, [drawn]);
  const hex = added.length > 0 ? { ...drawn, sites: [...drawn.sites, ...added] } : drawn;
  if (lesson === 'seen') return hex;
  if (lesson === 'danger') return { ...hex, danger: land.danger };
  return hex[lesson] ? hex : { ...hex, [lesson]: true };
}

/** A hex that is seen again is drawn as it is now, if the GM has changed it since. */
function redrawn(
  known: KnownHex | undefined,
  { terrain, paths, patches, sites }: Land,
): KnownHex | undefined {
  if (!known) return known;
  const standing = sites.filter((site) => known.sites.some(({ id }) => id === site.id)).map(knownSite);
  const same =
    known.terrain === terrain &&
    equalityDeep(known.paths, paths) &&
    equalityDeep(known.sites, standing) &&
    (!patches || equalityDeep(known.patches, patches));
  return same ? known : { ...known, terrain, paths, sites: standing, ...(patches && { patches }) };
}

function withFeatures(hex: KnownHex, features: string[] | undefined): KnownHex {
  return features ? { ...hex, features: [...new Set([...(hex.features ?? []), ...features])] } : hex;
}

/** A road that stopped dead at the edge of a known hex would tell the party that it is lost. */
function joinUp(chart: Chart, at: Hex, paths: Ground['paths']): Ground['paths'] {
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

function sketch(chart: Chart, hex: Hex, at: Hex, land: Land, lesson: Lesson): void {
  const before = drawnAt(chart, at);
  const sites = sitesShown(land, lesson);
  chart.withheld[hexToKey(hex)] = learn(learntOf(chart, hex), land, lesson, sites);
  if (before && lesson === 'seen') return;
  // A town drawn a second time would tell the party that it is lost.
  const undrawn = sitesNotIn(sites, [knownAt(chart, hex), ...Object.values(chart.sketched)]);
  chart.sketched[hexToKey(at)] = learn(
    before,
    { ...land, paths: joinUp(chart, at, land.paths) },
    lesson,
    undrawn,
  );
}

const NEARBY = [0, 1].map(offsetsWithin);

/** Works in place. */
export function drawSighting(chart: Chart, lands: Lands, sighting: Sighting): void {
  if (sighting.lesson === 'way-found') {
    Object.assign(chart.known, chart.withheld);
    return void Object.assign(chart, { sketched: {}, withheld: {} });
  }
  const { lesson, radius = 0, only, features } = sighting;
  for (const offset of NEARBY[radius] ?? offsetsWithin(radius)) {
    const hex = shift(sighting.hex, offset);
    const key = hexToKey(hex);
    const land = lands[key];
    if (!land || land.unpainted || land.terrain !== (only ?? land.terrain)) continue;
    if (sighting.drawnAt) {
      sketch(chart, hex, shift(sighting.drawnAt, offset), land, lesson);
      continue;
    }
    const before = knownAt(chart, hex);
    // Most sightings are of plain land that is already drawn.
    if (
      lesson === 'seen' &&
      !features &&
      before?.paths === land.paths &&
      before.terrain === land.terrain &&
      before.patches === land.patches &&
      land.sites.length + before.sites.length === 0
    )
      continue;
    const after = withFeatures(
      learn(redrawn(before, land), land, lesson, sitesShown(land, lesson)),
      features,
    );
    if (after !== before) chart.known[key] = after;
  }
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
