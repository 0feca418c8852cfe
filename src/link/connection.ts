import { Refusal } from '../campaign/refusal';
import { chunkedWire } from './chunked-wire';
import {
  type Credentials,
  type Endpoint,
  endpointToDescription,
  sdpToEndpoint,
  withCredentials,
} from './sdp';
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
  readonly wire: Wire;
  readonly opened: Promise<void>;
  readonly #peer: RTCPeerConnection;
  #prepared: RTCSessionDescriptionInit | undefined;

  /** There are no ICE servers unless the GM set some, so the app contacts no host. */
  constructor(certificate?: RTCCertificate, iceServers: RTCIceServer[] = []) {
    if (!canPair()) throw new Refusal(CANNOT_PAIR);
    const peer = (this.#peer = new RTCPeerConnection({
      iceServers,
      certificates: certificate ? [certificate] : [],
    }));
    Object.assign(peer, { ballast: new ArrayBuffer(BALLAST_BYTES) });
    const channel = peer.createDataChannel('hexfare', { negotiated: true, id: 0 });
    this.opened = new Promise((resolve) => channel.addEventListener('open', () => resolve()));
    this.wire = { ...chunkedWire(channel), close: () => peer.close() };
  }

  offer(): Promise<Endpoint> {
    return this.#describe();
  }

  async answer(offer: Endpoint): Promise<Endpoint> {
    await this.#peer.setRemoteDescription(endpointToDescription(offer, 'offer'));
    return this.#describe();
  }

  accept(answer: Endpoint): Promise<void> {
    return this.#peer.setRemoteDescription(endpointToDescription(answer, 'answer'));
  }

  /** An offer that opens no socket yet, so that neither sleep nor a new address can spoil it. */
  async prepare(): Promise<Endpoint> {
    this.#prepared = await this.#peer.createOffer();
    return sdpToEndpoint(this.#prepared.sdp ?? '');
  }

  async launch(answer: Endpoint): Promise<void> {
    await this.#peer.setLocalDescription(this.#prepared);
    await this.accept(answer);
  }

  /** Gives the answer that the other side predicted. Rejects where the browser forbids editing SDP. */
  async answerAs(offer: Endpoint, credentials: Credentials): Promise<void> {
    await this.#peer.setRemoteDescription(endpointToDescription(offer, 'offer'));
    const { sdp = '' } = await this.#peer.createAnswer();
    await this.#peer.setLocalDescription({ type: 'answer', sdp: withCredentials(sdp, credentials) });
  }

  /** Gives the wire once it opens, or closes it and gives null if that takes too long. */
  async openWithin(milliseconds: number): Promise<Wire | null> {
    const late = new Promise<'late'>((resolve) => setTimeout(resolve, milliseconds, 'late'));
    if ((await Promise.race([this.opened, late])) !== 'late') return this.wire;
    this.close();
    return null;
  }

  close(): void {
    this.#peer.close();
  }

  async #describe(): Promise<Endpoint> {
    const peer = this.#peer;
    const gathered = new Promise<void>((resolve) => {
      peer.addEventListener('icecandidate', ({ candidate }) => candidate ?? resolve());
      setTimeout(resolve, GATHERING_MS);
    });
    await peer.setLocalDescription();
    await gathered;
    return sdpToEndpoint(peer.localDescription?.sdp ?? '');
  }
}
