import type { Hex } from '../../hex/hex';
import { hexToPoint, type Point } from '../../hex/layout';
import { isUnderImage } from './paint-land';
import { byImportance, rankOf, siteMark } from './paint-sites';
import type { Inks } from './palette';
import type { Landscape, Marker, Picture } from './picture';
import { type Box, overlap, placeLabels, type Wanted } from './place-labels';
import { markSize, showsSubHexes } from './sub-hexes';
import { radiusFor } from './viewport';

// What is written on a map at one zoom, and where. Points are in pixels from the origin hex's centre.

/** The most important first, each with the hex's radius in pixels from which it is written. */
const SHOWN_FROM = {
  marker: 0,
  town: 7,
  rival: 0,
  region: 0,
  landmark: 20,
  hex: 26,
  hidden: 55,
  secret: 55,
  further: 55,
};
type Rank = keyof typeof SHOWN_FROM;
const RANKS = Object.keys(SHOWN_FROM) as Rank[];

/** A large region's name is repeated, but no nearer than this. */
const REPEATED_AFTER = 360;
const LONGEST_LABEL = 36;
/** Kept clear beside each name, so that two do not read as one. */
const GAP = 6;

interface Lettering {
  text: string;
  size: number;
  /** One of the inks, or a region's tint. */
  ink: keyof Pick<Inks, 'ink' | 'accent' | 'secret'> | number;
}

export interface Label extends Lettering {
  box: Box;
  /** What it names, if it had to go too far off for that to be plain. */
  from?: Point;
}

/** A rival's. It steps aside from the party's marker, and from other tokens. */
export interface Token {
  marker: Marker;
  box: Box;
  from: Point;
}

export interface Layout {
  labels: Label[];
  tokens: Token[];
}

export type Measure = (text: string, size: number) => number;

interface Candidate extends Lettering, Wanted {
  rank: Rank;
  from: Point;
  /** How many of its places adjoin what it names. */
  near: number;
}

function pointOf({ pointy }: Landscape, hex: Hex, k: number): Point {
  const { x, y } = hexToPoint(hex, pointy);
  return { x: x * k, y: y * k };
}

function square({ x, y }: Point, radius: number): Box {
  return { x, y, width: radius * 2, height: radius * 2 };
}

const markerRadius = (size: number): number => Math.max(9, size * 0.38);

/** Where a marker is drawn, given its hex's centre. It steps aside for a site, so that both can be seen. */
export function markerBox(landscape: Landscape, { hex, kind }: Marker, { x, y }: Point, size: number): Box {
  if (kind === 'pin') return square({ x: x - size * 0.42, y: y - size * 0.35 }, Math.max(8, size * 0.3));
  const aside = kind !== 'waypoint' && landscape.mapHexAt(hex)?.sites.length ? size * 0.45 : 0;
  return square({ x: x + aside, y: y - aside }, markerRadius(size));
}

/** Below a thing, above it, to its sides, and then below and above it but off centre. */
function placesAround({ x, y, width, height }: Box, wide: number, tall: number): Point[] {
  const [across, down] = [(width + wide) / 2 + 0.5, (height + tall) / 2 + 0.5];
  const slide = Math.max(0, (wide - width) / 2);
  return [
    { x, y: y + down },
    { x, y: y - down },
    { x: x + across, y },
    { x: x - across, y },
    ...[down, -down].flatMap((dy) => [slide, -slide].map((dx) => ({ x: x + dx, y: y + dy }))),
  ];
}

function shortened(text: string): string {
  if (text.length <= LONGEST_LABEL) return text;
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > LONGEST_LABEL
    ? `${letters
        .slice(0, LONGEST_LABEL - 1)
        .join('')
        .trimEnd()}…`
    : text;
}

function tokensOf({ landscape }: Picture, rivals: Marker[], k: number, markers: Box[]): Token[] {
  const size = markSize(k, landscape.subHexes);
  const side = markerRadius(size) * 2;
  const wanted = rivals.map(({ hex }) => {
    const { x, y } = pointOf(landscape, hex, k);
    const first = landscape.mapHexAt(hex)?.sites.length
      ? { x: x - size * 0.55, y: y - size * 0.35 }
      : { x, y };
    const around = [1, 3, 5].flatMap((times) =>
      placesAround(square(first, (side * times) / 2), side, side)
        .slice(0, 4)
        .toReversed(),
    );
    return { width: side, height: side, places: [first, ...around] };
  });
  const boxes = placeLabels(wanted, markers, []);
  return rivals.map((marker, index) => {
    const from = pointOf(landscape, marker.hex, k);
    return { marker, from, box: boxes[index] ?? square(from, side / 2) };
  });
}

