import { Holder } from './holder';
import type { Link } from './link';
import type { Message } from './messages';
import { Returner, type WayBackStore } from './returner';
import type { Wire } from './wire';

const TICK_MS = 250;
/** A longer gap between ticks means that the page was frozen. */
const SLEPT_MS = 2000;
/** After a sleep, the kept connection gets this long to revive. */
const GRACE_MS = 600;
/** Between tries. An attempt keeps calling for 15 s, so the last leaves no gap. */
const RETRY_MS = [1500, 5000, 12_000];
const LEAST_BETWEEN_HOLDS_MS = 1000;

export interface TetherOptions {
  certificate: RTCCertificate;
  store: WayBackStore;
  /** How long after the link falls silent this side first calls, so that both do not call at once. */
  patience: number;
  onWire: (wire: Wire) => void;
}

/** Keeps ways back armed in both directions while a link is live, and uses them when it is not. */
export class Tether {
  readonly holder: Holder;
  readonly returner: Returner;
  readonly #patience: number;
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);
  readonly #listening = new AbortController();
  #link: Link | null = null;
  #tickedAt = Date.now();
  #wokeAt = 0;
  #nextTryAt = 0;
  #tries = 0;
  /** The ways back must be renewed as soon as the link is live. */
  #stale = false;
  #holding: Promise<unknown> = Promise.resolve();
  #latestWant: Message | null = null;

  constructor({ certificate, store, patience, onWire }: TetherOptions) {
    const { signal } = this.#listening;
    const pass = (wire: Wire): void => (signal.aborted ? wire.close() : onWire(wire));
    this.holder = new Holder(certificate, pass);
    this.returner = new Returner(certificate, store, pass);
    this.#patience = patience;
    const wake = (): void => this.#wake();
    addEventListener('online', wake, { signal });
    document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
    (navigator as { connection?: EventTarget }).connection?.addEventListener('change', wake, { signal });
  }

  /** Takes a link that has just been admitted. Both sides do, so each asks for its own ways back. */
  attach(link: Link): void {
    this.#link = link;
    this.#stale = false;
    void this.#want();
  }

  hear(message: Message): void {
    if (message.type === 'rearm') void this.#want();
    if (message.type === 'armed') this.holder.confirm(message.batch);
    if (message.type === 'held') {
      void this.returner
        .take(message)
        .then((stored) => stored && this.#link?.send({ type: 'armed', batch: message.batch }));
    }
    if (message.type !== 'want') return;
    // One at a time, and only the latest, so that a flood of requests costs little.
    this.#latestWant = message;
    this.#holding = this.#holding.then(async () => {
      if (this.#latestWant !== message || this.#listening.signal.aborted) return;
      await this.holder.hold(message).then(
        (held) => this.#link?.send(held),
        () => undefined,
      );
      await new Promise((resolve) => setTimeout(resolve, LEAST_BETWEEN_HOLDS_MS));
    });
  }

  close(): void {
    clearInterval(this.#timer);
    this.#listening.abort();
    this.holder.close();
    this.returner.close();
  }

  async #want(): Promise<void> {
    // Failing to arm leaves the link itself as it is.
    await this.returner.want().then(
      (want) => this.#link?.send(want),
      () => undefined,
    );
  }

  #wake(): void {
    [this.#stale, this.#tries, this.#nextTryAt] = [true, 0, Date.now() + GRACE_MS];
    this.#wokeAt = Date.now();
  }

  #tick(): void {
    const now = Date.now();
    if (now - this.#tickedAt > SLEPT_MS) this.#wake();
    this.#tickedAt = now;
    if (this.#link?.live) {
      if (this.#stale && now - this.#wokeAt > GRACE_MS) {
        this.#link.send({ type: 'rearm' });
        this.attach(this.#link);
      }
      [this.#tries, this.#nextTryAt] = [0, now + this.#patience];
    } else if (now >= this.#nextTryAt) {
      // Only the first try spends a standby; the others are saved for the next waking.
      if (this.#tries > 0 || !this.returner.tryStandby()) this.returner.tryTicket();
      this.#stale = true;
      this.#nextTryAt = now + (RETRY_MS[Math.min(this.#tries++, RETRY_MS.length - 1)] ?? 0);
    }
  }
}
