import type { Journey } from '../../engine/state/journey';
import { type HexSet, union } from '../../world/hex-set';
import type { MapImage } from '../../world/map-image';
import { onceEach } from '../../world/once-each';
import type { World } from '../../world/world';

/** What the phones get: the players' image whole, either image hex by hex, or no image at all. */
export const SENDINGS = ['whole', 'players', 'gm', 'nothing'] as const;
export type Sending = (typeof SENDINGS)[number];

/** Hexes that were inked together. They are dated by the start of a turn, so that going back before it rubs them out. */
export interface Inking {
  day: number;
  part: number;
  /**
   * The party stopped at a `place` that it knew, the GM gave the `word` with Ink the map, or the GM revealed them by `hand`.
   * Only the first two show that the party knew where it was.
   */
  by: 'place' | 'word' | 'hand';
  hexes: HexSet;
}

/** One image, laid one way. A patch of one edition is no use in another. */
export interface Edition {
  /** Random, and all that phones are told of it. */
  id: string;
  image: MapImage;
  pointy: boolean;
}

/** Which of the party's hexes are past being sketches. It is kept with the art off too, for the day it is turned on. */
export interface Ink {
  sending: Sending;
  /** Null unless an image is being sent hex by hex. */
  edition: Edition | null;
  inkings: Inking[];
  heldBack: HexSet;
}

/** On a map that nobody has travelled, where the party stands is known to all. */
export function freshInk({ day, part = 0 }: Pick<Journey, 'day' | 'part'>, sending: Sending): Ink {
  return { sending, edition: null, inkings: [{ day, part, by: 'place', hexes: {} }], heldBack: {} };
}

/** The image that is to be sent hex by hex, if it is there. */
export function sourceOf({ sending }: Ink, { images }: World): MapImage | undefined {
  return sending === 'gm' || sending === 'players' ? images[sending] : undefined;
}

const unionOf = onceEach((inkings: Inking[]) => union(inkings.map(({ hexes }) => hexes)));

/** All that have been inked, with any that the GM holds back. */
export function inkedHexes({ inkings }: Ink): HexSet {
  return unionOf(inkings);
}