/** Lays out what lies within `area`. */
export function layOut(picture: Picture, k: number, area: Box, measure: Measure): Layout {
  const { landscape, everyName } = picture;
  const size = markSize(k, landscape.subHexes);
  const lettering = k < 34 ? 13 : k < 50 ? 16 : 19;
  const isInArea = (at: Point): boolean => overlap(area, square(at, k));
  const isShown = (rank: Rank): boolean => !!everyName || k >= SHOWN_FROM[rank];
  const candidates: Candidate[] = [];

  function write(
    rank: Rank,
    given: Lettering,
    beside: Box,
    better: (tall: number) => Point[] = () => [],
  ): void {
    if (!given.text || !isShown(rank)) return;
    const text = everyName ? given.text : shortened(given.text);
    const [width, height] = [measure(text, given.size) + GAP, given.size + 1];
    const places = [...better(height), ...placesAround(beside, width, height)];
    const near = places.length;
    // Zooming in will not bring these back if they are dropped, so they may be moved farther off.
    if (everyName || rank === 'marker' || rank === 'rival')
      for (const lines of [1, 2, 3, 4, 5])
        places.push(...placesAround(square(beside, beside.height / 2 + lines * (height + 1)), width, height));
    const insists = everyName || RANKS.indexOf(rank) <= RANKS.indexOf('region');
    candidates.push({ ...given, text, rank, width, height, places, near, insists, from: beside });
  }

  const shown = picture.markers.filter(({ hex }) => isInArea(pointOf(landscape, hex, k)));
  const fixed = shown
    .filter(({ kind }) => kind !== 'rival')
    .map((marker) => ({
      marker,
      box: markerBox(landscape, marker, pointOf(landscape, marker.hex, k), size),
    }));
  const tokens = tokensOf(
    picture,
    shown.filter(({ kind }) => kind === 'rival'),
    k,
    fixed.map(({ box }) => box),
  );
  for (const { marker, box } of [...fixed.toReversed(), ...tokens]) {
    const { kind, label: text = '' } = marker;
    if (kind === 'rival') write('rival', { text, size: 14, ink: 'secret' }, box);
    // Above, since a site's name goes below.
    else if (kind !== 'waypoint')
      write('marker', { text, size: 16, ink: 'accent' }, box, (tall) => [
        { x: box.x, y: box.y - (box.height + tall) / 2 - 1 },
      ]);
  }

  const repeats = new Map<string, Point[]>();
  for (const { name, hex, tint = 0 } of landscape.regionNames ?? []) {
    const [at, others] = [pointOf(landscape, hex, k), repeats.get(name) ?? []];
    if (others.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < REPEATED_AFTER)) continue;
    repeats.set(name, [...others, at]);
    if (!isInArea(at)) continue;
    const words = { text: name.toUpperCase(), size: lettering + (k < 13 ? 0 : 2), ink: tint };
    write('region', words, square(at, Math.max(12, size * 0.7)), () => [at]);
  }

  const symbols: Box[] = [];
  for (const hex of isShown('town') ? (landscape.named ?? []) : []) {
    const at = pointOf(landscape, hex, k);
    const mapHex = isInArea(at) && landscape.mapHexAt(hex);
    if (!mapHex) continue;
    if (mapHex.sites.length === 0) {
      write('hex', { text: mapHex.name ?? '', size: 14, ink: 'ink' }, square(at, markerRadius(size)), () => [
        at,
      ]);
      continue;
    }
    const mark = siteMark(at, size, isUnderImage(landscape, hex));
    const box = square(mark, mark.radius);
    // A name may graze the corners of a round mark's box.
    symbols.push(square(mark, mark.radius * 0.8));
    byImportance(mapHex.sites).forEach((site, index) => {
      const rank = rankOf(site);
      const ink = rank === 'hidden' || rank === 'secret' ? 'secret' : 'ink';
      const words = { text: site.name, size: lettering - (rank === 'town' ? 0 : 1), ink } as const;
      write(index > 0 ? 'further' : rank, words, box, (tall) =>
        index > 0 ? [{ x: box.x, y: box.y + box.height / 2 + (tall + 0.5) * (index + 0.5) + 0.5 }] : [],
      );
    });
  }

  candidates.sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  const boxes = placeLabels(
    candidates,
    [...fixed, ...tokens].map(({ box }) => box),
    symbols,
  );
  const labels = candidates.flatMap(({ text, size: height, ink, places, near, from }, index): Label | [] => {
    const box = boxes[index];
    if (!box) return [];
    const isFar = places.findIndex(({ x, y }) => x === box.x && y === box.y) >= near;
    return { text, size: height, ink, box, ...(isFar && { from }) };
  });
  return { labels, tokens };
}

const ZOOM_STEP = 1.125;
/** The map opens at this zoom, so it is one of the steps. */
const FIRST_STEP = radiusFor(1);

/** The zoom, at or just below this one, at which names are laid out. A pinch then seldom moves them about. */
export function steppedZoom({ landscape: { subHexes }, everyName }: Picture, k: number): number {
  const stepped = Math.min(
    k,
    FIRST_STEP * ZOOM_STEP ** Math.floor(Math.log(k / FIRST_STEP) / Math.log(ZOOM_STEP)),
  );
  // Markers shrink when the sub-hexes appear, so a layout from before then would not fit them.
  return everyName || showsSubHexes(stepped, subHexes) !== showsSubHexes(k, subHexes) ? k : stepped;
}

/** For a closer zoom. Things keep their size and move apart, so none can come to overlap. */
export function spread({ labels, tokens }: Layout, by: number): Layout {
  const moved = <At extends Point>(at: At): At => ({ ...at, x: at.x * by, y: at.y * by });
  return {
    labels: labels.map((label) => ({
      ...label,
      box: moved(label.box),
      from: label.from && moved(label.from),
    })),
    tokens: tokens.map((token) => ({ ...token, box: moved(token.box), from: moved(token.from) })),
  };
}
