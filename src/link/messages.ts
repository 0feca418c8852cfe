import * as v from 'valibot';
import { Id } from '../campaign/party-document';
import { StampSchema } from '../campaign/stamp';

/**
 * The handshake: the phone knocks, the GM's device says which campaign this is, the phone says who it is and
 * what it has seen, and only after `admitted` does the party document flow.
 */
const MessageSchema = v.variant('type', [
  v.object({ type: v.literal('knock'), format: v.number() }),
  v.object({ type: v.literal('welcome'), format: v.number(), campaign: Id, name: v.string() }),
  v.object({ type: v.literal('hello'), device: Id, stamp: v.nullable(StampSchema) }),
  v.object({ type: v.literal('admitted') }),
  v.object({ type: v.literal('refused'), reason: v.string() }),
  v.object({ type: v.literal('beat') }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;

const MessageText = v.pipe(v.string(), v.parseJson(), MessageSchema);

export function parseMessage(bytes: Uint8Array): Message | null {
  const result = v.safeParse(MessageText, new TextDecoder().decode(bytes));
  return result.success ? result.output : null;
}

export function makeMessage(message: Message): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(message));
}
