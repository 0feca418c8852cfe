import { equalityDeep } from 'lib0/function';
import type { Hex } from '../../hex/hex';
import { CORNERS, hexToPoint, turned } from '../../hex/layout';
import { difference, hexesIn, type HexSet, hexSetOf } from '../../world/hex-set';
import { pointToPixel } from '../../world/map-image';
import { isOnImage } from '../../world/measuring';
import { type Edition, type Ink, inkedHexes, sourceOf } from '../record/ink';
import type { GmRecord } from '../record/record';

/** The patches that phones may have. Nothing in it follows from the image's size or placement. */
export interface ShownArt {
  edition: string;
  hexes: HexSet;
}

/** In radii. A printed map may clip the corners of its outer hexes. */
const MUST_COVER = 0.9;

/** A patch with the image's edge across it would show where the map ends, so such a hex stays a sketch. */
export function isCovered({ image, pointy }: Edition, hex: Hex): boolean {
  const centre = hexToPoint(hex, pointy);
  return CORNERS.every((corner) => {
    const { x, y } = turned(corner, Number(pointy));
    return isOnImage(
      image,
      pointToPixel(image, { x: centre.x + x * MUST_COVER, y: centre.y + y * MUST_COVER }),
    );
  });
}

/** Null also where the image has gone since, as it does when a campaign is restored from a phone. */
export function editionOf({ party: { ink }, world }: GmRecord): Edition | null {
  return ink.edition && equalityDeep(ink.edition.image, sourceOf(ink, world)) ? ink.edition : null;
}

/** By block: the hexes last asked about, and those of them that the image covers. */
const covered = new WeakMap<Edition, Map<string, { asked: string; bits: string | undefined }>>();

function coveredAmong(edition: Edition, hexes: HexSet): HexSet {
  const blocks = covered.get(edition) ?? new Map<string, { asked: string; bits: string | undefined }>();
  covered.set(edition, blocks);
  const result: HexSet = {};
  for (const [block, asked] of Object.entries(hexes)) {
    if (blocks.get(block)?.asked !== asked) {
      const under = hexesIn({ [block]: asked }).filter((hex) => isCovered(edition, hex));
      blocks.set(block, { asked, bits: hexSetOf(under)[block] });
    }
    const bits = blocks.get(block)?.bits;
    if (bits) result[block] = bits;
  }
  return result;
}

const shown = new WeakMap<Ink, ShownArt>();

export function shownArt(record: GmRecord): ShownArt | null {
  const [{ ink }, edition] = [record.party, editionOf(record)];
  if (!edition) return null;
  const art = shown.get(ink) ?? {
    edition: edition.id,
    hexes: coveredAmong(edition, difference(inkedHexes(ink), ink.heldBack)),
  };
  shown.set(ink, art);
  return art;
}
