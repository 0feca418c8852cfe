import * as v from 'valibot';
import { AIRS } from '../../../engine/contract/almanac';
import type { Gist } from '../../../engine/text/gists';
import { UNITS } from '../../../hex/scale';
import { TERRAINS } from '../../../world/land';
import { type Of, Texts } from './basics';

const air = v.optional(v.picklist(AIRS));
const Words = v.optional(v.string());

export const GistSchema: Of<Gist> = v.variant('as', [
  v.object({ as: v.literal('bookkeeping'), air, provider: Words, idle: v.optional(v.literal(true)) }),
  v.object({ as: v.literal('told'), words: v.string(), figure: v.optional(v.number()) }),
  v.object({ as: v.literal('halt'), words: v.string() }),
  v.object({ as: v.literal('arrival') }),
  v.object({
    as: v.literal('shared'),
    who: v.string(),
    around: v.tuple([v.string(), v.string()]),
    all: Words,
    among: v.optional(v.number()),
    rough: v.optional(v.boolean()),
  }),
  v.object({
    as: v.literal('march'),
    miles: v.number(),
    unit: v.optional(v.picklist(UNITS)),
    ways: Texts,
    left: Words,
    along: Words,
    offMark: Words,
    end: v.optional(v.object({ terrain: v.picklist(TERRAINS), ground: v.string(), site: Words })),
  }),
  v.object({
    as: v.literal('weather'),
    words: v.string(),
    name: Words,
    air,
    severe: v.optional(v.boolean()),
  }),
]);
