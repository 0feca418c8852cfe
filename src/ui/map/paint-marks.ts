import { type Hex, sameHex } from '../../hex/hex';
import { markerBox, type Token } from './labels';
import { layoutFor, onCanvas, paintLabels, paintLeader } from './paint-labels';
import { LIGHT } from './palette';
import type { Pen } from './pen';
import type { Marker, Picture } from './picture';
import { paintScaleBar } from './scale-bar';
import { markSize } from './sub-hexes';

function paintToken(pen: Pen, { marker, box, from }: Token): void {
  const [{ inks }, at, radius] = [pen, onCanvas(pen, box), box.width / 2];
  if (Math.hypot(box.x - from.x, box.y - from.y) > radius * 1.6) paintLeader(pen, from, box, inks.secret);
  pen.disc(at, radius - 1);
  pen.fill(inks.secret);
  pen.stroke(inks.paper, 2);
  pen.glyph(marker.glyph ?? 'hood', at, radius * 1.35, inks.paper);
}

function paintMarker(pen: Pen, picture: Picture, marker: Marker, k: number): void {
  const [{ inks }, { hex, kind, label }] = [pen, marker];
  const centre = pen.centre(hex);
  const at = markerBox(picture.landscape, marker, centre, k);
  const radius = at.width / 2;
  if (kind === 'pin') return pen.glyph('position-marker', at, at.width, inks.accent);
  if (kind === 'waypoint') {
    pen.disc(centre, radius);
    pen.fill(inks.paper);
    pen.stroke(inks.accent, 2.5);
    return pen.label(label ?? '', centre, radius * 1.4, inks.accent);
  }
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
  const { labels, tokens } = layoutFor(pen, picture);
  for (const token of tokens) paintToken(pen, token);
  for (const marker of picture.markers) if (marker.kind !== 'rival') paintMarker(pen, picture, marker, size);
  paintLabels(pen, labels, picture.everyName);
  for (const hex of stroke) {
    if (gridMiles) pen.disc(pen.centre(hex), (pen.camera.k * 0.8) / picture.grid);
    else pen.hexagon(pen.centre(hex), 0.9 / picture.grid);
    pen.fill(inks.accent, 0.35);
  }
  if (gridMiles) paintScaleBar(pen, gridMiles, picture.landscape.unit);
  for (const { at, name } of picture.crosses ?? []) {
    const { x, y } = pen.onScreen(at);
    if (name) pen.label(name, { x, y: y - 26 }, 20, inks.accent);
    for (const radius of [1, 12]) {
      pen.disc({ x, y }, radius);
      pen.stroke(LIGHT.accent, 3);
    }
  }
}
