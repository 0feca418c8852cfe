import * as v from 'valibot';
import { type Ink, SENDINGS } from '../ink';
import { HexSetSchema } from '../values';
import type { Of } from './basics';
import { ImagesSchema } from './world';

export const InkSchema: Of<Ink> = v.object({
  sending: v.picklist(SENDINGS),
  edition: v.nullable(
    v.object({ id: v.string(), image: v.unwrap(ImagesSchema.entries.gm), pointy: v.boolean() }),
  ),
  inkings: v.array(
    v.object({
      day: v.number(),
      part: v.number(),
      by: v.picklist(['place', 'word', 'hand']),
      hexes: HexSetSchema,
    }),
  ),
  heldBack: HexSetSchema,
});
