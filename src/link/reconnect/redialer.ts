import { newSerial } from '../serial';
import { Connection } from '../transport/connection';
import type { MessageOf, Ticket, WayBack } from '../messages';
import type { Endpoint } from '../transport/sdp';
import type { Wire } from '../transport/wire';

/** A standby is a connection that both devices have prepared. It is quicker than a ticket, but a reload loses it. */
const STANDBYS = 3;
/** A browser stops calling an address after about this long. */
const ATTEMPT_MS = 15_000;

/** Where a device keeps its way back to one other, across reloads. */
export interface WayBackStore {
  kept: WayBack | null;
  keep(wayBack: WayBack | null): Promise<void>;
}

/** Completes the connections that the other device holds half open. */
export class Redialer {
  /** An attempt is waiting for its turn to gather. */
  isBusy = false;
  readonly #certificate: RTCCertificate;
  readonly #store: WayBackStore;
  readonly #onWire: (wire: Wire) => void;
  readonly #attempts = new Set<Connection>();
  #standbys: { connection: Connection; answer: Endpoint }[] = [];
  #asked: { batch: number; connections: Connection[] } | null = null;
  #ticketsTried = 0;
  #ticketsForbidden = false;

  constructor(certificate: RTCCertificate, store: WayBackStore, onWire: (wire: Wire) => void) {
    this.#certificate = certificate;
    this.#store = store;
    this.#onWire = onWire;
  }

  /** For linking in one scan, where the browser will not use a ticket. */
  get invitation(): WayBack['invitation'] {
    return this.#store.kept?.invitation ?? null;
  }

  async want(): Promise<MessageOf<'want'>> {
    for (const connection of this.#asked?.connections ?? []) connection.close();
    const asked = {
      batch: newSerial(),
      connections: Array.from({ length: STANDBYS }, () => this.#connection()),
    };
    this.#asked = asked;
    return {
      type: 'want',
      batch: asked.batch,
      standbys: await Promise.all(asked.connections.map((each) => each.prepare())),
    };
  }

  /** The first of a batch. The last ticket before it stays too, until the rest have come. */
  takeTicket(ticket: Ticket): Promise<void> {
    const tickets = [ticket, ...(this.#store.kept?.tickets.slice(-1) ?? [])];
    return this.#keep({ tickets, invitation: this.invitation });
  }

  /** Gives whether it was the batch asked for, once it is stored. */
  async take({ batch, answers, wayBack }: MessageOf<'held'>): Promise<boolean> {
    if (this.#asked?.batch !== batch) return false;
    for (const { connection } of this.#standbys) connection.close();
    this.#standbys = this.#asked.connections.flatMap((connection, index) =>
      answers[index] ? { connection, answer: answers[index] } : [],
    );
    this.#asked = null;
    await this.#keep(wayBack);
    return true;
  }

  /** A standby is good for one try. Gives whether there was one. */
  tryStandby(): boolean {
    const standby = this.#standbys.shift();
    if (standby) void this.#attempt(standby.connection, standby.connection.launch(standby.answer));
    return !!standby;
  }

  /** A ticket that never reached the other device is unspent, so they are tried in rotation. */
  tryTicket(): void {
    const tickets = this.#ticketsForbidden ? [] : (this.#store.kept?.tickets ?? []);
    const ticket = tickets[this.#ticketsTried++ % tickets.length];
    if (!ticket) return;
    const connection = this.#connection();
    const begun = connection.answerAs(ticket.offer, ticket.credentials);
    begun.catch(({ name }: Error) => (this.#ticketsForbidden ||= name === 'InvalidModificationError'));
    void this.#attempt(connection, begun);
  }

  close(): void {
    for (const connection of [
      ...this.#attempts,
      ...this.#standbys.map((each) => each.connection),
      ...(this.#asked?.connections ?? []),
    ])
      connection.cancel();
  }

  #connection(): Connection {
    return new Connection(this.#certificate, [], 'returning');
  }

  #keep(wayBack: WayBack): Promise<void> {
    this.#ticketsTried = 0;
    return this.#store.keep(wayBack);
  }

  async #attempt(connection: Connection, begun: Promise<void>): Promise<void> {
    for (const earlier of this.#attempts) earlier.purpose = 'spare';
    this.#attempts.add(connection);
    this.isBusy = true;
    await begun.catch(() => connection.cancel());
    this.isBusy = false;
    const wire = await connection.openWithin(ATTEMPT_MS);
    this.#attempts.delete(connection);
    if (wire) this.#onWire(wire);
  }
}
