import * as v from 'valibot';
import * as Y from 'yjs';
import { Id } from '../record/values';
import type { Change, InboxItem } from './changes';
import { partsOf } from './party-document';

/** `client` and `clock` say where in the phone's Yjs writing it begins, for passing a turn by camera. */
const EnvelopeSchema = v.object({ id: Id, client: v.number(), clock: v.number(), change: v.unknown() });
type Envelope = v.InferOutput<typeof EnvelopeSchema>;

export function post(doc: Y.Doc, device: string, id: string, change: Change): void {
  const client = doc.clientID;
  partsOf(doc)
    .inboxOf(device)
    .push([{ id, client, clock: Y.getState(doc.store, client), change }]);
}

/** What this phone has written that the GM has yet to save, oldest first. */
export function waitingIn(doc: Y.Doc, device: string): Envelope[] {
  return partsOf(doc)
    .inboxOf(device)
    .toArray()
    .filter((each) => v.is(EnvelopeSchema, each));
}

export function inboxItemsFrom(doc: Y.Doc, devices: readonly string[]): InboxItem[] {
  return devices.flatMap((device) =>
    waitingIn(doc, device).map(({ id, change }) => ({ id, device, change })),
  );
}

/** Takes out the items that have been dealt with, and whatever is not an item. */
export function clearInboxes(doc: Y.Doc, devices: readonly string[], done: readonly string[]): void {
  for (const inbox of devices.map((device) => partsOf(doc).inboxOf(device))) {
    for (const [index, each] of [...inbox.toArray().entries()].toReversed())
      if (!v.is(EnvelopeSchema, each) || done.includes(each.id)) inbox.delete(index);
  }
}
