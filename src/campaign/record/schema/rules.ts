import * as v from 'valibot';
import { UNITS } from '../../../hex/scale';
import { RulesFileSchema } from '../../../rules/own/schema';
import type { PutAway } from '../put-away';
import type { RulesPart } from '../record';
import { ValuesSchema } from '../values';
import { Numbers, type Of, SomeNumber } from './basics';
import { CalendarSchema } from './calendar';
import { JOURNEY, MEMBER, NamedModifiers } from './party';
import { NumberEditsSchema } from './turns';

const SomeFile = v.optional(RulesFileSchema);

const KEPT = { file: SomeFile, draft: SomeFile, settings: ValuesSchema, numbers: NumberEditsSchema };

const PutAwaySchema: Of<PutAway> = v.object({
  ...KEPT,
  terrains: v.record(v.string(), ValuesSchema),
  orders: ValuesSchema,
  modifiers: NamedModifiers,
  sheets: v.record(v.string(), v.pick(v.object(MEMBER), ['stats', 'role', 'modifiers'])),
  health: JOURNEY.health,
  supplies: JOURNEY.supplies,
  memory: JOURNEY.memory,
  left: v.optional(v.object({ day: v.number(), dice: v.record(v.string(), Numbers) })),
});

export const RulesSchema: Of<RulesPart> = v.object({
  ...KEPT,
  id: v.string(),
  calendar: CalendarSchema,
  scale: v.object({ size: v.nullable(v.number()), unit: v.picklist(UNITS) }),
  next: v.optional(v.object({ file: SomeFile })),
  last: v.optional(v.object({ file: SomeFile })),
  since: SomeNumber,
  putAway: v.optional(v.record(v.string(), PutAwaySchema)),
});
