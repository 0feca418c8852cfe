import * as v from 'valibot';
import type { MapImage } from '../../world/map-image';
import type { GmRecord } from './record';

export const ReplacedMapSchema = v.object({ id: v.string(), replacedAt: v.number() });

/** A map that another took the place of, kept so that it can be brought back. */
export type ReplacedMap = v.InferOutput<typeof ReplacedMapSchema>;

/** Every image whose tiles the campaign needs. */
export function imagesOf({ world }: GmRecord): MapImage[] {
  return [world.images.gm, world.images.players].filter((image) => image !== undefined);
}
