import * as decoding from 'lib0/decoding';
import * as Y from 'yjs';

// y-webrtc's and y-protocols' message numbers.
export const SYNC = 0;
const [STATE_VECTOR, MISSING] = [0, 1];
export const UPDATE = 2;

/**
 * A truncated update can apply in part, and one that writes or deletes clocks which this device has yet to use
 * would swallow its next writes, repairs included.
 */
export function isSoundUpdate(doc: Y.Doc, update: Uint8Array): boolean {
  try {
    const { structs, ds } = Y.decodeUpdate(update);
    const clock = Y.getState(doc.store, doc.clientID);
    return (
      structs.every(({ id, length }) => id.client !== doc.clientID || id.clock + length <= clock) &&
      (ds.clients.get(doc.clientID) ?? []).every((deleted) => deleted.clock + deleted.len <= clock)
    );
  } catch {
    return false;
  }
}

/** Whether a message only asks for what its sender lacks. */
export function isRequest(message: Uint8Array): boolean {
  return message[0] === SYNC && message[1] === STATE_VECTOR;
}

/** y-webrtc applies and forwards whatever it is given, so its messages are checked first. */
export function isSoundMessage(doc: Y.Doc, message: Uint8Array): boolean {
  try {
    // A copy, because lib0 would read a false length past the end of a view into a larger buffer.
    const decoder = decoding.createDecoder(message.slice());
    if (decoding.readVarUint(decoder) !== SYNC) return false;
    const kind = decoding.readVarUint(decoder);
    const body = decoding.readVarUint8Array(decoder).slice();
    if (kind === STATE_VECTOR) return Y.decodeStateVector(body) instanceof Map;
    return (kind === MISSING || kind === UPDATE) && isSoundUpdate(doc, body);
  } catch {
    return false;
  }
}

/** A phone writes sheets and dice. Anything this large would be stored by the GM and sent on to everyone. */
export const LARGEST_FROM_A_PHONE = 8_000_000;
