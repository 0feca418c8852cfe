import { type Direction, DIRECTIONS, type Hex, neighbour, sameHex } from '../../hex/hex';
import { hexesInRectangle, type Point } from '../../hex/layout';
import { PATH_KINDS, type PathKind } from '../../world/land';
import { LIGHT, SITE_GLYPHS, TERRAIN_LOOKS } from './palette';
import type { Pen } from './pen';
import type { Marker, Picture, Tile } from './picture';
import { paintSubHexes, SUB_HEXES_FROM, subHexesOf } from './sub-hexes';

interface Placed {
  hex: Hex;
  tile: Tile;
  at: Point;
}

/** Hex radii in pixels, below which a detail would be only clutter. */
const GRID_FROM = 5;
const GLYPHS_FROM = 13;
const DETAIL_FROM = 26;
const HIDDEN_NAMES_FROM = 55;

/** Over an image, terrain is only a tint. */
function paintGround(pen: Pen, { tile, at }: Placed, overImage: boolean): void {
  const { inks, camera } = pen;
  const [glyph, light, dark] = TERRAIN_LOOKS[tile.terrain];
  pen.hexagon(at);
  if (!tile.unpainted) pen.fill(inks.dark ? dark : light, overImage ? 0.22 : tile.veiled ? 0.5 : 1);
  if (camera.k >= GRID_FROM)
    pen.stroke(overImage ? LIGHT.ink : inks.ink, 1, overImage || tile.unpainted ? 0.35 : 0.12);
  if (!overImage && !tile.unpainted && camera.k >= GLYPHS_FROM && tile.sites.length === 0)
    pen.glyph(glyph, at, camera.k * 0.85, inks.ink, tile.veiled ? 0.2 : 0.36);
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
function paintFrontier(pen: Pen, picture: Picture, { hex, tile, at }: Placed): void {
  if (tile.veiled) return;
  pen.context.beginPath();
  for (const side of DIRECTIONS) {
    const next = picture.tileAt(neighbour(hex, side));
    if (next && !next.veiled) continue;
    const [a, b] = sideOf(pen, at, side);
    pen.context.moveTo(a.x, a.y);
    pen.context.lineTo(b.x, b.y);
  }
  pen.stroke(pen.inks.ink, 1.5, 0.55);
}

function paintDetails(pen: Pen, { tile, at }: Placed, k: number): void {
  const { inks } = pen;
  const [site] = tile.sites;
  if (site) {
    const colour = site.hidden ? inks.secret : inks.ink;
    pen.disc(at, k * 0.52);
    pen.fill(inks.paper, 0.92);
    pen.stroke(colour, 1.2, 0.8, site.hidden ? [3, 4] : []);
    pen.glyph(SITE_GLYPHS[site.kind], at, k * 0.7, colour);
  }
  if (pen.camera.k < DETAIL_FROM) return;
  if (tile.strange) pen.glyph('sparkles', { x: at.x + k * 0.68, y: at.y + k * 0.1 }, k * 0.34, inks.secret);
  const danger = tile.danger ?? 0;
  for (let pip = 0; pip < danger; pip++) {
    pen.disc({ x: at.x + (pip - (danger - 1) / 2) * k * 0.15, y: at.y - k * 0.69 }, k * 0.048);
    pen.fill(inks.accent, tile.veiled ? 0.55 : 0.9);
  }
  if (tile.explored) pen.glyph('spyglass', { x: at.x - k * 0.68, y: at.y }, k * 0.3, inks.ink, 0.8);
}

function paintName(pen: Pen, { tile, at }: Placed, size: number): void {
  const {
    inks,
    camera: { k },
  } = pen;
  const [site] = tile.sites;
  if (!site && tile.name && k >= DETAIL_FROM) pen.label(tile.name, at, 14, inks.ink);
  if (!site || k < (site.kind === 'town' ? GLYPHS_FROM : DETAIL_FROM)) return;
  if (site.hidden && k < HIDDEN_NAMES_FROM) return;
  pen.label(
    site.name,
    { x: at.x, y: at.y + size * 0.62 + 6 },
    Math.min(19, Math.max(13, k * 0.38)),
    site.hidden ? inks.secret : inks.ink,
  );
}

function paintMarker(pen: Pen, picture: Picture, { hex, kind, label }: Marker, k: number): void {
  const { inks } = pen;
  const centre = pen.centre(hex);
  if (kind === 'pin')
    return pen.glyph(
      'position-marker',
      { x: centre.x - k * 0.42, y: centre.y - k * 0.35 },
      Math.max(16, k * 0.6),
      inks.accent,
    );
  const radius = Math.max(9, k * 0.38);
  if (kind === 'waypoint') {
    pen.disc(centre, radius);
    pen.fill(inks.paper);
    pen.stroke(inks.accent, 2.5);
    return pen.label(label ?? '', centre, radius * 1.4, inks.accent);
  }
  // A marker steps aside for a site, so that both can be seen.
  const aside = picture.tileAt(hex)?.sites.length ? k * 0.45 : 0;
  const at = { x: centre.x + aside, y: centre.y - aside };
  if (kind !== 'destination') {
    pen.hexagon(centre, 0.95 / picture.grid);
    pen.stroke(inks.accent, 2.5, 1, kind === 'believed' ? [5, 6] : []);
  }
  pen.disc(at, radius);
  pen.fill(kind === 'party' ? inks.accent : inks.paper);
  pen.stroke(kind === 'party' ? inks.paper : inks.accent, 2, 1, kind === 'believed' ? [3, 4] : []);
  pen.glyph(
    kind === 'destination' ? 'flying-flag' : 'camping-tent',
    at,
    radius * 1.3,
    kind === 'party' ? inks.paper : inks.accent,
  );
  if (label) pen.label(label, { x: centre.x, y: centre.y - k * 0.87 - 8 }, 16, inks.accent);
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

function trace(pen: Pen, hexes: Hex[]): void {
  pen.context.beginPath();
  for (const { x, y } of hexes.map((hex) => pen.centre(hex))) pen.context.lineTo(x, y);
}

function paintRoutes(pen: Pen, { route, otherRoutes = [] }: Picture, k: number): void {
  const width = Math.max(4, k * 0.14);
  for (const other of otherRoutes) {
    trace(pen, other);
    pen.stroke(pen.inks.ink, width * 0.7, 0.5, [0, width * 1.8]);
  }
  trace(pen, route);
  pen.stroke(pen.inks.paper, width * 1.9, 0.6);
  pen.stroke(pen.inks.accent, width, 0.9, [0, width * 2.2]);
}

/** Draws what is in view, and nothing else. Resolves true if more of the image has come since. */
export function paint(
  pen: Pen,
  picture: Picture,
  extent: Point,
  { selected, stroke = [], sharpness }: { selected?: Hex; stroke?: Hex[]; sharpness: number },
): Promise<boolean> {
  const {
    context,
    inks,
    camera: { x, y, k },
  } = pen;
  context.clearRect(0, 0, extent.x, extent.y);
  const more = picture.image && picture.backdrop?.draw(pen, picture.image, extent, sharpness);
  // The margin lets a name reach in from a hex just out of view.
  const inView = hexesInRectangle(
    { x: -x / k - 2, y: -y / k - 1 },
    { x: (extent.x - x) / k + 2, y: (extent.y - y) / k + 1 },
    picture.pointy,
  );
  const placed = inView.flatMap((hex): Placed | [] => {
    const tile = picture.tileAt(hex);
    return tile ? { hex, tile, at: pen.centre(hex) } : [];
  });
  const fine = picture.subHexes > 1 && k / picture.subHexes >= SUB_HEXES_FROM;
  const offsets = fine ? subHexesOf(picture.subHexes) : [];
  for (const each of placed) {
    if (fine && !each.tile.unpainted)
      paintSubHexes(pen, each.hex, each.tile, offsets, picture.subHexes, !!picture.image);
    else paintGround(pen, each, !!picture.image);
  }
  for (const { at } of fine ? placed : []) {
    pen.hexagon(at);
    pen.stroke(inks.ink, 1.5, 0.3);
  }
  // Up close, marks keep the size that they would have on a sub-hex.
  const size = fine ? Math.min(k / 2, (1.7 * k) / picture.subHexes) : k;
  for (const kind of PATH_KINDS) for (const each of placed) paintPath(pen, each, kind, fine ? size : null);
  for (const each of placed) paintFrontier(pen, picture, each);
  trace(pen, picture.trail);
  pen.stroke(inks.accent, Math.max(2, size * 0.06), 0.55);
  paintRoutes(pen, picture, size);
  if (picture.labelOf && k >= DETAIL_FROM)
    for (const each of placed) paintNumber(pen, each, picture.labelOf(each.hex));
  for (const each of placed) paintDetails(pen, each, size);
  if (selected) {
    pen.hexagon(
      pen.centre(selected),
      picture.markers.some(({ hex }) => sameHex(hex, selected)) ? 1.04 : 0.96,
    );
    pen.stroke(inks.ink, 3);
  }
  for (const each of placed) paintName(pen, each, size);
  for (const marker of picture.markers) paintMarker(pen, picture, marker, size);
  for (const hex of stroke) {
    pen.hexagon(pen.centre(hex), 0.9 / picture.grid);
    pen.fill(inks.accent, 0.35);
  }
  for (const point of picture.crosses ?? []) {
    for (const radius of [1, 12]) {
      pen.disc(pen.onScreen(point), radius);
      pen.stroke(LIGHT.accent, 3);
    }
  }
  return more || Promise.resolve(false);
}
