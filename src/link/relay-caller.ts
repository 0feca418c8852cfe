import { Herald } from '../campaign/herald';
import type { RelaySettings } from '../campaign/record/relay-settings';
import { Connection } from './connection';
import { callSign, Relay, type Say, type Signal } from './relay';
import type { Wire } from './wire';

const CALL_MS = 1500;
const CONNECTING_MS = 15_000;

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
export class RelayCaller extends Herald {
  /** What the GM's device last said, or how far the call has got without it. */
  state: 'unreachable' | 'calling' | 'waiting' | 'declined' | 'connecting' | 'blocked' = 'unreachable';
  sign = '';
  readonly #call: Call;
  readonly #relay: Relay;
  #timer: ReturnType<typeof setInterval> | undefined;
  #closed = false;

  constructor(call: Call) {
    super();
    this.#call = call;
    this.#relay = new Relay(call.relay.url);
    this.#relay.subscribe(() => this.#setState(this.#relay.connected ? 'calling' : 'unreachable'));
    void this.#begin();
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#timer);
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
      else this.#setState(signal.type);
    });
    if (this.#closed) return;
    this.#timer = setInterval(
      () => this.#call.wanted() && this.state !== 'declined' && say({ type: 'call', caller, name }),
      CALL_MS,
    );
  }

  async #answer({ serial, endpoint }: Extract<Signal, { type: 'offer' }>, say: Say): Promise<void> {
    if (this.state !== 'blocked') this.#setState('connecting');
    const connection = new Connection(this.#call.certificate, this.#call.relay.iceServers);
    say({ type: 'answer', serial, endpoint: await connection.answer(endpoint) });
    const wire = await connection.openWithin(CONNECTING_MS);
    if (wire && !this.#closed) this.#call.onWire(wire);
    else this.#setState('blocked');
  }

  #setState(state: RelayCaller['state']): void {
    this.state = state;
    this.announce();
  }
}
