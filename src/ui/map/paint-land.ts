import { type Direction, DIRECTIONS, type Hex, neighbour } from '../../hex/hex';
import { hexesInRectangle, hexToPoint, type Point } from '../../hex/layout';
import { PATH_KINDS, type PathKind } from '../../world/land';
import { pointToPixel } from '../../world/map-image';
import { isOnImage } from '../../world/measuring';
import { paintWash, WASH_REACH } from './paint-washes';
import { paintSites, siteMark } from './paint-sites';
import { colourOf, groundAlpha, LIGHT, lookOf } from './palette';
import type { Pen } from './pen';
import type { Landscape, MapHex } from './picture';
import { markSize, paintSubHexes, showsSubHexes, subHexesOf } from './sub-hexes';

interface Placed {
  hex: Hex;
  mapHex: MapHex;
  at: Point;
  /** An image or a patch of art shows this hex, so what is painted on it must be slight. */
  overImage: boolean;
}

/** Hex radii in pixels, below which a detail would be only clutter. */
const HEXAGONS_FROM = 10;
const GLYPHS_FROM = 13;
const DETAIL_FROM = 26;

export const NUMBERS_TYPE = '10px "Source Sans 3", sans-serif';

function paintTerrainGlyph(pen: Pen, { mapHex, at }: Placed): void {
  const { inks, camera } = pen;
  if (!mapHex.unpainted && camera.k >= GLYPHS_FROM && mapHex.sites.length === 0)
    pen.glyph(lookOf(mapHex)[0], at, camera.k * 0.85, inks.ink, mapHex.veiled ? 0.2 : 0.36);
}

function paintGround(pen: Pen, placed: Placed): void {
  const [{ inks }, { mapHex, at, overImage }] = [pen, placed];

  pen.hexagon(at);
  if (!mapHex.unpainted) pen.fill(colourOf(lookOf(mapHex), inks), groundAlpha(overImage, mapHex.veiled));
  pen.stroke(overImage ? LIGHT.ink : inks.ink, 1, overImage || mapHex.unpainted ? 0.35 : 0.12);
  if (!overImage) paintTerrainGlyph(pen, placed);
}

/** From far off a hex is a brick of its colour, which is many times quicker to draw. */
function paintBricks(pen: Pen, placed: Placed[]): void {
  const { inks, camera, context } = pen;
  const [across, along] = [camera.k * 1.5, camera.k * Math.sqrt(3)];
  const [width, height] = pen.pointy ? [along, across] : [across, along];
  for (const { mapHex, at, overImage } of placed) {
    const [x, y] = [Math.round(at.x - width / 2), Math.round(at.y - height / 2)];
    pen.ink(
      mapHex.unpainted ? inks.ink : colourOf(lookOf(mapHex), inks),
      mapHex.unpainted ? 0.08 : groundAlpha(overImage, mapHex.veiled),
    );
    context.fillRect(x, y, Math.round(at.x + width / 2) - x, Math.round(at.y + height / 2) - y);
  }
}

function paintHexes(pen: Pen, { subHexes, small }: Landscape, placed: Placed[], extent: Point): void {
  if (pen.camera.k < HEXAGONS_FROM && !small) return paintBricks(pen, placed);
  const fine = showsSubHexes(pen.camera.k, subHexes);
  const offsets = fine ? subHexesOf(subHexes) : [];
  for (const each of placed) {
    if (fine && !each.mapHex.unpainted)
      paintSubHexes(pen, each.hex, each.mapHex, offsets, subHexes, each.overImage, extent);
    else paintGround(pen, each);
  }
  for (const { at } of fine ? placed : []) {
    pen.hexagon(at);
    pen.stroke(pen.inks.ink, 1.5, 0.3);
  }
}

/** The ground of a map that shows no hexes. */
function paintOpenGround(pen: Pen, landscape: Landscape, placed: Placed[]): void {
  const shown = placed.filter(({ mapHex }) => !mapHex.unpainted);
  if (pen.camera.k < HEXAGONS_FROM && !landscape.small) return paintBricks(pen, shown);
  for (const { hex, mapHex } of shown) paintWash(pen, landscape, hex, mapHex);
  for (const each of shown) paintTerrainGlyph(pen, each);
}

export function isUnderImage({ image, art, pointy }: Landscape, hex: Hex): boolean {
  return !!art?.has(hex) || (!!image && isOnImage(image, pointToPixel(image, hexToPoint(hex, pointy))));
}

