import { fromBase64, toBase64 } from 'lib0/buffer';
import { wait } from 'lib0/promise';
import { WebsocketClient } from 'lib0/websocket';
import * as v from 'valibot';
import { Observable } from '../../campaign/observable';
import { LONGEST_NAME } from '../../campaign/record/values';
import { keyFromSecret, type Key, seal, unseal } from '../../campaign/backup/seal';
import { EndpointSchema, Fingerprint, makeJson, parseJson } from '../messages';
import { isLoopback, relayToDial } from './lan';

const REDIAL_MS = 5000;

/** A device is known by its certificate's fingerprint, which the connection itself then proves. */
const SignalSchema = v.variant('type', [
  v.object({
    type: v.literal('call'),
    caller: Fingerprint,
    name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  }),
  v.object({ type: v.literal('offer'), caller: Fingerprint, serial: v.number(), endpoint: EndpointSchema }),
  v.object({ type: v.literal('answer'), serial: v.number(), endpoint: EndpointSchema }),
  v.object({ type: v.literal('waiting'), caller: Fingerprint }),
  v.object({ type: v.literal('declined'), caller: Fingerprint }),
]);
export type Signal = v.InferOutput<typeof SignalSchema>;

const Published = v.object({
  type: v.literal('publish'),
  topic: v.string(),
  data: v.pipe(v.string(), v.base64()),
});

/** Short enough to read aloud, so that the GM can tell whose call it is. */
export function callSign(fingerprint: string): string {
  return fingerprint.slice(0, 6).toUpperCase();
}

export type Say = (signal: Signal) => void;

/** A y-webrtc signalling server, used only to carry our own sealed pairing messages. */
export class Relay extends Observable {
  #socket: WebsocketClient | undefined;
  #closed = false;
  readonly #topics = new Map<string, { key: Key; hear: (signal: Signal) => void }>();

  constructor(url: string) {
    super();
    // A browser throws at ws:// from an https:// page. That is one more relay that does not answer.
    this.#dial(url).catch(() => undefined);
  }

  get connected(): boolean {
    return this.#socket?.connected ?? false;
  }

  /** Listens to those who hold the same secret, and gives the way to speak to them. */
  async join(secret: string, hear: (signal: Signal, say: Say) => void): Promise<Say> {
    const key = await keyFromSecret(secret);
    const say: Say = (signal) =>
      void seal(key, makeJson(signal)).then((sealed) =>
        this.#send({ type: 'publish', topic: key.tag, data: toBase64(sealed) }),
      );
    this.#topics.set(key.tag, { key, hear: (signal) => hear(signal, say) });
    this.#send({ type: 'subscribe', topics: [key.tag] });
    return say;
  }

  close(): void {
    this.#topics.clear();
    this.#closed = true;
    this.#socket?.destroy();
  }

  async #dial(stored: string): Promise<void> {
    const url = !this.#closed && (await relayToDial(stored));
    if (this.#closed) return;
    // On localhost, “npm run table” may be started after the campaign is opened.
    if (!url) return isLoopback(location.href) ? wait(REDIAL_MS).then(() => this.#dial(stored)) : undefined;
    const socket = (this.#socket = new WebsocketClient(url));
    socket.on('connect', () => {
      socket.send({ type: 'subscribe', topics: [...this.#topics.keys()] });
      this.notify();
    });
    socket.on('disconnect', () => this.notify());
    socket.on('message', (message: unknown) => void this.#receive(message));
  }

  #send(message: object): void {
    if (this.#socket?.ws?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  async #receive(message: unknown): Promise<void> {
    if (!v.is(Published, message)) return;
    const topic = this.#topics.get(message.topic);
    const opened = topic && (await unseal(topic.key, fromBase64(message.data)));
    const signal = opened && parseJson(SignalSchema, opened);
    if (signal) topic.hear(signal);
  }
}
