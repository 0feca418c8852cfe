import { uint32 } from 'lib0/random';
import { newSecret } from '../campaign/backup/seal';
import { Connection } from './connection';
import type { MessageOf } from './messages';
import type { PairingCode } from './pairing-code';
import type { Wire } from './wire';

const TICKETS = 2;

interface Batch {
  id: number;
  waiting: Set<Connection>;
  invitation: { serial: number; connection: Connection };
}

/** Holds connections half open, for the other device to complete when it comes back. */
export class Holder {
  readonly #certificate: RTCCertificate;
  readonly #onWire: (wire: Wire) => void;
  #batches: Batch[] = [];

  constructor(certificate: RTCCertificate, onWire: (wire: Wire) => void) {
    this.#certificate = certificate;
    this.#onWire = onWire;
  }

  async hold({ batch: id, standbys }: MessageOf<'want'>): Promise<MessageOf<'held'>> {
    const waiting = new Set<Connection>();
    const open = (): Connection => {
      const connection = new Connection(this.#certificate);
      waiting.add(connection);
      void connection.opened.then(() => waiting.delete(connection) && this.#onWire(connection.wire));
      return connection;
    };
    const invitation = { serial: uint32(), connection: open() };
    // The other device has stored the oldest batch, or is just storing the newest.
    this.#keep(this.#batches.filter((_, index, all) => index === 0 || index === all.length - 1));
    this.#batches.push({ id, waiting, invitation });

    const fingerprint = standbys[0]?.fingerprint ?? '';
    const ticket = async (): Promise<MessageOf<'held'>['wayBack']['tickets'][number]> => {
      const [connection, credentials] = [open(), { ufrag: newSecret().slice(0, 8), password: newSecret() }];
      const offer = await connection.offer();
      // With no candidates to try it waits, without timing out, until the other device calls.
      await connection.accept({ ...credentials, fingerprint, candidates: [] });
      return { offer, credentials };
    };
    const [answers, tickets, endpoint] = await Promise.all([
      Promise.all(standbys.map((standby) => open().answer({ ...standby, candidates: [] }))),
      Promise.all(Array.from({ length: TICKETS }, ticket)),
      invitation.connection.offer(),
    ]);
    return {
      type: 'held',
      batch: id,
      answers,
      wayBack: { tickets, invitation: { serial: invitation.serial, endpoint } },
    };
  }

  /** The other device has stored this batch, so older ones can go. */
  confirm(id: number): void {
    this.#keep(
      this.#batches.slice(
        Math.max(
          0,
          this.#batches.findIndex((batch) => batch.id === id),
        ),
      ),
    );
  }

  /** Gives whether the reply answers an invitation held here. */
  takeReply({ serial, endpoint }: PairingCode): boolean {
    const held = this.#batches.find(({ invitation }) => invitation.serial === serial);
    // It rejects only if the same reply is seen twice.
    held?.invitation.connection.accept(endpoint).catch(() => undefined);
    return !!held;
  }

  close(): void {
    this.#keep([]);
  }

  #keep(kept: Batch[]): void {
    for (const batch of this.#batches)
      if (!kept.includes(batch)) for (const connection of batch.waiting) connection.close();
    this.#batches = kept;
  }
}
