import * as v from 'valibot';
import type { Edit } from '../../../engine/state/edits';
import type { TurnEvent } from '../../../engine/runner/events';
import type { Answer, Request } from '../../../engine/runner/requests';
import { UNITS } from '../../../hex/scale';
import { SEASONS } from '../../../world/calendar';
import { TERRAINS } from '../../../world/land';
import { CLIMATES } from '../../../world/regions';
import type { FinishedTurn, Logged, OpenTurn } from '../record';
import { OUTCOME_KINDS, type StepIns } from '../step-ins';
import { DirectionSchema, HexSchema, ValueSchema, ValuesSchema } from '../values';
import { Flag, Numbers, type Of, Texts, TextsByKey } from './basics';
import {
  ConditionSchema,
  CourseSchema,
  JourneySchema,
  ModifierSchema,
  OrdersSchema,
  TravellersSchema,
} from './party';
import { QuestionSchema } from './question';
import { GistSchema } from './gists';
import { RivalSchema, RoamingSchema } from './rivals';
import { ChartUndoSchema, EntrySchema, HexOrBlank, LandSchema, MET_WORDS } from './world';
import { SharesSchema } from './shares';
import { manyOf } from '../checking';

const SceneSchema = v.object({
  kind: v.literal('scene'),
  key: v.string(),
  title: v.string(),
  name: v.optional(v.string()),
  when: v.string(),
  text: v.string(),
});
const Marked = v.optional(v.boolean());
const DICE = { id: v.string(), label: v.string(), sides: v.number(), faces: Numbers, rule: v.string() };

const ScoringSchema = v.union([
  v.literal('under'),
  v.object({ hitsFrom: v.number() }),
  v.object({
    read: v.picklist(['total', 'under', 'hits']),
    from: v.optional(v.number()),
    keep: v.optional(v.object({ which: v.picklist(['best', 'worst']), count: v.number() })),
  }),
]);

const EventSchema: Of<TurnEvent> = v.variant('kind', [
  SceneSchema,
  v.object({
    kind: v.literal('note'),
    what: v.optional(v.string()),
    topic: v.picklist(['weather', 'travel', 'found', 'food', 'health', 'scene']),
    text: v.string(),
    secret: Marked,
    matters: Marked,
    name: v.optional(v.string()),
    gist: v.optional(GistSchema),
  }),
  v.object({ kind: v.literal('throw'), ...DICE, result: v.string(), secret: v.boolean() }),
  v.object({
    kind: v.literal('check'),
    ...DICE,
    dice: v.string(),
    who: v.string(),
    by: v.optional(v.string()),
    scoring: v.optional(ScoringSchema),
    pool: v.optional(v.object({ count: v.number(), seen: Numbers, scoring: v.optional(ScoringSchema) })),
    modifiers: v.array(ModifierSchema),
    reckoned: v.array(ModifierSchema),
    total: v.number(),
    dc: v.nullable(v.number()),
    passed: v.nullable(v.boolean()),
    overruled: v.boolean(),
    seemsFailed: Flag,
    shows: v.picklist(['outcome', 'total', 'nothing']),
  }),
  v.object({
    kind: v.literal('deed'),
    what: v.picklist(['passedBy', 'ledAround', 'spotted', 'unseen', 'stoodReady']),
    by: Texts,
    ofScene: Flag,
  }),
  v.object({
    kind: v.literal('landing'),
    title: v.string(),
    sides: v.number(),
    face: v.number(),
    columns: v.array(
      v.object({
        label: v.string(),
        passing: Numbers,
        second: v.optional(v.number()),
        outcome: v.string(),
        passed: v.boolean(),
      }),
    ),
  }),
]);

const Amount = v.union([v.object({ by: v.number() }), v.object({ to: v.number() })]);

const EditSchema: Of<Edit> = v.union([
  v.intersect([v.object({ kind: v.literal('supply'), supply: v.string() }), Amount]),
  v.intersect([v.object({ kind: v.literal('track'), character: v.string(), track: v.string() }), Amount]),
  v.object({ kind: v.literal('afflict'), character: v.string(), condition: ConditionSchema }),
  v.object({ kind: v.literal('relieve'), character: v.string(), id: v.string() }),
  v.object({ kind: v.literal('secret'), subject: v.string(), values: ValuesSchema }),
  v.object({ kind: v.literal('sheets'), party: TravellersSchema }),
]);

const LairSchema = v.object({ id: v.string(), hex: HexSchema });

export const FinishedTurnSchema: Of<FinishedTurn> = v.object({
  start: JourneySchema,
  afterDawn: v.optional(v.array(EditSchema)),
  name: v.nullable(v.string()),
  orders: OrdersSchema,
  events: v.array(EventSchema),
  told: TextsByKey,
  chartUndo: ChartUndoSchema,
  shares: v.optional(SharesSchema),
  lairs: v.optional(v.array(LairSchema)),
  passedOver: Flag,
});