/** The two corners of a hex's side. */
function sideOf(pen: Pen, at: Point, side: Direction): [Point, Point] {
  const corner = (index: number): Point => {
    const { x, y } = pen.corners[index % 6] as Point;
    return { x: at.x + x * pen.camera.k, y: at.y + y * pen.camera.k };
  };
  return [corner(side + 4), corner(side + 5)];
}

/** With `fine`, the size of marks on sub-hexes, a path keeps to the straight line of those that carry it. */
function paintPath(pen: Pen, { mapHex, at, overImage }: Placed, kind: PathKind, fine: number | null): void {
  const { context, inks, camera } = pen;
  const wet = kind === 'river' || kind === 'stream';
  // Water runs off centre, so that it shows beside a road.
  const bend = wet ? { x: at.x + (fine ?? camera.k) * 0.14, y: at.y + (fine ?? camera.k) * 0.16 } : at;
  const ends = (mapHex.paths[kind] ?? []).map((side) => {
    const [a, b] = sideOf(pen, bend, side);
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  });
  const [first, ...others] = ends;
  if (!first) return;
  // Water sways to one side and then the other, so that it meanders even down a straight line of hexes.
  const sway = wet ? (fine ? 0.12 : 0.45) : 0;
  const toward = (end: Point, aside: number): [number, number] => {
    const [dx, dy] = [bend.x - end.x, bend.y - end.y];
    return [end.x + (dx * 2) / 3 - dy * aside, end.y + (dy * 2) / 3 + dx * aside];
  };
  context.beginPath();
  for (const end of others.length > 0 ? others : [bend]) {
    context.moveTo(first.x, first.y);
    if (fine) context.bezierCurveTo(...toward(first, sway), bend.x, bend.y, bend.x, bend.y);
    if (fine) context.quadraticCurveTo(...toward(end, sway), end.x, end.y);
    else context.bezierCurveTo(...toward(first, sway), ...toward(end, sway), end.x, end.y);
  }
  const width = Math.max(
    1,
    (fine ?? camera.k) * { river: 0.13, stream: 0.055, road: 0.075, trail: 0.055 }[kind],
  );
  // The artist has drawn it, so a thread is enough to show which hexes it counts for.
  if (overImage) return pen.stroke(wet ? LIGHT.water : LIGHT.road, 1.2, 0.7, kind === 'trail' ? [2, 4] : []);
  pen.stroke(wet ? inks.water : inks.road, width, 1, kind === 'trail' ? [width * 1.2, width * 2.4] : []);
}

/** An inked line around what the party knows. */
function paintFrontier(pen: Pen, landscape: Landscape, { hex, mapHex, at }: Placed): void {
  if (mapHex.veiled) return;
  pen.context.beginPath();
  for (const side of DIRECTIONS) {
    const next = landscape.mapHexAt(neighbour(hex, side));
    if (next && !next.veiled) continue;
    const [a, b] = sideOf(pen, at, side);
    pen.context.moveTo(a.x, a.y);
    pen.context.lineTo(b.x, b.y);
  }
  pen.stroke(pen.inks.ink, 1.5, 0.55);
}

/** A line just inside a region's edge, so that where two meet both show. */
function paintBorder(pen: Pen, regionAt: NonNullable<Landscape['regionAt']>, { hex, at }: Placed): void {
  const region = regionAt(hex);
  if (region === undefined) return;
  const edges = DIRECTIONS.filter((side) => regionAt(neighbour(hex, side)) !== region);
  if (edges.length === 0) return;
  const { context, inks, camera } = pen;
  const width = Math.min(3, Math.max(1.2, camera.k * 0.08));
  const inward = ({ x, y }: Point): [number, number] => [
    x + ((at.x - x) * width * 0.7) / camera.k,
    y + ((at.y - y) * width * 0.7) / camera.k,
  ];
  context.beginPath();
  for (const [a, b] of edges.map((side) => sideOf(pen, at, side))) {
    context.moveTo(...inward(a));
    context.lineTo(...inward(b));
  }
  pen.stroke(inks.regions[region % inks.regions.length] ?? inks.ink, width, 0.85);
}

