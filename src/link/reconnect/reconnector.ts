import { wait } from 'lib0/promise';
import { StandbyPool } from './standby-pool';
import type { Link } from '../link';
import type { Message, MessageOf } from '../messages';
import { Redialer, type WayBackStore } from './redialer';
import { onWaking } from './waking';
import type { Wire } from '../transport/wire';

const TICK_MS = 250;
/** After a sleep, the kept connection gets this long to revive. */
const GRACE_MS = 600;
/** Between tries. An attempt keeps calling for 15 s, so the last leaves no gap. */
const RETRY_MS = [1500, 5000, 12_000];
const LEAST_BETWEEN_HOLDS_MS = 1000;
/** A device that cannot arm, or is slow to, plays all the same. */
const FIRST_TICKETS_MS = 3000;

export interface ReconnectorOptions {
  certificate: RTCCertificate;
  store: WayBackStore;
  /** How long after the link falls silent this side first calls, so that both do not call at once. */
  patience: number;
  onWire: (wire: Wire) => void;
}

/** Keeps ways back armed in both directions while a link is live, and uses them when it is not. */
export class Reconnector {
  readonly standbyPool: StandbyPool;
  readonly redialer: Redialer;
  readonly #patience: number;
  readonly #timer: ReturnType<typeof setInterval>;
  readonly #listening = new AbortController();
  #link: Link | null = null;
  #wokeAt = 0;
  #nextTryAt = 0;
  #tries = 0;
  /** The ways back must be renewed as soon as the link is live. */
  #stale = false;
  #heldAt = 0;
  #nextHold: ReturnType<typeof setTimeout> | undefined;
  #onTicketStored: { here?: () => void; there?: () => void } = {};

  constructor({ certificate, store, patience, onWire }: ReconnectorOptions) {
    const { signal } = this.#listening;
    const pass = (wire: Wire): void => (signal.aborted ? wire.close() : onWire(wire));
    this.standbyPool = new StandbyPool(certificate, pass);
    this.redialer = new Redialer(certificate, store, pass);
    this.#patience = patience;
    // Before the timer below, so that a sleep is noticed before a silent link is.
    onWaking(() => this.#wake(), signal);
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  /**
   * Takes a link that has just been admitted. Both sides do, so each asks for its own ways back. Resolves once each has
   * stored a ticket, and so may reload.
   */
  async attach(link: Link): Promise<void> {
    [this.#link, this.#heldAt] = [link, 0];
    const stored = (['here', 'there'] as const).map(
      (side) => new Promise<void>((resolve) => (this.#onTicketStored[side] = resolve)),
    );
    this.#want();
    await Promise.race([Promise.all(stored), wait(FIRST_TICKETS_MS)]);
  }

  hear(message: Message): void {
    if (message.type === 'rearm') this.#want();
    if (message.type === 'want') this.#hold(message);
    if (message.type === 'ticket') {
      void this.redialer.takeTicket(message.ticket).then(() => {
        this.#link?.send({ type: 'ticket-stored' });
        this.#onTicketStored.here?.();
      });
    }
    if (message.type === 'ticket-stored') this.#onTicketStored.there?.();
    if (message.type === 'held') {
      void this.redialer
        .take(message)
        .then((stored) => stored && this.#link?.send({ type: 'armed', batch: message.batch }));
    }
    if (message.type === 'armed') this.standbyPool.confirm(message.batch);
  }

  close(): void {
    clearInterval(this.#timer);
    clearTimeout(this.#nextHold);
    this.#listening.abort();
    this.standbyPool.close();
    this.redialer.close();
  }

  // If ways back cannot be set up, here or in `#hold`, the link itself still works, so the failure is dropped.
  #want(): void {
    this.#stale = false;
    this.redialer.want().then(
      (want) => this.#link?.send(want),
      () => undefined,
    );
  }

  /** Only the latest, and not too often, so that a flood of requests costs little. */
  #hold(want: MessageOf<'want'>): void {
    clearTimeout(this.#nextHold);
    this.#nextHold = setTimeout(
      () => {
        this.#heldAt = Date.now();
        this.standbyPool.hold(want, (message) => this.#link?.send(message)).catch(() => undefined);
      },
      Math.max(0, this.#heldAt + LEAST_BETWEEN_HOLDS_MS - Date.now()),
    );
  }

  #wake(): void {
    [this.#stale, this.#tries, this.#nextTryAt] = [true, 0, Date.now() + GRACE_MS];
    this.#wokeAt = Date.now();
  }

  #tick(): void {
    const now = Date.now();
    if (this.#link?.live) {
      if (this.#stale && now - this.#wokeAt > GRACE_MS) {
        this.#link.send({ type: 'rearm' });
        this.#want();
      }
      [this.#tries, this.#nextTryAt] = [0, now + this.#patience];
    } else if (now >= this.#nextTryAt && !this.redialer.isBusy) {
      // Only the first try spends a standby; the others are saved for the next waking.
      if (this.#tries > 0 || !this.redialer.tryStandby()) this.redialer.tryTicket();
      this.#stale = true;
      this.#nextTryAt = now + (RETRY_MS[Math.min(this.#tries++, RETRY_MS.length - 1)] ?? 0);
    }
  }
}
