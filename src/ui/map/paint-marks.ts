import { type Hex, sameHex } from '../../hex/hex';
import { LIGHT } from './palette';
import type { Pen } from './pen';
import type { Marker, Picture } from './picture';
import { paintScaleBar } from './scale-bar';
import { markSize } from './sub-hexes';

function paintMarker(pen: Pen, picture: Picture, { hex, kind, label, glyph }: Marker, k: number): void {
  const { inks } = pen;
  const centre = pen.centre(hex);
  if (kind === 'pin') {
    const [tip, size] = [{ x: centre.x - k * 0.42, y: centre.y - k * 0.35 }, Math.max(16, k * 0.6)];
    pen.glyph('position-marker', tip, size, inks.accent);
    if (label)
      pen.label(
        label,
        { x: tip.x + size * 0.75, y: tip.y - size * 0.3 },
        Math.max(14, size * 0.7),
        inks.accent,
      );
    return;
  }
  const radius = Math.max(9, k * 0.38);
  if (kind === 'waypoint') {
    pen.disc(centre, radius);
    pen.fill(inks.paper);
    pen.stroke(inks.accent, 2.5);
    return pen.label(label ?? '', centre, radius * 1.4, inks.accent);
  }
  if (glyph) {
    const at = { x: centre.x - k * 0.45, y: centre.y + k * 0.2 };
    pen.disc(at, radius);
    pen.fill(inks.secret);
    pen.glyph(glyph, at, radius * 1.4, inks.paper);
    return pen.label(label ?? '', { x: at.x, y: at.y + radius + 8 }, 14, inks.secret);
  }
  // A marker steps aside for a site, so that both can be seen.
  const aside = picture.landscape.tileAt(hex)?.sites.length ? k * 0.45 : 0;
  const at = { x: centre.x + aside, y: centre.y - aside };
  if (kind !== 'destination' && !picture.landscape.gridMiles) {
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

function paintRoutes(pen: Pen, { route, otherRoutes = [] }: Picture, k: number): void {
  const width = Math.max(4, k * 0.14);
  for (const other of otherRoutes) {
    pen.trace(other);
    pen.stroke(pen.inks.ink, width * 0.7, 0.5, [0, width * 1.8]);
  }
  pen.trace(route);
  pen.stroke(pen.inks.paper, width * 1.9, 0.6);
  pen.stroke(pen.inks.accent, width, 0.9, [0, width * 2.2]);
}

/** What lies on the land and changes often, so is drawn afresh each frame. */
export function paintMarks(pen: Pen, picture: Picture, selected?: Hex, stroke: Hex[] = []): void {
  const { inks } = pen;
  const size = markSize(pen.camera.k, picture.landscape.subHexes);
  paintRoutes(pen, picture, size);
  const { gridMiles } = picture.landscape;
  if (selected && gridMiles) {
    pen.disc(pen.centre(selected), pen.camera.k * 0.87);
    pen.stroke(inks.paper, 6, 0.7);
    pen.stroke(inks.ink, 3);
  } else if (selected) {
    pen.hexagon(
      pen.centre(selected),
      picture.markers.some(({ hex }) => sameHex(hex, selected)) ? 1.04 : 0.96,
    );
    pen.stroke(inks.ink, 3);
  }
  for (const marker of picture.markers) paintMarker(pen, picture, marker, size);
  for (const hex of stroke) {
    if (gridMiles) pen.disc(pen.centre(hex), (pen.camera.k * 0.8) / picture.grid);
    else pen.hexagon(pen.centre(hex), 0.9 / picture.grid);
    pen.fill(inks.accent, 0.35);
  }
  if (gridMiles) paintScaleBar(pen, gridMiles);
  for (const { at, name } of picture.crosses ?? []) {
    const { x, y } = pen.onScreen(at);
    if (name) pen.label(name, { x, y: y - 26 }, 20, inks.accent);
    for (const radius of [1, 12]) {
      pen.disc({ x, y }, radius);
      pen.stroke(LIGHT.accent, 3);
    }
  }
}
