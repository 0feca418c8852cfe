import { type Direction, DIRECTIONS, type Hex, neighbour } from '../../hex/hex';
import { hexesInRectangle, hexToPoint, type Point } from '../../hex/layout';
import { PATH_KINDS, type PathKind } from '../../world/land';
import { pointToPixel } from '../../world/map-image';
import { isOnImage } from '../../world/measuring';
import { paintWash, WASH_REACH } from './paint-washes';
import { LIGHT, SITE_GLYPHS, TERRAIN_LOOKS } from './palette';
import type { Pen } from './pen';
import type { Landscape, Tile } from './picture';
import { markSize, paintSubHexes, showsSubHexes, subHexesOf } from './sub-hexes';

interface Placed {
  hex: Hex;
  tile: Tile;
  at: Point;
  /** An image or a patch of art shows this hex, so what is painted on it must be slight. */
  overImage: boolean;
}

/** Hex radii in pixels, below which a detail would be only clutter. */
const HEXAGONS_FROM = 10;
const GLYPHS_FROM = 13;
const DETAIL_FROM = 26;
const HIDDEN_NAMES_FROM = 55;
/** How far a name can reach from the centre of its hex, in pixels. */
const NAME_REACH = 110;

function paintTerrainGlyph(pen: Pen, { tile, at }: Placed): void {
  const { inks, camera } = pen;
  if (!tile.unpainted && camera.k >= GLYPHS_FROM && tile.sites.length === 0)
    pen.glyph(TERRAIN_LOOKS[tile.terrain][0], at, camera.k * 0.85, inks.ink, tile.veiled ? 0.2 : 0.36);
}

/** Over an image, terrain is only a tint. */
function paintGround(pen: Pen, placed: Placed): void {
  const [{ inks }, { tile, at, overImage }] = [pen, placed];
  const [, light, dark] = TERRAIN_LOOKS[tile.terrain];
  pen.hexagon(at);
  if (!tile.unpainted) pen.fill(inks.dark ? dark : light, overImage ? 0.22 : tile.veiled ? 0.5 : 1);
  pen.stroke(overImage ? LIGHT.ink : inks.ink, 1, overImage || tile.unpainted ? 0.35 : 0.12);
  if (!overImage) paintTerrainGlyph(pen, placed);
}

/** From far off a hex is a brick of its colour, which is many times quicker to draw. */
function paintBricks(pen: Pen, placed: Placed[]): void {
  const { inks, camera, context } = pen;
  const [across, along] = [camera.k * 1.5, camera.k * Math.sqrt(3)];
  const [width, height] = pen.pointy ? [along, across] : [across, along];
  for (const { tile, at, overImage } of placed) {
    const [, light, dark] = TERRAIN_LOOKS[tile.terrain];
    const [x, y] = [Math.round(at.x - width / 2), Math.round(at.y - height / 2)];
    pen.ink(
      tile.unpainted ? inks.ink : inks.dark ? dark : light,
      tile.unpainted ? 0.08 : overImage ? 0.22 : tile.veiled ? 0.5 : 1,
    );
    context.fillRect(x, y, Math.round(at.x + width / 2) - x, Math.round(at.y + height / 2) - y);
  }
}

function paintHexes(pen: Pen, { subHexes, small }: Landscape, placed: Placed[], extent: Point): void {
  if (pen.camera.k < HEXAGONS_FROM && !small) return paintBricks(pen, placed);
  const fine = showsSubHexes(pen.camera.k, subHexes);
  const offsets = fine ? subHexesOf(subHexes) : [];
  for (const each of placed) {
    if (fine && !each.tile.unpainted)
      paintSubHexes(pen, each.hex, each.tile, offsets, subHexes, each.overImage, extent);
    else paintGround(pen, each);
  }
  for (const { at } of fine ? placed : []) {
    pen.hexagon(at);
    pen.stroke(pen.inks.ink, 1.5, 0.3);
  }
}

