import { Observable } from '../../campaign/observable';
import { Refusal } from '../../engine/refusal';
import { addressFault } from '../transport/addresses';
import type { Invitation } from './invitation';
import { codeOf, connect, invite } from './pairing';
import type { PairingCode } from './pairing-code';
import { onWaking } from '../reconnect/waking';
import type { Wire } from '../transport/wire';

/** Enough for a whole table to scan before anybody shows. */
const MOST_KEPT = 12;
const RETRY_MS = 2000;

/**
 * Invitations for a line of phones. Each is good for one, so a fresh code is shown as soon as a phone calls on the last.
 * The earlier ones wait for their replies, in any order.
 */
export class InvitationQueue extends Observable {
  /** Why there is no code, in which case it keeps trying; or why phones will probably not reach the one shown. */
  fault: unknown = null;
  #shown: Invitation | null = null;
  #earlier: Invitation[] = [];
  #renewals = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  readonly #listening = new AbortController();

  constructor() {
    super();
    onWaking(() => this.#renewals > 0 && this.renew(), this.#listening.signal);
  }

  get code(): string | null {
    return this.#shown && codeOf(this.#shown);
  }

  renew(): void {
    if (this.#listening.signal.aborted) return;
    clearTimeout(this.#retry);
    const renewal = ++this.#renewals;
    if (this.#shown?.isFree) this.#earlier.push(this.#shown);
    this.#earlier = this.#earlier.filter(({ isFree }) => isFree);
    if (this.#earlier.length > MOST_KEPT) this.#earlier.shift()?.connection.cancel();
    for (const { connection } of this.#earlier) connection.purpose = 'returning';
    this.#show(null, this.fault);
    invite().then(
      (fresh) => {
        if (renewal !== this.#renewals) return fresh.connection.cancel();
        const doubt = addressFault(fresh.endpoint);
        this.#show(fresh, doubt && new Refusal(doubt));
        void fresh.connection
          .reaches('checking', 'connected')
          .then(() => fresh === this.#shown && this.renew());
      },
      (fault: unknown) => {
        if (renewal !== this.#renewals) return;
        this.#show(null, fault);
        this.#retry = setTimeout(() => this.renew(), RETRY_MS);
      },
    );
  }

  async take(reply: PairingCode): Promise<Wire> {
    const invitation = [this.#shown, ...this.#earlier].find((each) => each?.serial === reply.serial);
    if (!invitation?.isFree)
      throw new Refusal(
        'That reply answers an older code. Have the player tap “Scan the GM’s code again”, and scan the one here.',
      );
    const connecting = connect(invitation, reply);
    if (invitation === this.#shown) this.renew();
    return connecting;
  }

  /** A phone that is already connecting may finish. */
  close(): void {
    this.#listening.abort();
    this.#renewals++;
    clearTimeout(this.#retry);
    for (const each of [this.#shown, ...this.#earlier]) if (each?.isFree) each.connection.cancel();
  }

  #show(invitation: Invitation | null, fault: unknown): void {
    [this.#shown, this.fault] = [invitation, fault];
    this.notify();
  }
}
