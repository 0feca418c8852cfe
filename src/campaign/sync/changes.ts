import * as v from 'valibot';
import type { Edit } from '../../engine/state/edits';
import { LONGEST_ROUTE } from '../../engine/runner/requests';
import { distance } from '../../hex/hex';
import { NoteSchema } from '../record/notes';
import { PatchSchema } from '../record/sheets';
import { DirectionSchema, HexSchema, Id, Name, Text, ValuesSchema, whole } from '../record/values';

// All that a phone can ask of the GM's device.

export const MOST_IN_A_CHANGE = 9999;

const Hexes = v.pipe(v.array(HexSchema), v.maxLength(LONGEST_ROUTE));

const RouteSchema = v.pipe(
  v.object({
    hexes: Hexes,
    reached: whole(0, LONGEST_ROUTE),
    waypoints: v.optional(Hexes),
    byPlayers: v.optional(v.boolean()),
  }),
  v.check(
    ({ hexes, reached }) =>
      reached < hexes.length &&
      hexes.every((hex, index) => index === 0 || distance(hex, hexes[index - 1] ?? hex) === 1),
  ),
);

const OrdersSchema = v.object({
  course: v.union([
    v.object({ heading: DirectionSchema }),
    v.object({ destination: HexSchema, route: v.optional(RouteSchema) }),
  ]),
  values: ValuesSchema,
});

/** A typed count is also sent as a difference, which is what counts if it arrives in a later turn. */
const AMOUNT = {
  by: whole(-MOST_IN_A_CHANGE, MOST_IN_A_CHANGE),
  typed: v.optional(v.object({ turn: v.string(), to: whole(0, MOST_IN_A_CHANGE) })),
};

const Key = v.pipe(v.string(), v.maxLength(200));

export const ChangeSchema = v.variant('kind', [
  v.object({
    kind: v.literal('roll'),
    turn: v.string(),
    character: Id,
    /** Given if the dice were thrown before the GM asked for them. */
    role: v.optional(Id),
    /** No faces: the GM's device is to throw. */
    dice: v.pipe(
      v.array(v.object({ key: Key, faces: v.nullable(v.pipe(v.array(v.number()), v.maxLength(1000))) })),
      v.maxLength(100),
    ),
  }),
  v.object({
    kind: v.literal('choice'),
    turn: v.string(),
    id: Key,
    value: v.union([v.string(), v.number(), v.boolean()]),
  }),
  v.object({
    kind: v.literal('wish'),
    turn: v.string(),
    choice: Key,
    character: Id,
    value: v.union([Key, v.number(), v.boolean()]),
  }),
  v.object({ kind: v.literal('answer'), question: Key, character: Id, answer: Text }),
  v.object({
    kind: v.literal('suggestion'),
    turn: v.string(),
    orders: OrdersSchema,
    roles: v.optional(v.record(Id, Id)),
  }),
  v.object({ kind: v.literal('supply'), supply: Id, ...AMOUNT }),
  v.object({ kind: v.literal('track'), character: Id, track: Id, ...AMOUNT }),
  v.object({ kind: v.literal('relieve'), character: Id, id: v.string() }),
  v.object({
    kind: v.literal('afflict'),
    character: Id,
    condition: v.object({
      id: Id,
      kind: Id,
      name: Name,
      days: v.nullable(whole(1, 999)),
      note: v.optional(Text),
    }),
  }),
  v.object({ kind: v.literal('character'), character: Id, name: Name }),
  v.object({ kind: v.literal('sheet'), character: Id, patch: PatchSchema }),
  v.object({
    kind: v.literal('note'),
    note: v.omit(NoteSchema, ['device', 'secret', 'title']),
    /** For a pin: which map the phone was looking at. */
    mapsLaid: v.optional(v.number()),
  }),
  v.object({ kind: v.literal('remove-note'), id: v.string() }),
  v.object({ kind: v.literal('read-refusal'), id: v.string() }),
]);

export type Change = v.InferOutput<typeof ChangeSchema>;
export type ChangeOf<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>;

/** The edits that the Party page makes. */
export type HandEdit = Exclude<Edit, { kind: 'sheets' | 'secret' }>;

/** One change, as it waits in a phone's inbox. */
export interface InboxItem {
  /** Null for one that does no harm if it is taken twice. */
  id: string | null;
  device: string;
  /** As the phone wrote it: it has yet to be checked. */
  change: unknown;
}

export function editIn(change: ChangeOf<HandEdit['kind']>, turn: string): HandEdit {
  if (!('by' in change)) return change;
  const { by, typed, ...subject } = change;
  return typed?.turn === turn ? { ...subject, to: typed.to } : { ...subject, by };
}
