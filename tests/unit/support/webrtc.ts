import { setMaxListeners } from 'node:events';
import { onTestFinished, vi } from 'vitest';

const GATHERING_MS = 120;

/** Stands in for the browser's connections, each with two addresses. None ever opens unless a test opens it. */
export function fakeWebRtc() {
  const seen = {
    all: [],
    gathering: new Set(),
    holding: new Set(),
    mostGathering: 0,
    mostSockets: 0,
    addresses: ['192.168.1.2', 'fd00::2'],
  };
  class Fake extends EventTarget {
    iceConnectionState = 'new';
    localDescription = null;
    remoteDescription = null;
    closed = false;
    channel = Object.assign(new EventTarget(), { readyState: 'connecting', send() {} });
    ufrag = `ufrag${seen.all.push(this)}`;
    createDataChannel = () => this.channel;
    createOffer = async () => ({
      sdp: `a=ice-ufrag:${this.ufrag}\r\na=ice-pwd:password\r\na=fingerprint:sha-256 ${'a'.repeat(64)}\r\n`,
    });
    createAnswer = this.createOffer;
    setRemoteDescription = async (description) => void (this.remoteDescription = description);
    async setLocalDescription() {
      seen.mostGathering = Math.max(seen.mostGathering, seen.gathering.add(this).size);
      seen.mostSockets = Math.max(seen.mostSockets, 2 * seen.holding.add(this).size);
      const lines = seen.addresses.map((address) => `a=candidate:1 1 udp 1 ${address} 5000 typ host\r\n`);
      this.localDescription = { sdp: (await this.createOffer()).sdp + lines.join('') };
      setTimeout(() => {
        if (seen.gathering.delete(this))
          this.dispatchEvent(Object.assign(new Event('icecandidate'), { candidate: null }));
      }, GATHERING_MS);
    }
    called() {
      this.iceConnectionState = 'checking';
      this.dispatchEvent(new Event('iceconnectionstatechange'));
    }
    open() {
      this.channel.dispatchEvent(new Event('open'));
    }
    close() {
      this.closed = true;
      for (const set of [seen.gathering, seen.holding]) set.delete(this);
    }
  }
  const [page, document] = [new EventTarget(), new EventTarget()];
  setMaxListeners(0, page, document);
  vi.useFakeTimers();
  vi.stubGlobal('RTCPeerConnection', Fake);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', document);
  vi.stubGlobal('navigator', {});
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return Object.assign(seen, { page });
}
