export interface Candidate {
  address: string;
  port: number;
}

export interface Credentials {
  ufrag: string;
  password: string;
}

/** All of a session description that varies. The rest is rebuilt from a template. */
export interface Endpoint extends Credentials {
  /** SHA-256 of the device's certificate, as 64 hex digits. */
  fingerprint: string;
  candidates: Candidate[];
}

const MOST_CANDIDATES = 32;

export function sdpToEndpoint(sdp: string): Endpoint {
  const attribute = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'm').exec(sdp)?.[1] ?? '';
  const candidates = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ/gim)]
    .map(([, address = '', port]) => ({ address, port: Number(port) }))
    // IPv4 first: a table's Wi-Fi always has it.
    .toSorted((a, b) => Number(a.address.includes(':')) - Number(b.address.includes(':')));
  return {
    fingerprint: attribute('fingerprint:sha-256 ').replaceAll(':', '').toLowerCase(),
    ufrag: attribute('ice-ufrag:'),
    password: attribute('ice-pwd:'),
    candidates: candidates.slice(0, MOST_CANDIDATES),
  };
}

export function withCredentials(sdp: string, { ufrag, password }: Credentials): string {
  return sdp
    .replace(/^a=ice-ufrag:\S+/gm, `a=ice-ufrag:${ufrag}`)
    .replace(/^a=ice-pwd:\S+/gm, `a=ice-pwd:${password}`);
}

/** Which side begins the encryption: the `active` one. With `actpass`, the answer decides. */
export type Setup = 'actpass' | 'active' | 'passive';

/** Every candidate is called a host: to the device that dials it, its type sets only its priority. */
export function endpointToDescription(
  endpoint: Endpoint,
  type: 'offer' | 'answer',
  setup: Setup = type === 'offer' ? 'actpass' : 'active',
): RTCSessionDescriptionInit {
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${endpoint.ufrag}`,
    `a=ice-pwd:${endpoint.password}`,
    'a=ice-options:trickle',
    `a=fingerprint:sha-256 ${endpoint.fingerprint.toUpperCase().replace(/..(?!$)/g, '$&:')}`,
    `a=setup:${setup}`,
    'a=sctp-port:5000',
    'a=max-message-size:262144',
    ...endpoint.candidates.map(
      ({ address, port }, index) =>
        `a=candidate:${index + 1} 1 udp ${2122260223 - index} ${address} ${port} typ host`,
    ),
  ];
  return { type, sdp: `${lines.join('\r\n')}\r\n` };
}
