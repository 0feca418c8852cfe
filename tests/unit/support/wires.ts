import { chunkedWire } from '../../../src/link/transport/chunked-wire';

/** A data channel in memory. Like a real one it fills up, drains later, and refuses a large message. */
class FakeChannel extends EventTarget {
  readyState = 'open';
  bufferedAmount = 0;
  fullest = 0;
  other: FakeChannel;

  send(chunk: Uint8Array) {
    if (chunk.length > 65_536) throw new Error('Message too large');
    this.fullest = Math.max(this.fullest, (this.bufferedAmount += chunk.length));
    setImmediate(() => {
      this.bufferedAmount -= chunk.length;
      if (this.other.readyState === 'open')
        this.other.dispatchEvent(new MessageEvent('message', { data: chunk.slice().buffer }));
      if (this.bufferedAmount === 0) this.dispatchEvent(new Event('bufferedamountlow'));
    });
  }

  close() {
    this.readyState = 'closed';
  }
}

export function wirePair() {
  const channels = [new FakeChannel(), new FakeChannel()];
  [channels[0].other, channels[1].other] = [channels[1], channels[0]];
  const [near, far] = channels.map((channel) => chunkedWire(channel as never));
  return { near, far, channels };
}
