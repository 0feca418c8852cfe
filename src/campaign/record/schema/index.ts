import * as v from 'valibot';
import { FORMAT } from '../format';
import type { GmRecord, HistoryPart, TablePart } from '../record';
import { JoinLinkSchema } from '../relay-settings';
import { ReplacedMapSchema } from '../replaced-maps';
import { StampSchema } from '../stamp';
import { HexSchema } from '../values';
import { Numbers, type Of, SomeNumber, SomeText, Texts } from './basics';
import { PartySchema } from './party';
import { RulesSchema } from './rules';
import { TripsSchema } from './shares';
import { FinishedTurnSchema, OpenTurnSchema } from './turns';
import { WorldSchema } from './world';

const TableSchema: Of<TablePart> = v.object({
  name: v.string(),
  stamp: StampSchema,
  inherited: v.nullable(StampSchema),
  overtakenBy: v.nullable(StampSchema),
  phrase: v.string(),
  relay: v.nullable(JoinLinkSchema),
  hideOdds: v.boolean(),
  rollForPhoneless: v.boolean(),
  seats: v.array(
    v.object({
      device: v.string(),
      name: v.string(),
      window: v.boolean(),
      display: v.optional(v.boolean()),
      key: v.string(),
    }),
  ),
  appliedChanges: Texts,
  refusals: v.array(v.object({ id: v.string(), device: v.string(), text: v.string() })),
  changes: v.number(),
});

const ArchiveSchema = v.object({ days: Numbers, trail: Numbers, packed: v.string() });

const HistorySchema: Of<HistoryPart> = v.object({
  archives: v.array(v.object({ truth: ArchiveSchema, told: ArchiveSchema, trips: v.optional(TripsSchema) })),
  finished: v.array(FinishedTurnSchema),
  previousTurn: v.nullable(OpenTurnSchema),
  notes: v.array(
    v.object({
      id: v.string(),
      author: v.string(),
      text: v.string(),
      title: SomeText,
      day: SomeNumber,
      hex: v.optional(HexSchema),
      device: SomeText,
      secret: v.optional(v.boolean()),
    }),
  ),
  mapSince: v.number(),
  mapsLaid: v.number(),
  replacedMaps: v.array(ReplacedMapSchema),
});

export const RecordSchema: Of<GmRecord> = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  table: TableSchema,
  rules: RulesSchema,
  world: WorldSchema,
  party: PartySchema,
  history: HistorySchema,
  turn: OpenTurnSchema,
});
