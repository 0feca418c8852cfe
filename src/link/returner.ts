import { uint32 } from 'lib0/random';
import { Connection } from './connection';
import type { MessageOf, WayBack } from './messages';
import type { Reply } from './pairing';
import type { Endpoint } from './sdp';
import type { Wire } from './wire';

const STANDBYS = 3;
/** A browser stops calling an address after about this long. */
const ATTEMPT_MS = 15_000;

/** Where a device keeps its way back to one other, across reloads. */
export interface WayBackStore {
  kept: WayBack | null;
  keep(wayBack: WayBack | null): Promise<void>;
}

/** Completes the connections that the other device holds half open. */
export class Returner {
  readonly #certificate: RTCCertificate;
  readonly #store: WayBackStore;
  readonly #onWire: (wire: Wire) => void;
  #wayBack: WayBack | null;
  #standbys: { connection: Connection; answer: Endpoint }[] = [];
  #asked: { batch: number; connections: Connection[] } | null = null;
  #ticketsTried = 0;
  #ticketsForbidden = false;

  constructor(certificate: RTCCertificate, store: WayBackStore, onWire: (wire: Wire) => void) {
    this.#certificate = certificate;
    this.#store = store;
    this.#wayBack = store.kept;
    this.#onWire = onWire;
  }

  async want(): Promise<MessageOf<'want'>> {
    for (const connection of this.#asked?.connections ?? []) connection.close();
    const asked = {
      batch: uint32(),
      connections: Array.from({ length: STANDBYS }, () => new Connection(this.#certificate)),
    };
    this.#asked = asked;
    return {
      type: 'want',
      batch: asked.batch,
      standbys: await Promise.all(asked.connections.map((each) => each.prepare())),
    };
  }

  /** Gives whether it was the batch asked for, once it is stored. */
  async take({ batch, answers, wayBack }: MessageOf<'held'>): Promise<boolean> {
    if (this.#asked?.batch !== batch) return false;
    for (const { connection } of this.#standbys) connection.close();
    this.#standbys = this.#asked.connections.flatMap((connection, index) =>
      answers[index] ? { connection, answer: answers[index] } : [],
    );
    [this.#asked, this.#wayBack, this.#ticketsTried] = [null, wayBack, 0];
    await this.#store.keep(wayBack);
    return true;
  }

  /** A standby is good for one try. Gives whether there was one. */
  tryStandby(): boolean {
    const standby = this.#standbys.shift();
    if (standby) void this.#attempt(standby.connection, standby.connection.launch(standby.answer));
    return !!standby;
  }

  /** A ticket that never reached its holder is unspent, so they are tried in rotation. */
  tryTicket(): void {
    const tickets = this.#ticketsForbidden ? [] : (this.#wayBack?.tickets ?? []);
    const ticket = tickets[this.#ticketsTried++ % tickets.length];
    if (!ticket) return;
    const connection = new Connection(this.#certificate);
    const begun = connection.answerAs(ticket.offer, ticket.credentials);
    begun.catch(({ name }: Error) => (this.#ticketsForbidden ||= name === 'InvalidModificationError'));
    void this.#attempt(connection, begun);
  }

  /** A reply to the stored invitation, for the other device to scan. */
  async quickReply(): Promise<Reply | null> {
    // Loaded with the screens for pairing, and not with Today.
    const { replyTo } = await import('./pairing');
    return this.#wayBack && replyTo(this.#wayBack.invitation);
  }

  close(): void {
    for (const connection of [
      ...this.#standbys.map((each) => each.connection),
      ...(this.#asked?.connections ?? []),
    ])
      connection.close();
  }

  async #attempt(connection: Connection, begun: Promise<void>): Promise<void> {
    const wire = await begun.then(
      () => connection.openWithin(ATTEMPT_MS),
      () => connection.close(),
    );
    if (wire) this.#onWire(wire);
  }
}
