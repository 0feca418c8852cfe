import { newSecret } from '../../campaign/backup/seal';
import { Connection } from '../transport/connection';
import { Invitation } from '../pairing/invitation';
import type { Message, MessageOf, Ticket } from '../messages';
import type { Purpose } from '../transport/sockets';
import type { Wire } from '../transport/wire';

interface Batch {
  id: number;
  connections: Connection[];
  /** Those that the other device has been told of, and may have stored. */
  sent: Connection[];
  invitation?: Invitation;
}

/** Holds connections half open, for the other device to complete when it comes back. */
export class StandbyPool {
  readonly #certificate: RTCCertificate;
  readonly #onWire: (wire: Wire) => void;
  #batches: Batch[] = [];

  constructor(certificate: RTCCertificate, onWire: (wire: Wire) => void) {
    this.#certificate = certificate;
    this.#onWire = onWire;
  }

  /** Sends one ticket as soon as it can, and the whole batch later. Rejects if a later request overtakes it. */
  async hold({ batch: id, standbys }: MessageOf<'want'>, send: (message: Message) => void): Promise<void> {
    for (const { connections, sent } of this.#batches)
      for (const connection of connections) if (!sent.includes(connection)) connection.cancel();
    const batch: Batch = { id, connections: [], sent: [] };
    this.#batches = [...this.#batches.filter(({ sent }) => sent.some((each) => !each.isClosed)), batch];

    const open = (purpose: Purpose = 'standby'): Connection => {
      const connection = new Connection(this.#certificate, [], purpose);
      batch.connections.push(connection);
      void connection.opened.then(() => this.#onWire(connection.wire));
      return connection;
    };
    const ticketOn = async (connection: Connection): Promise<Ticket> => {
      const credentials = { ufrag: newSecret().slice(0, 8), password: newSecret() };
      const offer = await connection.offer();
      // With no candidates to try it waits, without timing out, until the other device calls.
      await connection.accept({
        ...credentials,
        fingerprint: standbys[0]?.fingerprint ?? '',
        candidates: [],
      });
      return { offer, credentials };
    };

    // Until the other device has a ticket, a reload there costs a scan. So the first does not wait for other phones' batches.
    const urgent = open('returning');
    const first = await ticketOn(urgent);
    urgent.purpose = 'standby';
    batch.sent = [urgent];
    send({ type: 'ticket', ticket: first });

    const [second, invitation, answers] = await Promise.all([
      ticketOn(open()),
      Invitation.over(open()),
      Promise.all(standbys.map((standby) => open().answer({ ...standby, candidates: [] }))),
    ]);
    [batch.sent, batch.invitation] = [batch.connections, invitation];
    for (const { connections } of this.#before(id)) for (const each of connections) each.purpose = 'spare';
    const { serial, endpoint } = invitation;
    send({
      type: 'held',
      batch: id,
      answers,
      wayBack: { tickets: [first, second], invitation: { serial, endpoint } },
    });
  }

  /** The other device has stored this batch, so older ones can go. */
  confirm(id: number): void {
    this.#drop(this.#before(id));
  }

  /** The invitation that a reply answers, if it is held here. Its wire arrives like any other way back. */
  invitationFor(serial: number): Invitation | undefined {
    return this.#batches.find(({ invitation }) => invitation?.serial === serial && invitation.isFree)
      ?.invitation;
  }

  close(): void {
    this.#drop(this.#batches);
  }

  #before(id: number): Batch[] {
    return this.#batches.slice(
      0,
      Math.max(
        0,
        this.#batches.findIndex((batch) => batch.id === id),
      ),
    );
  }

  #drop(batches: Batch[]): void {
    for (const { connections } of batches) for (const connection of connections) connection.cancel();
    this.#batches = this.#batches.filter((batch) => !batches.includes(batch));
  }
}
