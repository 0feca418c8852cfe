import * as v from 'valibot';
import { HexSchema, HexSetSchema, Id, whole } from '../campaign/record/values';
import { RelaySettingsSchema } from '../campaign/record/relay-settings';
import { StampSchema } from '../campaign/record/stamp';

// These go into a session description, so they must not be able to add lines to it.
const IceText = v.pipe(v.string(), v.regex(/^[\w+/-]{4,256}$/));
export const Fingerprint = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));
const CredentialsSchema = v.object({ ufrag: IceText, password: IceText });

export const EndpointSchema = v.object({
  ...CredentialsSchema.entries,
  fingerprint: Fingerprint,
  candidates: v.pipe(
    v.array(v.object({ address: v.pipe(v.string(), v.regex(/^[\w.:-]{1,64}$/)), port: whole(1, 65535) })),
    v.maxLength(32),
  ),
});

const few = <T extends v.GenericSchema>(item: T): v.GenericSchema<v.InferInput<T>[], v.InferOutput<T>[]> =>
  v.pipe(v.array(item), v.maxLength(4));

/** An offer that the other device holds open, and the ICE credentials that it expects in the answer. It outlasts a reload. */
const TicketSchema = v.object({ offer: EndpointSchema, credentials: CredentialsSchema });
export type Ticket = v.InferOutput<typeof TicketSchema>;

/** What a device keeps so that it can come back after a reload. */
const WayBackSchema = v.object({
  tickets: few(TicketSchema),
  /** For one scan, where the browser will not use a ticket. */
  invitation: v.nullable(v.object({ serial: whole(0, 2 ** 32), endpoint: EndpointSchema })),
});
export type WayBack = v.InferOutput<typeof WayBackSchema>;

/** What a seated phone is given: the secret that proves its seat by relay or by camera. */
const PassSchema = v.object({ key: v.string(), relay: v.nullable(RelaySettingsSchema) });
export type Pass = v.InferOutput<typeof PassSchema>;

const CopySchema = v.object({
  tag: v.string(),
  turn: v.string(),
  sealed: v.string(),
  needs: v.array(v.string()),
  parts: v.record(v.string(), v.string()),
});

const MessageSchema = v.variant('type', [
  // The handshake, in which `format` is the link's version. The party document flows only after `admitted`.
  v.object({ type: v.literal('knock'), format: v.number() }),
  v.object({ type: v.literal('welcome'), format: v.number(), campaign: Id, name: v.string() }),
  v.object({
    type: v.literal('hello'),
    /** Version 2 sent none. */
    format: v.optional(v.number(), 2),
    device: Id,
    stamp: v.nullable(StampSchema),
    /** The label of the sealed copy that it holds. */
    copy: v.nullable(v.string()),
    /** It asks to be a table display. This counts only when it is first paired. */
    display: v.optional(v.boolean()),
    /** Several ways back can open at once; the phone's latest wins. */
    attempt: v.object({ page: v.number(), count: v.number() }),
  }),
  v.object({ type: v.literal('admitted'), stamp: StampSchema, pass: PassSchema }),
  v.object({ type: v.literal('refused'), reason: v.string(), removed: v.boolean() }),
  v.object({ type: v.literal('beat'), stamp: v.nullable(StampSchema) }),
  v.object({ type: v.literal('pass'), pass: PassSchema }),
  v.object({ type: v.literal('superseded'), stamp: StampSchema }),
  // Ways back: either side asks, the other holds them open.
  v.object({
    type: v.literal('want'),
    batch: v.number(),
    standbys: v.pipe(few(EndpointSchema), v.minLength(1)),
  }),
  v.object({ type: v.literal('ticket'), ticket: TicketSchema }),
  v.object({ type: v.literal('ticket-stored') }),
  v.object({
    type: v.literal('held'),
    batch: v.number(),
    answers: few(EndpointSchema),
    wayBack: WayBackSchema,
  }),
  v.object({ type: v.literal('armed'), batch: v.number() }),
  v.object({ type: v.literal('rearm') }),
  // The players' map image.
  v.object({ type: v.literal('want-image') }),
  v.object({ type: v.literal('tile'), key: v.string(), data: v.string() }),
  // An image sent hex by hex. Each request takes the place of the one before.
  v.object({ type: v.literal('want-patches'), edition: v.string(), hexes: HexSetSchema }),
  v.object({ type: v.literal('patch'), edition: v.string(), hex: HexSchema, data: v.string() }),
  // The sealed copy of the GM record.
  v.object({ type: v.literal('keep'), copy: CopySchema }),
  v.object({ type: v.literal('want-parts'), names: v.array(v.string()) }),
  v.object({ type: v.literal('recover'), tag: v.string() }),
  v.object({
    type: v.literal('recovered'),
    found: v.nullable(
      v.object({ sealed: v.string(), parts: v.optional(v.array(v.string())), document: v.string() }),
    ),
  }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

export function parseJson<T>(schema: v.GenericSchema<unknown, T>, bytes: Uint8Array): T | null {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), new TextDecoder().decode(bytes));
  return result.success ? result.output : null;
}

export function makeJson(value: unknown): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(JSON.stringify(value));
}

export function parseMessage(bytes: Uint8Array): Message | null {
  return parseJson(MessageSchema, bytes);
}
