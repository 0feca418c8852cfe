import type { Wire } from './wire';

export const LARGEST_MESSAGE = 64 * 1024 * 1024;
/** Every browser carries this much in one piece; y-webrtc alone drops anything over 256 KiB without a word. */
const CHUNK = 16 * 1024;
const HIGH_WATER = 1024 * 1024;

const [MORE, LAST] = [0, 1];

export type Channel = Pick<
  RTCDataChannel,
  | 'binaryType'
  | 'bufferedAmount'
  | 'bufferedAmountLowThreshold'
  | 'readyState'
  | 'send'
  | 'close'
  | 'addEventListener'
>;

function join(chunks: Uint8Array[], length: number): Uint8Array {
  const message = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    message.set(chunk, at);
    at += chunk.length;
  }
  return message;
}

/** Cuts messages into chunks, each led by a byte that says whether it is the last. */
export function chunkedWire(channel: Channel): Wire {
  const outbox: Uint8Array<ArrayBuffer>[] = [];
  const unheard: Uint8Array[] = [];
  let receive = (message: Uint8Array): void => void unheard.push(message);
  let progress: (() => void) | undefined;
  let chunks: Uint8Array[] = [];
  let length = 0;

  function pump(): void {
    while (channel.readyState === 'open' && channel.bufferedAmount < HIGH_WATER) {
      const chunk = outbox.shift();
      if (!chunk) return;
      channel.send(chunk);
    }
  }

  channel.binaryType = 'arraybuffer';
  channel.bufferedAmountLowThreshold = HIGH_WATER / 4;
  channel.addEventListener('open', pump);
  channel.addEventListener('bufferedamountlow', pump);
  channel.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
    if (!(data instanceof ArrayBuffer) || data.byteLength === 0) return;
    const chunk = new Uint8Array(data);
    length += chunk.length - 1;
    // An oversized message is read to its end and thrown away.
    if (length <= LARGEST_MESSAGE) chunks.push(chunk.subarray(1));
    else chunks = [];
    if (chunk[0] === MORE) return progress?.();
    const message = length <= LARGEST_MESSAGE ? join(chunks, length) : null;
    [chunks, length] = [[], 0];
    if (message) receive(message);
  });

  return {
    send(message) {
      if (channel.readyState === 'closing' || channel.readyState === 'closed') return;
      for (let at = 0; at < message.length; at += CHUNK) {
        const part = message.subarray(at, at + CHUNK);
        const chunk = new Uint8Array(part.length + 1);
        chunk[0] = at + CHUNK < message.length ? MORE : LAST;
        chunk.set(part, 1);
        outbox.push(chunk);
      }
      pump();
    },
    listen(listener, onProgress) {
      [receive, progress] = [listener, onProgress];
      for (const message of unheard.splice(0)) listener(message);
    },
    close: () => channel.close(),
  };
}