const ANSWERS: Record<Request['kind'], Of<Answer>> = {
  dice: Numbers,
  choice: ValueSchema,
  verdict: v.boolean(),
  look: v.nullable(LandSchema),
  recall: HexOrBlank,
  route: v.array(DirectionSchema),
  rivals: v.array(v.object({ rival: RivalSchema, roaming: RoamingSchema })),
  draw: v.nullable(v.intersect([EntrySchema, v.object({ row: v.number() })])),
  orders: v.object({ orders: OrdersSchema, roles: TextsByKey }),
  scene: v.union([
    v.object({ ending: v.string() }),
    v.object({ flee: DirectionSchema }),
    v.object({ saves: v.object({ save: v.string(), dc: v.number(), characters: Texts }) }),
  ]),
};

/** A question is a JSON list that begins with its kind. */
function answerTo(question: string): Of<Answer> {
  return Object.entries(ANSWERS).find(([kind]) => question.startsWith(`["${kind}"`))?.[1] ?? v.never();
}

const Answers = manyOf(answerTo);

const LoggedSchema = v.lazy((logged) =>
  v.object({
    question: v.string(),
    answer: v.optional(answerTo(String((logged as Partial<Logged> | null)?.question))),
  }),
);

export const NumberEditsSchema = v.record(v.string(), v.record(v.string(), ValuesSchema));

const KEPT = {
  id: v.string(),
  answers: Answers,
  offered: v.record(v.string(), v.nullable(Numbers)),
  asked: Texts,
  voided: Numbers,
  locked: Texts,
  edits: v.array(v.object({ at: v.string(), edit: EditSchema, typed: v.optional(v.number()) })),
  told: TextsByKey,
  wishes: v.optional(
    v.array(
      v.object({
        choice: v.string(),
        character: v.string(),
        value: ValueSchema,
        inTime: v.optional(ValueSchema),
        late: v.optional(v.boolean()),
      }),
    ),
  ),
  suggestions: v.record(v.string(), v.object({ orders: OrdersSchema, roles: v.optional(TextsByKey) })),
};

const StepInsSchema: Of<StepIns> = v.object({
  outcomes: v.optional(
    v.record(
      v.string(),
      v.object({
        kinds: v.array(v.picklist(OUTCOME_KINDS)),
        words: v.string(),
        lair: v.optional(v.string()),
      }),
    ),
  ),
  rerolls: v.optional(v.record(v.string(), v.number())),
  asides: v.array(
    v.object({
      id: v.string(),
      title: v.string(),
      when: v.string(),
      text: v.string(),
      notes: v.string(),
      after: v.number(),
      draw: v.optional(v.object({ table: v.string(), dark: v.boolean() })),
      once: v.optional(v.array(v.string())),
      rests: v.optional(v.array(v.string())),
      meeting: v.optional(v.object({ ...MET_WORDS, dark: v.boolean() })),
      ended: Flag,
    }),
  ),
  reveals: v.array(
    v.object({
      site: v.string(),
      name: v.string(),
      hex: HexSchema,
      after: v.number(),
      sighted: v.number(),
      drawnAt: v.optional(HexSchema),
    }),
  ),
});

export const OpenTurnSchema: Of<OpenTurn> = v.object({
  ...KEPT,
  rulesVersion: v.number(),
  start: JourneySchema,
  frozen: v.nullable(
    v.object({
      party: TravellersSchema,
      settings: ValuesSchema,
      numbers: NumberEditsSchema,
      season: v.picklist(SEASONS),
      pointy: v.boolean(),
      gridMiles: v.nullable(v.number()),
      unit: v.picklist(UNITS),
      hexMiles: v.nullable(v.number()),
      climate: v.nullable(v.picklist(CLIMATES)),
      believedTerrain: v.optional(v.picklist(TERRAINS)),
    }),
  ),
  foreseen: Texts,
  question: v.nullish(QuestionSchema),
  lookups: Answers,
  stepIns: StepInsSchema,
  decisions: v.array(
    v.object({
      label: v.string(),
      overrules: v.boolean(),
      before: v.array(LoggedSchema),
      stepIns: v.optional(StepInsSchema),
      inks: Flag,
      secret: v.optional(v.string()),
      telling: v.optional(
        v.object({ key: v.string(), turn: v.optional(v.object({ day: v.number(), part: v.number() })) }),
      ),
      lair: v.optional(LairSchema),
      found: v.optional(v.array(v.string())),
      asking: v.optional(
        v.object({ question: v.nullable(QuestionSchema), course: v.optional(CourseSchema) }),
      ),
    }),
  ),
  rewound: v.nullable(v.object({ anchors: Texts, scenes: v.array(SceneSchema) })),
  following: v.nullable(v.object({ ...KEPT, roles: TextsByKey })),
});
