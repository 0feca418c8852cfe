import * as v from 'valibot';
import type { Chart, KnownHex } from '../../../world/chart';
import type { ChartUndo } from '../../../world/chart-undo';
import { type Land, OPENINGS, PATH_KINDS, SITE_KINDS, TERRAINS, TIERS } from '../../../world/land';
import { CLIMATES, COLOUR } from '../../../world/regions';
import { type Entry, WHOS } from '../../../world/tables';
import type { World } from '../../../world/world';
import { manyOf } from '../checking';
import { DirectionSchema, ValuesSchema } from '../values';
import { Flag, type Of, SomeNumber, SomeText } from './basics';
import { ReminderSchema } from './calendar';
import { RivalSchema } from './rivals';

export const TerrainSchema = v.picklist(TERRAINS);

const GROUND = {
  terrain: TerrainSchema,
  own: SomeText,
  ownName: SomeText,
  paths: v.record(v.picklist(PATH_KINDS), v.optional(v.array(DirectionSchema))),
  patches: v.optional(v.record(v.string(), TerrainSchema)),
};
const SITE = { id: v.string(), name: v.string(), kind: v.picklist(SITE_KINDS), description: v.string() };

export const LandSchema: Of<Land> = v.object({
  ...GROUND,
  downstream: v.optional(DirectionSchema),
  unpainted: Flag,
  name: SomeText,
  danger: v.number(),
  sites: v.array(
    v.object({
      ...SITE,
      tier: v.picklist(TIERS),
      notes: v.string(),
      opens: v.optional(v.picklist(OPENINGS)),
      visibleFrom: SomeNumber,
    }),
  ),
  region: SomeText,
  table: SomeText,
  details: ValuesSchema,
});

const WORDING = {
  text: v.string(),
  notes: SomeText,
  foes: v.optional(v.object({ count: SomeNumber, stealth: SomeNumber, perception: SomeNumber })),
};

export const MET_WORDS = {
  ...WORDING,
  name: v.string(),
  who: v.optional(v.picklist(WHOS)),
  effect: v.optional(v.object({ kind: v.string(), values: ValuesSchema })),
};

export const EntrySchema: Of<Entry> = v.object({
  ...MET_WORDS,
  id: SomeText,
  weight: v.number(),
  range: v.optional(v.tuple([v.number(), v.number()])),
  seenAs: SomeText,
  amount: SomeText,
  once: SomeText,
  table: SomeText,
  night: v.optional(v.object(WORDING)),
});

const Point = v.object({ x: v.number(), y: v.number() });
const Image = v.optional(
  v.object({ id: v.string(), width: v.number(), height: v.number(), origin: Point, scale: Point }),
);
export const ImagesSchema = v.object({ gm: Image, players: Image });

export const WorldSchema: Of<World> = v.object({
  lands: manyOf(() => LandSchema),
  tables: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      dice: SomeText,
      where: v.optional(
        v.object({
          terrains: v.optional(v.array(TerrainSchema)),
          own: v.optional(v.array(v.string())),
          region: SomeText,
          leastDanger: SomeNumber,
          mostDanger: SomeNumber,
          path: v.optional(v.picklist(PATH_KINDS)),
        }),
      ),
      entries: v.array(EntrySchema),
    }),
  ),
  numbering: v.object({
    pointy: v.boolean(),
    shoved: v.picklist(['odd', 'even']),
    origin: v.tuple([v.number(), v.number()]),
    gridMiles: SomeNumber,
  }),
  images: ImagesSchema,
  regions: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      danger: SomeNumber,
      climate: v.optional(v.picklist(CLIMATES)),
      known: Flag,
    }),
  ),
  terrains: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      base: TerrainSchema,
      colour: v.pipe(v.string(), v.regex(COLOUR)),
      glyph: v.string(),
      numbers: v.optional(ValuesSchema),
    }),
  ),
  rivals: v.array(RivalSchema),
  reminders: v.array(ReminderSchema),
});

const KnownHexSchema: Of<KnownHex> = v.object({
  ...GROUND,
  sites: v.array(v.object({ ...SITE, found: Flag })),
  visited: Flag,
  explored: Flag,
  mapped: Flag,
  danger: SomeNumber,
  features: v.optional(v.array(v.string())),
});

export const HexOrBlank = v.nullable(KnownHexSchema);
const [ChartLayer, Erased] = [manyOf(() => KnownHexSchema), manyOf(() => HexOrBlank)];

export const ChartSchema: Of<Chart> = v.object({
  archived: v.record(v.string(), v.string()),
  known: ChartLayer,
  sketched: ChartLayer,
  withheld: ChartLayer,
  archivedSketches: ChartLayer,
});

export const ChartUndoSchema: Of<ChartUndo> = v.object({ known: Erased, sketched: Erased, withheld: Erased });
