import * as v from 'valibot';
import type { Condition, Journey } from '../../../engine/state/journey';
import { CHARACTER_KINDS, type Party, PRESENCES } from '../../../engine/state/party';
import type { Orders } from '../../../engine/runner/requests';
import type { PartyPart } from '../record';
import { DirectionSchema, HexSchema, ValuesSchema } from '../values';
import { type Of, SomeNumber, SomeText, Texts } from './basics';
import { InkSchema } from './ink';
import { RoamingSchema } from './rivals';
import { ChartSchema, TerrainSchema } from './world';

export const ModifierSchema = v.object({ label: v.string(), amount: v.number() });

export const NamedModifiers = v.array(
  v.object({
    ...ModifierSchema.entries,
    id: v.string(),
    checks: Texts,
    terrain: v.nullable(TerrainSchema),
    lastDay: v.nullable(v.number()),
  }),
);

const CHARACTER = {
  id: v.string(),
  name: v.string(),
  kind: v.picklist(CHARACTER_KINDS),
  presence: v.picklist(PRESENCES),
  stats: ValuesSchema,
  modifiers: NamedModifiers,
};

export const TravellersSchema: Of<Party> = v.object({
  characters: v.array(v.object(CHARACTER)),
  modifiers: NamedModifiers,
});

const RouteSchema = v.object({
  hexes: v.array(HexSchema),
  reached: v.number(),
  waypoints: v.optional(v.array(HexSchema)),
  byPlayers: v.optional(v.boolean()),
});

export const CourseSchema: Of<Orders['course']> = v.lazy((course) =>
  course instanceof Object && 'heading' in course
    ? v.object({ heading: DirectionSchema, came: v.optional(DirectionSchema) })
    : v.object({ destination: HexSchema, route: v.optional(RouteSchema) }),
);

export const OrdersSchema: Of<Orders> = v.object({
  course: CourseSchema,
  values: ValuesSchema,
});

export const ConditionSchema: Of<Condition> = v.object({
  id: v.string(),
  kind: v.string(),
  name: v.string(),
  days: v.nullable(v.number()),
  note: SomeText,
  secret: v.optional(v.boolean()),
  state: v.optional(ValuesSchema),
});

const Counts = v.record(v.string(), v.number());

export const JOURNEY = {
  day: v.number(),
  part: SomeNumber,
  position: HexSchema,
  within: v.optional(HexSchema),
  believedWithin: v.optional(HexSchema),
  believed: HexSchema,
  lost: v.boolean(),
  supplies: Counts,
  health: v.record(v.string(), v.object({ conditions: v.array(ConditionSchema), tracks: Counts })),
  memory: v.object({ public: ValuesSchema, secret: ValuesSchema }),
  rivals: v.optional(v.record(v.string(), RoamingSchema)),
  spent: v.optional(v.array(v.string())),
  resting: v.optional(Counts),
};

export const JourneySchema: Of<Journey> = v.object(JOURNEY);

export const MEMBER = {
  ...CHARACTER,
  role: v.nullable(v.string()),
  holder: v.nullable(v.string()),
  notes: v.string(),
};

export const PartySchema: Of<PartyPart> = v.object({
  members: v.array(v.object(MEMBER)),
  modifiers: NamedModifiers,
  orders: OrdersSchema,
  chart: ChartSchema,
  ink: InkSchema,
});
