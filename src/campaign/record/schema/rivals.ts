import * as v from 'valibot';
import { type Rival, RIVAL_KINDS, RIVAL_PLANS, type Roaming } from '../../../world/rivals';
import { DirectionSchema, HexSchema } from '../values';
import { Flag, type Of, SomeNumber } from './basics';

export const RivalSchema: Of<Rival> = v.object({
  id: v.string(),
  name: v.string(),
  kind: v.picklist(RIVAL_KINDS),
  text: v.string(),
  tracks: v.string(),
  notes: v.string(),
  hexes: v.number(),
  days: v.number(),
  firstDay: v.number(),
  plan: v.picklist(RIVAL_PLANS),
  route: v.tupleWithRest([HexSchema], HexSchema),
  placing: v.string(),
  gone: v.optional(v.boolean()),
});

export const RoamingSchema: Of<Roaming> = v.object({
  placing: v.string(),
  hex: HexSchema,
  steps: v.number(),
  owed: v.number(),
  trail: v.array(v.object({ hex: HexSchema, day: v.number(), way: DirectionSchema })),
  met: Flag,
  metOn: SomeNumber,
  trackedOn: SomeNumber,
});
