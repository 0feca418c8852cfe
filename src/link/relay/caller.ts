import { Observable } from '../../campaign/observable';
import type { RelaySettings } from '../../campaign/record/relay-settings';
import { addressFault, diagnose } from '../transport/addresses';
import { Connection } from '../transport/connection';
import { callSign, Relay, type Say, type Signal } from './relay';
import type { Wire } from '../transport/wire';

const CALL_MS = 1500;
const CONNECTING_MS = 15_000;

/** How far a call has got, or where it has stuck. A call that has stuck goes on trying, unless it was declined. */
export type CallState =
  'reaching' | 'unreachable' | 'calling' | 'unanswered' | 'waiting' | 'declined' | 'connecting' | 'blocked';

/** What each state becomes if nothing is heard in time. The GM's device answers every call with `waiting`. */
const PATIENCE: Partial<Record<CallState, { ms: number; next: CallState }>> = {
  reaching: { ms: 4000, next: 'unreachable' },
  calling: { ms: 6000, next: 'unanswered' },
  waiting: { ms: 6000, next: 'unanswered' },
  connecting: { ms: 8000, next: 'blocked' },
};

export interface Call {
  relay: RelaySettings;
  /** From the GM's link for a newcomer; its seat's own key for a phone that is coming back. */
  secret: string;
  name: string;
  certificate: RTCCertificate;
  /** Calls are made only while this holds. */
  wanted(): boolean;
  onWire(wire: Wire): void;
}

/** A phone's side of the relay: it calls until the GM's device sends an offer. */
export class RelayCaller extends Observable {
  state: CallState = 'reaching';
  sign = '';
  /** The likeliest reason, going by the two ends' addresses, if the call is `blocked`. */
  diagnosis = '';
  /** Rejects if this browser cannot make a call at all. */
  readonly begun: Promise<void>;
  readonly #call: Call;
  readonly #relay: Relay;
  #timer: ReturnType<typeof setInterval> | undefined;
  #patience: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(call: Call) {
    super();
    this.#call = call;
    this.#relay = new Relay(call.relay.url);
    this.#relay.subscribe(() => this.#setState(this.#relay.connected ? 'calling' : 'reaching'));
    this.#setState('reaching');
    this.begun = this.#begin();
    // A phone that is coming back has other ways, and nobody to tell.
    this.begun.catch(() => this.close());
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#timer);
    clearTimeout(this.#patience);
    this.#relay.close();
  }

  async #begin(): Promise<void> {
    const { certificate, secret, name } = this.#call;
    const probe = new Connection(certificate);
    const { fingerprint: caller } = await probe.prepare();
    probe.close();
    this.sign = callSign(caller);
    const say = await this.#relay.join(secret, (signal, reply) => {
      if (
        signal.type === 'answer' ||
        signal.type === 'call' ||
        signal.caller !== caller ||
        !this.#call.wanted()
      )
        return;
      if (signal.type === 'offer') this.#answer(signal, reply).catch(() => this.#setState('blocked'));
      // A second campaign that is open at the same server must not undo the first one's welcome.
      else if (this.state !== 'connecting') this.#setState(signal.type);
    });
    if (this.#closed) return;
    this.#timer = setInterval(
      () => this.#call.wanted() && this.state !== 'declined' && say({ type: 'call', caller, name }),
      CALL_MS,
    );
  }

  async #answer({ serial, endpoint }: Extract<Signal, { type: 'offer' }>, say: Say): Promise<void> {
    if (this.state !== 'blocked' && this.state !== 'connecting') this.#setState('connecting');
    const connection = new Connection(this.#call.certificate, this.#call.relay.iceServers);
    try {
      const own = await connection.answer(endpoint);
      this.diagnosis = addressFault(own) ?? diagnose(own, endpoint);
      say({ type: 'answer', serial, endpoint: own });
    } catch (error) {
      connection.close();
      throw error;
    }
    const wire = await connection.openWithin(CONNECTING_MS);
    if (this.#closed) connection.close();
    else if (wire) this.#call.onWire(wire);
  }

  #setState(state: CallState): void {
    if (this.#closed || this.state === 'declined') return;
    this.state = state;
    clearTimeout(this.#patience);
    const patience = PATIENCE[state];
    if (patience) this.#patience = setTimeout(() => this.#setState(patience.next), patience.ms);
    this.notify();
  }
}
