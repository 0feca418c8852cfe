import { chunkedWire } from './chunked-wire';
import { type Endpoint, endpointToDescription, sdpToEndpoint } from './sdp';
import type { Wire } from './wire';

/** Host candidates come at once; with no network at all, some browsers never say that they have finished. */
const GATHERING_MS = 3000;

/** One WebRTC connection with one data channel. */
export class Connection {
  readonly wire: Wire;
  readonly opened: Promise<void>;
  readonly #peer: RTCPeerConnection;

  constructor() {
    // No ICE servers: the app contacts no host.
    const peer = (this.#peer = new RTCPeerConnection({ iceServers: [] }));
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