function paintDetails(
  pen: Pen,
  { gridMiles }: Landscape,
  { mapHex, at, overImage }: Placed,
  k: number,
): void {
  const { inks } = pen;
  if (mapHex.sites.length > 0) paintSites(pen, mapHex.sites, siteMark(at, k, overImage));
  if (pen.camera.k < DETAIL_FROM) return;
  if (mapHex.strange) pen.glyph('sparkles', { x: at.x + k * 0.68, y: at.y + k * 0.1 }, k * 0.34, inks.secret);
  // Pips on every hex would trace the grid.
  const danger = gridMiles ? 0 : (mapHex.danger ?? 0);
  for (let pip = 0; pip < danger; pip++) {
    pen.disc({ x: at.x + (pip - (danger - 1) / 2) * k * 0.15, y: at.y - k * 0.69 }, k * 0.048);
    pen.fill(inks.accent, mapHex.veiled ? 0.55 : 0.9);
  }
  if (mapHex.explored) pen.glyph('spyglass', { x: at.x - k * 0.68, y: at.y }, k * 0.3, inks.ink, 0.8);
}

function paintNumber({ context, inks, camera }: Pen, { at }: Placed, label: string): void {
  Object.assign(context, {
    font: NUMBERS_TYPE,
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: inks.ink,
    globalAlpha: 0.6,
  });
  context.fillText(label, at.x, at.y + camera.k * 0.7);
}

function paintTrail(pen: Pen, trail: Hex[], { x, y }: Point, size: number): void {
  const reach = pen.camera.k * 4;
  const isNear = (at: Point): boolean =>
    at.x > -reach && at.y > -reach && at.x < x + reach && at.y < y + reach;
  pen.context.beginPath();
  let [before, joined]: [Point | undefined, boolean] = [undefined, false];
  for (const hex of trail) {
    const at = pen.centre(hex);
    const shows: boolean = !!before && (isNear(at) || isNear(before));
    if (before && shows && !joined) pen.context.moveTo(before.x, before.y);
    if (shows) pen.context.lineTo(at.x, at.y);
    [before, joined] = [at, shows];
  }
  pen.stroke(pen.inks.accent, Math.max(2, size * 0.06), 0.55);
}

/** Draws the land within `extent`, without its names. Resolves true if more of its image has come since. */
export function paintLand(
  pen: Pen,
  landscape: Landscape,
  extent: Point,
  sharpness: number,
): Promise<boolean> {
  const {
    context,
    inks,
    camera: { x, y, k },
  } = pen;
  const { image, subHexes, labelOf, regionAt, gridMiles } = landscape;
  pen.ink(inks.paper, 1);
  context.fillRect(0, 0, extent.x, extent.y);
  const reach = gridMiles ? WASH_REACH : 0.5;
  const margin = k * (gridMiles ? WASH_REACH : 1.2) + 2;
  const placed: Placed[] = [];
  for (const hex of hexesInRectangle(
    { x: -x / k - reach, y: -y / k - reach },
    { x: (extent.x - x) / k + reach, y: (extent.y - y) / k + reach },
    landscape.pointy,
  )) {
    const at = pen.centre(hex);
    const shows = at.x > -margin && at.y > -margin && at.x < extent.x + margin && at.y < extent.y + margin;
    const mapHex = shows && landscape.mapHexAt(hex);
    if (mapHex) placed.push({ hex, mapHex, at, overImage: isUnderImage(landscape, hex) });
  }
  const [fine, size] = [showsSubHexes(k, subHexes), markSize(k, subHexes)];
  const [bare, covered] = [placed.filter((each) => !each.overImage), placed.filter((each) => each.overImage)];
  // Painted ground goes first, so that none of it spills over an image.
  if (gridMiles) paintOpenGround(pen, landscape, bare);
  else paintHexes(pen, landscape, bare, extent);
  const arrivals = [
    image && landscape.backdrop?.draw(pen, image, extent, sharpness),
    landscape.art?.draw(
      pen,
      covered.map(({ hex }) => hex),
    ),
  ].flatMap((arrival) => arrival ?? []);
  if (!gridMiles) paintHexes(pen, landscape, covered, extent);
  for (const kind of PATH_KINDS)
    for (const each of placed) if (each.mapHex.paths[kind]) paintPath(pen, each, kind, fine ? size : null);
  if (!gridMiles && k >= HEXAGONS_FROM) for (const each of placed) paintFrontier(pen, landscape, each);
  if (regionAt) for (const each of placed) paintBorder(pen, regionAt, each);
  paintTrail(pen, landscape.trail, extent, size);
  if (!gridMiles && labelOf && k >= DETAIL_FROM)
    for (const each of placed) paintNumber(pen, each, labelOf(each.hex));
  for (const each of placed) paintDetails(pen, landscape, each, size);
  return Promise.all(arrivals).then((more) => more.includes(true));
}
