import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from 'lib0/buffer';
import * as v from 'valibot';

// As much of formats 1 and 2 as their migration reads. The rest is carried over, and checked afterwards.

const Bag = v.record(v.string(), v.unknown());
const Site = v.looseObject({ name: v.string(), description: v.string() });
const KnownHex = v.looseObject({ sites: v.array(Site), features: v.optional(v.array(v.string())) });
const ChartLayer = v.record(v.string(), v.nullable(KnownHex));
const ChartLayers = v.looseObject({ known: ChartLayer, sketched: ChartLayer, withheld: ChartLayer });
const Condition = v.looseObject({ kind: v.string(), name: v.string() });

const Journey = v.looseObject({
  day: v.number(),
  health: v.record(v.string(), v.looseObject({ conditions: v.array(Condition) })),
  memory: Bag,
});

const FinishedTurn = v.looseObject({ start: Journey, erasure: ChartLayers });

export const Format2 = v.looseObject({
  rules: v.string(),
  phrase: v.string(),
  settings: Bag,
  calendar: v.optional(v.looseObject({ firstDay: v.number(), daysInSeason: v.number() })),
  members: v.array(v.looseObject({ id: v.string(), stats: Bag })),
  orders: v.looseObject({ values: Bag }),
  notes: v.optional(v.array(v.unknown()), () => []),
  world: v.looseObject({
    lands: v.record(v.string(), v.looseObject({ sites: v.array(Site) })),
    tables: v.array(v.looseObject({ id: v.string(), entries: v.array(v.looseObject({ name: v.string() })) })),
  }),
  chart: v.looseObject({
    ...ChartLayers.entries,
    bound: v.optional(v.record(v.string(), v.string()), () => ({})),
  }),
  turn: v.looseObject({
    id: v.string(),
    start: Journey,
    frozen: v.nullable(
      v.looseObject({ party: v.looseObject({ characters: v.array(v.looseObject({ stats: Bag })) }) }),
    ),
    answers: Bag,
    asked: v.array(v.string()),
    edits: v.array(
      v.object({
        stop: v.nullable(v.number()),
        edit: v.looseObject({
          kind: v.string(),
          name: v.optional(v.string()),
          condition: v.optional(Condition),
        }),
      }),
    ),
    rolledAs: v.record(v.string(), v.string()),
    told: v.record(v.string(), v.string()),
  }),
  volumes: v.optional(v.array(v.looseObject({ truth: v.looseObject({ packed: v.string() }) })), () => []),
  finished: v.array(FinishedTurn),
});

export type OldRecord = v.InferOutput<typeof Format2>;
export type OldTurn = v.InferOutput<typeof FinishedTurn>;
export type OldJourney = v.InferOutput<typeof Journey>;
export type OldChartLayer = v.InferOutput<typeof ChartLayer>;
export type OldCondition = v.InferOutput<typeof Condition>;

/** Lets `change` work in place on every finished turn, packed or not. */
export function changeFinished({ volumes, finished }: OldRecord, change: (turn: OldTurn) => void): void {
  finished.forEach(change);
  for (const { truth } of volumes) {
    const turns = JSON.parse(strFromU8(inflateSync(fromBase64(truth.packed)))) as OldTurn[];
    turns.forEach(change);
    truth.packed = toBase64(deflateSync(strToU8(JSON.stringify(turns))));
  }
}
