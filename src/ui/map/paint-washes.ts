import { type Hex, keyToHex } from '../../hex/hex';
import type { Point } from '../../hex/layout';
import { subHexToSpot } from '../../hex/sub-hex';
import { colourOf, lookOf, TERRAIN_LOOKS, type Look } from './palette';
import type { Pen } from './pen';
import type { Landscape, MapHex } from './picture';

/** In hex radii: far enough that neighbours run together. */
export const WASH_REACH = 1.5;

function wash(pen: Pen, look: Look, at: Point, radius: number, alpha: number): void {
  const colour = colourOf(look, pen.inks);
  const fading = pen.context.createRadialGradient(at.x, at.y, radius / 2, at.x, at.y, radius * WASH_REACH);
  fading.addColorStop(0, colour);
  fading.addColorStop(1, `${colour}00`);
  pen.disc(at, radius * WASH_REACH);
  pen.fill(fading, alpha);
}

/** A hex's ground with no edge to it, for a map that shows no hexes. */
export function paintWash(pen: Pen, { subHexes }: Landscape, hex: Hex, mapHex: MapHex): void {
  const alpha = mapHex.veiled ? 0.4 : 1;
  wash(pen, lookOf(mapHex), pen.centre(hex), pen.camera.k, alpha);
  for (const [key, terrain] of Object.entries(subHexes > 1 ? (mapHex.patches ?? {}) : {})) {
    const at = pen.centre(subHexToSpot({ hex, within: keyToHex(key) }, subHexes));
    wash(pen, TERRAIN_LOOKS[terrain], at, pen.camera.k / subHexes, alpha);
  }
}
