import { newSerial } from '../serial';
import { Observable } from '../../campaign/observable';
import { type GmRecord, MOST_SEATS } from '../../campaign/record/record';
import { LAN_KNOCK, LAN_RELAY, type RelaySettings } from '../../campaign/record/relay-settings';
import { Connection } from '../transport/connection';
import { callSign, Relay, type Say, type Signal } from './relay';
import type { Wire } from '../transport/wire';

const CONNECTING_MS = 15_000;
/** A caller repeats its call. One that never links gets offers more seldom, since each holds up the page's other connections. */
const BETWEEN_OFFERS_MS = [4000, 4000, 10_000, 30_000];
/** A visitor who has not called for this long has gone. */
const GONE_MS = 8000;

/** One who was refused stops calling, and may then ask again: it can have been a slip. */
const REFUSED_MS = 2000;

/** A newcomer who has opened the GM's link, and waits to be let in. */
export interface Visitor {
  name: string;
  sign: string;
  answer(admitted: boolean): void;
}

interface Visit extends Visitor {
  verdict?: boolean;
  leaving?: ReturnType<typeof setTimeout>;
}

/** The GM's side of the relay. A seat's own key opens it; the link's secret only knocks. */
export class RelayListener extends Observable {
  /** The GM is adding phones. Any campaign at a LAN server hears its public knock, so no other answers it. */
  isInviting = false;
  readonly #settings: RelaySettings;
  readonly #relay: Relay;
  readonly #onWire: (wire: Wire, device?: string, name?: string) => void;
  readonly #visitors = new Map<string, Visit>();
  readonly #calls = new Map<string, { heardAt: number; offers: number; nextOfferAt: number }>();
  readonly #offers = new Map<number, { caller: string; connection: Connection }>();
  readonly #joined = new Set<string>();
  #seatKeys: string[] = [];

  constructor(
    settings: NonNullable<GmRecord['table']['relay']>,
    onWire: (wire: Wire, device?: string, name?: string) => void,
  ) {
    super();
    this.#settings = settings;
    this.#onWire = onWire;
    this.#relay = new Relay(settings.url);
    this.#relay.subscribe(() => this.notify());
    void this.#relay.join(settings.secret, (signal, say) => this.#hearVisitor(signal, say));
    if (settings.url !== LAN_RELAY) return;
    void this.#relay.join(LAN_KNOCK, (signal, say) => {
      if (this.isInviting || signal.type !== 'call' || this.#visitors.has(signal.caller))
        this.#hearVisitor(signal, say);
    });
  }

  get connected(): boolean {
    return this.#relay.connected;
  }

  get visitors(): Visitor[] {
    return [...this.#visitors.values()].filter(({ verdict }) => verdict === undefined);
  }

  setSeats(seats: GmRecord['table']['seats']): void {
    this.#seatKeys = seats.map(({ key }) => key);
    for (const { key, device } of seats.filter((seat) => !seat.window && !this.#joined.has(seat.key))) {
      this.#joined.add(key);
      void this.#relay.join(
        key,
        (signal, say) => this.#seatKeys.includes(key) && this.#hear(signal, say, device),
      );
    }
  }

  close(): void {
    this.#relay.close();
    for (const { connection } of this.#offers.values()) connection.close();
  }

  #hearVisitor(signal: Signal, say: Say): void {
    if (signal.type !== 'call') return this.#hear(signal, say);
    const { caller, name } = signal;
    const known = this.#visitors.get(caller);
    if (known?.verdict) return this.#hear(signal, say);
    if (!known && this.visitors.length < MOST_SEATS) {
      const visitor: Visit = {
        name,
        sign: callSign(caller),
        answer: (admitted) => {
          visitor.verdict = admitted;
          this.#hearVisitor(signal, say);
          this.notify();
        },
      };
      this.#visitors.set(caller, visitor);
      this.notify();
    }
    say({ type: known?.verdict === false ? 'declined' : 'waiting', caller });
    this.#forgetWhenGone(caller);
  }

  #forgetWhenGone(caller: string): void {
    const visit = this.#visitors.get(caller);
    if (!visit) return;
    clearTimeout(visit.leaving);
    visit.leaving = setTimeout(
      () => {
        if (visit.verdict) return;
        this.#visitors.delete(caller);
        this.notify();
      },
      visit.verdict === false ? REFUSED_MS : GONE_MS,
    );
  }

  #hear(signal: Signal, say: Say, device?: string): void {
    if (signal.type === 'call') this.#offer(signal.caller, say, device).catch(() => undefined);
    if (signal.type !== 'answer') return;
    const offer = this.#offers.get(signal.serial);
    // Anyone with the link can read the offer; only the certificate that was let in may answer it.
    if (offer?.caller === signal.endpoint.fingerprint)
      offer.connection.accept(signal.endpoint).catch(() => undefined);
  }

  async #offer(caller: string, say: Say, device?: string): Promise<void> {
    const last = this.#calls.get(device ?? caller);
    const call =
      last && Date.now() - last.heardAt < GONE_MS ? last : { heardAt: 0, offers: 0, nextOfferAt: 0 };
    this.#calls.set(device ?? caller, Object.assign(call, { heardAt: Date.now() }));
    if (Date.now() < call.nextOfferAt) return;
    const purpose = call.offers === 0 ? 'returning' : 'standby';
    const [serial, connection] = [newSerial(), new Connection(undefined, this.#settings.iceServers, purpose)];
    // None more until this one has had its turn.
    call.nextOfferAt = Infinity;
    this.#offers.set(serial, { caller, connection });
    await connection.offer().then(
      (endpoint) => say({ type: 'offer', caller, serial, endpoint }),
      () => connection.close(),
    );
    call.nextOfferAt =
      Date.now() + (BETWEEN_OFFERS_MS[Math.min(call.offers++, BETWEEN_OFFERS_MS.length - 1)] ?? 0);
    const wire = await connection.openWithin(CONNECTING_MS);
    this.#offers.delete(serial);
    if (!wire) return;
    // Being let in is good for one visit.
    const { name } = this.#visitors.get(caller) ?? {};
    this.#visitors.delete(caller);
    this.#calls.delete(device ?? caller);
    this.#onWire(wire, device, name);
  }
}
