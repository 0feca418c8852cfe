import { newSerial } from '../serial';
import type { Connection } from '../transport/connection';
import type { Endpoint } from '../transport/sdp';
import type { Wire } from '../transport/wire';

const CONNECTING_MS = 8000;

// The side that invites begins the encryption, once it has read a reply. Left to the side that replies, as is usual,
// it would begin at the first scan, and a second scan of the same code could never link.

/** An offer whose reply comes by camera or as text. It is good for one reply. */
export class Invitation {
  readonly serial = newSerial();
  readonly connection: Connection;
  readonly endpoint: Endpoint;
  #taken = false;

  static async over(connection: Connection): Promise<Invitation> {
    return new Invitation(connection, await connection.offer());
  }

  private constructor(connection: Connection, endpoint: Endpoint) {
    this.connection = connection;
    this.endpoint = endpoint;
  }

  /** Whether it can still take a reply. */
  get isFree(): boolean {
    return !this.#taken && !this.connection.isClosed;
  }

  /** Gives the wire, or null if it does not open within seconds. */
  async accept(reply: Endpoint): Promise<Wire | null> {
    this.#taken = true;
    this.connection.purpose = 'pairing';
    await this.connection.accept(reply, 'passive').catch(() => this.connection.close());
    return this.connection.openWithin(CONNECTING_MS);
  }
}

export function answerInvitation(connection: Connection, offer: Endpoint): Promise<Endpoint> {
  return connection.answer(offer, 'active');
}
