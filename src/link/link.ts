import type { Stamp } from '../campaign/record/stamp';
import { makeJson, type Message, parseMessage } from './messages';
import type { Room, RoomPeer } from './transport/room';
import type { Wire } from './transport/wire';

const BEAT_MS = 500;
const SILENCE_MS = 1800;
/** A new link that is silent for this long will not finish its handshake. */
const GONE_MS = 6000;
/** Long enough for a last word to leave before the connection closes. */
const FAREWELL_MS = 500;

const [MESSAGE, DOCUMENT] = [0, 1];

export interface LinkListener {
  onMessage(message: Message): void;
  /** It fell silent, or spoke again. */
  onChange?(): void;
  /** It has been silent for seconds, and is not syncing. */
  onGone?(): void;
  /** What this side has seen of the view, which goes with each heartbeat. */
  stamp?(): Stamp | null;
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
  #beatsUnheard = 0;
  #silent = false;

  constructor(wire: Wire, listener: LinkListener) {
    this.#wire = wire;
    this.#listener = listener;
    this.#heart = setInterval(() => {
      this.send({ type: 'beat', stamp: listener.stamp?.() ?? null });
      this.#setSilent(this.#isOverdue());
      // Counted in beats, so that a page which was frozen itself does not blame the other.
      this.#beatsUnheard++;
      if (!this.syncing && this.#beatsUnheard * BEAT_MS > GONE_MS) listener.onGone?.();
    }, BEAT_MS);
  }

  get syncing(): boolean {
    return this.#peer !== null;
  }

  /** Syncing, and heard from just now. */
  get live(): boolean {
    return this.syncing && !this.#isOverdue();
  }

  start(): void {
    const heard = (): void => {
      [this.#heardAt, this.#beatsUnheard] = [Date.now(), 0];
      this.#setSilent(false);
    };
    this.#wire.listen((frame) => {
      heard();
      if (frame[0] === DOCUMENT) return this.#peer?.receive(frame.subarray(1));
      const message = parseMessage(frame.subarray(1));
      if (message) this.#listener.onMessage(message);
    }, heard);
  }

  send(message: Message): void {
    this.#sendFrame(MESSAGE, makeJson(message));
  }

  sync(room: Room, readOnly = false): void {
    this.#peer?.leave();
    this.#peer = room.join((message) => this.#sendFrame(DOCUMENT, message), readOnly);
    this.#listener.onChange?.();
  }

  stopSyncing(): void {
    this.#peer?.leave();
    this.#peer = null;
    this.#listener.onChange?.();
  }

  /** Closes after a last word. */
  part(message: Message): void {
    this.stopSyncing();
    this.send(message);
    setTimeout(() => this.close(), FAREWELL_MS);
  }

  close(): void {
    clearInterval(this.#heart);
    this.stopSyncing();
    this.#wire.close();
  }

  #isOverdue(): boolean {
    return Date.now() - this.#heardAt > SILENCE_MS;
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
    this.#listener.onChange?.();
  }
}
