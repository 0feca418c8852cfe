import { wait } from 'lib0/promise';
import { Refusal } from '../../engine/refusal';
import { chunkedWire } from './chunked-wire';
import {
  type Credentials,
  type Endpoint,
  endpointToDescription,
  sdpToEndpoint,
  type Setup,
  withCredentials,
} from './sdp';
import { gatherInTurn, type Purpose, releaseSockets } from './sockets';
import { CANNOT_PAIR, canPair } from './support';
import type { Wire } from './wire';

/** Host candidates come at once; with no network at all, some browsers never say that they have finished. */
const GATHERING_MS = 3000;

/**
 * Chromium refuses a 501st connection, and counts closed ones until it collects them, which an idle page may
 * not do all evening. A buffer on each, never touched and so never resident, prompts it to.
 */
const BALLAST_BYTES = 2_000_000;

/** One WebRTC connection with one data channel. */
export class Connection {
  purpose: Purpose;
  /** It has opened, and whoever took its wire now closes it. */
  isOpen = false;
  isClosed = false;
  readonly wire: Wire;
  readonly opened: Promise<void>;
  readonly #peer: RTCPeerConnection;
  /** Settles when it is closed, which a browser's own promises then never do. */
  readonly #closed: Promise<void>;
  #onClosed: (() => void) | undefined;
  #prepared: RTCSessionDescriptionInit | undefined;

  /** There are no ICE servers unless the GM set some, so the app contacts no host. */
  constructor(certificate?: RTCCertificate, iceServers: RTCIceServer[] = [], purpose: Purpose = 'pairing') {
    if (!canPair()) throw new Refusal(CANNOT_PAIR);
    this.purpose = purpose;
    this.#peer = new RTCPeerConnection({ iceServers, certificates: certificate ? [certificate] : [] });
    Object.assign(this.#peer, { ballast: new ArrayBuffer(BALLAST_BYTES) });
    const channel = this.#peer.createDataChannel('hexfare', { negotiated: true, id: 0 });
    this.opened = new Promise((resolve) =>
      channel.addEventListener('open', () => {
        this.isOpen = true;
        resolve();
      }),
    );
    this.#closed = new Promise((resolve) => (this.#onClosed = resolve));
    this.wire = { ...chunkedWire(channel), close: () => this.close() };
  }

  offer(): Promise<Endpoint> {
    return this.#describe();
  }

  async answer(offer: Endpoint, setup?: Setup): Promise<Endpoint> {
    await this.#unlessClosed(this.#peer.setRemoteDescription(endpointToDescription(offer, 'offer', setup)));
    return this.#describe();
  }

  accept(answer: Endpoint, setup?: Setup): Promise<void> {
    return this.#unlessClosed(
      this.#peer.setRemoteDescription(endpointToDescription(answer, 'answer', setup)),
    );
  }

  /** An offer that opens no socket yet, so that neither sleep nor a new address can spoil it. */
  async prepare(): Promise<Endpoint> {
    this.#prepared = await this.#unlessClosed(this.#peer.createOffer());
    return sdpToEndpoint(this.#prepared.sdp ?? '');
  }

  launch(answer: Endpoint): Promise<void> {
    return this.#gather(async () => {
      await this.#peer.setLocalDescription(this.#prepared);
      await this.accept(answer);
    });
  }

  /** Gives the answer that the other side predicted. Rejects where the browser forbids editing SDP. */
  answerAs(offer: Endpoint, credentials: Credentials): Promise<void> {
    return this.#gather(async () => {
      await this.#peer.setRemoteDescription(endpointToDescription(offer, 'offer'));
      const { sdp = '' } = await this.#peer.createAnswer();
      await this.#peer.setLocalDescription({ type: 'answer', sdp: withCredentials(sdp, credentials) });
    });
  }

  /** Resolves when ICE first reaches one of these states. */
  reaches(...states: RTCIceConnectionState[]): Promise<void> {
    return new Promise((resolve) => {
      const look = (): void => (states.includes(this.#peer.iceConnectionState) ? resolve() : undefined);
      this.#peer.addEventListener('iceconnectionstatechange', look);
      look();
    });
  }

  /** Gives the wire once it opens, or closes it and gives null if that takes too long. */
  async openWithin(milliseconds: number): Promise<Wire | null> {
    await Promise.race([this.opened, this.#closed, wait(milliseconds)]);
    this.cancel();
    return this.isClosed ? null : this.wire;
  }

  /** Closes it unless it has opened. */
  cancel(): void {
    if (!this.isOpen) this.close();
  }

  close(): void {
    this.isClosed = true;
    this.#peer.close();
    releaseSockets(this);
    this.#onClosed?.();
  }

  async #describe(): Promise<Endpoint> {
    await this.#gather(() => this.#peer.setLocalDescription());
    return sdpToEndpoint(this.#peer.localDescription?.sdp ?? '');
  }

  /** `begin` sets the local description, which is what opens sockets. */
  #gather(begin: () => Promise<void>): Promise<void> {
    return gatherInTurn(this, async () => {
      const gathered = new Promise<void>((resolve) =>
        this.#peer.addEventListener('icecandidate', ({ candidate }) => candidate ?? resolve()),
      );
      await this.#unlessClosed(Promise.race([begin().then(() => gathered), wait(GATHERING_MS)]));
    });
  }

  #unlessClosed<T>(work: Promise<T>): Promise<T> {
    return Promise.race([
      work,
      this.#closed.then(() => Promise.reject(new Error('The connection was closed.'))),
    ]);
  }
}
