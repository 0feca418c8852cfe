import { type Hex, hexToKey, offsetsWithin, sameHex } from '../../hex/hex';
import type { Point } from '../../hex/layout';
import { CENTRE, cellToSubHex, subHexToSpot } from '../../hex/sub-hex';
import { colourOf, groundAlpha, lookOf, TERRAIN_LOOKS } from './palette';
import type { Pen } from './pen';
import type { MapHex } from './picture';

/** A sub-hex's radius in pixels, from which the finer grid shows. */
const SUB_HEXES_FROM = 13;

export function showsSubHexes(radius: number, subHexes: number): boolean {
  return subHexes > 1 && radius / subHexes >= SUB_HEXES_FROM;
}

/** Up close, marks keep the size that they would have on a sub-hex. */
export function markSize(radius: number, subHexes: number): number {
  return showsSubHexes(radius, subHexes) ? Math.min(radius / 2, (1.7 * radius) / subHexes) : radius;
}

/** The offsets of the sub-hexes that belong to a hex. */
export function subHexesOf(grid: number): Hex[] {
  return offsetsWithin(grid).filter((cell) => sameHex(cellToSubHex(cell, grid).hex, CENTRE));
}

/** One hex's ground, drawn as its sub-hexes. */
export function paintSubHexes(
  pen: Pen,
  hex: Hex,
  mapHex: MapHex,
  offsets: Hex[],
  grid: number,
  overImage: boolean,
  extent: Point,
): void {
  const { inks, camera } = pen;
  for (const within of offsets) {
    const at: Point = pen.centre(subHexToSpot({ hex, within }, grid));
    const radius = camera.k / grid;
    if (at.x < -radius || at.y < -radius || at.x > extent.x + radius || at.y > extent.y + radius) continue;
    const patch = mapHex.patches?.[hexToKey(within)];
    const look = patch ? TERRAIN_LOOKS[patch] : lookOf(mapHex);
    pen.hexagon(at, 1 / grid);
    pen.fill(colourOf(look, inks), groundAlpha(overImage, mapHex.veiled));
    pen.stroke(inks.ink, 1, 0.13);
    if (!overImage) pen.glyph(look[0], at, radius * 0.8, inks.ink, mapHex.veiled ? 0.14 : 0.26);
  }
}
