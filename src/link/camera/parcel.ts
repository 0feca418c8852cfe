import { fromBase64, toBase64 } from 'lib0/buffer';
import * as v from 'valibot';
import * as Y from 'yjs';
import { LINK_VERSION } from '../../campaign/record/format';
import { Refusal } from '../../engine/refusal';
import { keyFromSecret, seal, unseal } from '../../campaign/backup/seal';
import { type Stamp, StampSchema } from '../../campaign/record/stamp';
import { isSoundUpdate } from '../transport/guard';
import { makeJson, parseJson } from '../messages';
import { versionFault } from '../versions';

const Bytes = v.pipe(v.string(), v.base64(), v.transform(fromBase64));
const ParcelSchema = v.object({
  format: v.number(),
  from: v.picklist(['gm', 'phone']),
  stamp: v.nullable(StampSchema),
  has: Bytes,
  update: Bytes,
});

/** What one device lacks of the party document, for passing by camera. It is sealed with the seat's key. */
export type Parcel = v.InferOutput<typeof ParcelSchema>;

/** `otherHas` is a Yjs state vector. */
export async function packParcel(
  key: string,
  from: Parcel['from'],
  stamp: Stamp | null,
  doc: Y.Doc,
  otherHas: Uint8Array,
): Promise<Uint8Array> {
  const [has, update] = [Y.encodeStateVector(doc), Y.encodeStateAsUpdate(doc, otherHas)].map(toBase64);
  return seal(await keyFromSecret(key), makeJson({ format: LINK_VERSION, from, stamp, has, update }));
}

/** Null if it was not sealed with this key by that side. */
export async function openParcel(
  key: string,
  from: Parcel['from'],
  sealed: Uint8Array,
): Promise<Parcel | null> {
  const bytes = await unseal(await keyFromSecret(key), sealed);
  const parcel = bytes && parseJson(ParcelSchema, bytes);
  const fault = parcel && versionFault(parcel.format, from === 'gm' ? 'The GM’s device' : 'That phone');
  if (fault) throw new Refusal(fault);
  return parcel?.from === from ? parcel : null;
}

export function applyParcel(doc: Y.Doc, { update }: Parcel): void {
  if (!isSoundUpdate(doc, update)) throw new Refusal('That code is damaged. Show it again.');
  Y.applyUpdate(doc, update, 'parcel');
}
