import { makeMessage, type Message, parseMessage } from './messages';
import type { Room, RoomPeer } from './room';
import type { Wire } from './wire';

const BEAT_MS = 1000;
const SILENCE_MS = 4000;

const [MESSAGE, DOCUMENT] = [0, 1];

export interface LinkListener {
  onMessage(message: Message): void;
  /** It fell silent, or spoke again. */
  onChange(): void;
}

/**
 * A wire carrying both our messages and the room's. It is judged by its heartbeat and never closed for
 * silence, because a connection that slept with its phone revives by itself.
 */
export class Link {
  readonly #wire: Wire;
  readonly #listener: LinkListener;
  readonly #heart: ReturnType<typeof setInterval>;
  #peer: RoomPeer | null = null;
  #heardAt = Date.now();
  #silent = false;

  constructor(wire: Wire, listener: LinkListener) {
    this.#wire = wire;
    this.#listener = listener;
    this.#heart = setInterval(() => {
      this.send({ type: 'beat' });
      this.#setSilent(Date.now() - this.#heardAt > SILENCE_MS);
    }, BEAT_MS);
  }

  /** Syncing, and heard from just now. */
  get live(): boolean {
    return this.#peer !== null && !this.#silent;
  }

  start(): void {
    this.#wire.listen((frame) => {
      this.#heardAt = Date.now();
      this.#setSilent(false);
      if (frame[0] === DOCUMENT) return this.#peer?.receive(frame.subarray(1));
      const message = parseMessage(frame.subarray(1));
      if (message) this.#listener.onMessage(message);
    });
  }

  send(message: Message): void {
    this.#sendFrame(MESSAGE, makeMessage(message));
  }

  sync(room: Room): void {
    this.#peer?.leave();
    this.#peer = room.join((message) => this.#sendFrame(DOCUMENT, message));
    this.#listener.onChange();
  }

  stopSyncing(): void {
    this.#peer?.leave();
    this.#peer = null;
    this.#listener.onChange();
  }

  close(): void {
    clearInterval(this.#heart);
    this.stopSyncing();
    this.#wire.close();
  }

  #sendFrame(kind: number, body: Uint8Array): void {
    const frame = new Uint8Array(body.length + 1);
    frame[0] = kind;
    frame.set(body, 1);
    this.#wire.send(frame);
  }

  #setSilent(silent: boolean): void {
    if (silent === this.#silent) return;
    this.#silent = silent;
    this.#listener.onChange();
  }
}