/** The ground of a map that shows no hexes. */
function paintOpenGround(pen: Pen, landscape: Landscape, placed: Placed[]): void {
  const shown = placed.filter(({ tile }) => !tile.unpainted);
  if (pen.camera.k < HEXAGONS_FROM && !landscape.small) return paintBricks(pen, shown);
  for (const { hex, tile } of shown) paintWash(pen, landscape, hex, tile);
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
function paintPath(pen: Pen, { tile, at }: Placed, kind: PathKind, fine: number | null): void {
  const { context, inks, camera } = pen;
  const wet = kind === 'river' || kind === 'stream';
  // Water runs off centre, so that it shows beside a road.
  const bend = wet ? { x: at.x + (fine ?? camera.k) * 0.14, y: at.y + (fine ?? camera.k) * 0.16 } : at;
  const ends = (tile.paths[kind] ?? []).map((side) => {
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
  pen.stroke(wet ? inks.water : inks.road, width, 1, kind === 'trail' ? [width * 1.2, width * 2.4] : []);
}

/** An inked line around what the party knows. */
function paintFrontier(pen: Pen, landscape: Landscape, { hex, tile, at }: Placed): void {
  if (tile.veiled) return;
  pen.context.beginPath();
  for (const side of DIRECTIONS) {
    const next = landscape.tileAt(neighbour(hex, side));
    if (next && !next.veiled) continue;
    const [a, b] = sideOf(pen, at, side);
    pen.context.moveTo(a.x, a.y);
    pen.context.lineTo(b.x, b.y);
  }
  pen.stroke(pen.inks.ink, 1.5, 0.55);
}

function paintDetails(pen: Pen, { gridMiles }: Landscape, { tile, at }: Placed, k: number): void {
  const { inks } = pen;
  const [site] = tile.sites;
  if (site && k < HEXAGONS_FROM) {
    pen.disc(at, 2);
    pen.fill(site.hidden ? inks.secret : inks.ink);
  } else if (site) {
    const colour = site.hidden ? inks.secret : inks.ink;
    pen.disc(at, k * 0.52);
    pen.fill(inks.paper, 0.92);
    pen.stroke(colour, 1.2, 0.8, site.hidden ? [3, 4] : []);
    pen.glyph(SITE_GLYPHS[site.kind], at, k * 0.7, colour);
  }
  if (pen.camera.k < DETAIL_FROM) return;
  if (tile.strange) pen.glyph('sparkles', { x: at.x + k * 0.68, y: at.y + k * 0.1 }, k * 0.34, inks.secret);
  // Pips on every hex would trace the grid.
  const danger = gridMiles ? 0 : (tile.danger ?? 0);
  for (let pip = 0; pip < danger; pip++) {
    pen.disc({ x: at.x + (pip - (danger - 1) / 2) * k * 0.15, y: at.y - k * 0.69 }, k * 0.048);
    pen.fill(inks.accent, tile.veiled ? 0.55 : 0.9);
  }
  if (tile.explored) pen.glyph('spyglass', { x: at.x - k * 0.68, y: at.y }, k * 0.3, inks.ink, 0.8);
}

function paintName(pen: Pen, { tile, at }: Placed, size: number, everyName: boolean): void {
  const {
    inks,
    camera: { k },
  } = pen;
  const height = Math.min(19, Math.max(k < GLYPHS_FROM ? 9 : 13, k * 0.38));
  const fits = ({ kind, hidden }: Tile['sites'][number]): boolean =>
    k >= (hidden ? HIDDEN_NAMES_FROM : kind === 'town' ? GLYPHS_FROM : DETAIL_FROM);
  if (tile.sites.length === 0 && tile.name && (everyName || k >= DETAIL_FROM))
    pen.label(tile.name, at, Math.min(14, height + 1), inks.ink);
  const named = everyName ? tile.sites : tile.sites.slice(0, 1).filter(fits);
  named.forEach(({ name, hidden }, line) =>
    pen.label(
      name,
      { x: at.x, y: at.y + size * 0.62 + 6 + line * height },
      height,
      hidden ? inks.secret : inks.ink,
    ),
  );
}

function paintNumber({ context, inks, camera }: Pen, { at }: Placed, label: string): void {
  Object.assign(context, {
    font: '10px "Source Sans 3", sans-serif',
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

/**
 * Draws the land within `extent`, and nothing else. Resolves true if more of its image has come since. A picture that
 * cannot be zoomed or tapped needs `everyName`.
 */
export function paintLand(
  pen: Pen,
  landscape: Landscape,
  extent: Point,
  sharpness: number,
  everyName = false,
): Promise<boolean> {
  const {
    context,
    inks,
    camera: { x, y, k },
  } = pen;
  const { image, subHexes, labelOf, gridMiles } = landscape;
  pen.ink(inks.paper, 1);
  context.fillRect(0, 0, extent.x, extent.y);
  const reach = Math.max(k >= GLYPHS_FROM ? NAME_REACH / k : 0, gridMiles ? WASH_REACH : 0);
  const around: Placed[] = [];
  for (const hex of hexesInRectangle(
    { x: -x / k - reach, y: -y / k - Math.min(reach, 1.5) },
    { x: (extent.x - x) / k + reach, y: (extent.y - y) / k + (gridMiles ? WASH_REACH : 0.5) },
    landscape.pointy,
  )) {
    const tile = landscape.tileAt(hex);
    if (tile) around.push({ hex, tile, at: pen.centre(hex), overImage: isUnderImage(landscape, hex) });
  }
  const margin = k * (gridMiles ? WASH_REACH : 1.2);
  const placed = around.filter(
    ({ at }) => at.x > -margin && at.y > -margin && at.x < extent.x + margin && at.y < extent.y + margin,
  );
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
    for (const each of placed) if (each.tile.paths[kind]) paintPath(pen, each, kind, fine ? size : null);
  if (!gridMiles && k >= HEXAGONS_FROM) for (const each of placed) paintFrontier(pen, landscape, each);
  paintTrail(pen, landscape.trail, extent, size);
  if (!gridMiles && labelOf && k >= DETAIL_FROM)
    for (const each of placed) paintNumber(pen, each, labelOf(each.hex));
  for (const each of placed) paintDetails(pen, landscape, each, size);
  for (const each of around) paintName(pen, each, size, everyName);
  return Promise.all(arrivals).then((more) => more.includes(true));
}
