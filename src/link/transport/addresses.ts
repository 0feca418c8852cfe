import type { Endpoint } from './sdp';

/**
 * `local` may be a Wi-Fi network's. `carrier` is from a range that only mobile data and VPNs hand out.
 * `hidden` is the mDNS name that a browser gives until the page has used the camera.
 */
export type AddressKind = 'local' | 'carrier' | 'ipv6' | 'hidden';

type Addresses = Pick<Endpoint, 'candidates'>;

/** 100.64/10 (carriers' NAT, Tailscale), 192.0.0/24 (IPv4 over an IPv6 carrier) and 198.18/15 (VPN apps). */
const CARRIER = /^(100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|192\.0\.0|198\.1[89])\./;

export const NO_ADDRESS =
  'This device shows no network address. Join a Wi-Fi network or hotspot (it needs no internet), and allow the camera.';

function kindOf(address: string): AddressKind {
  if (address.endsWith('.local')) return 'hidden';
  if (address.includes(':')) return 'ipv6';
  return CARRIER.test(address) ? 'carrier' : 'local';
}

export function addressKinds({ candidates }: Addresses): AddressKind[] {
  return candidates.map(({ address }) => kindOf(address));
}

/** Safari offers only the default route's address, and a phone prefers mobile data to a Wi-Fi with no internet. */
export function isOffWifi(addresses: Addresses): boolean {
  const kinds = addressKinds(addresses);
  return kinds.length > 0 && kinds.every((kind) => kind === 'carrier' || kind === 'ipv6');
}

function offWifi(who: string): string {
  return `${who} seems to be using mobile data or a VPN. Turn both off there, and join the table’s Wi-Fi.`;
}

/** What looks wrong with this device's own addresses. Only having none is sure to stop a link. */
export function addressFault(own: Addresses): string | null {
  if (own.candidates.length === 0) return NO_ADDRESS;
  return isOffWifi(own) ? offWifi('This device') : null;
}

/** A browser does not tell a network's size, so each is taken to be as large as its range allows. */
function networksOf({ candidates }: Addresses): string[] {
  return candidates.flatMap(({ address }) => {
    if (kindOf(address) !== 'local') return [];
    return /^172\.(1[6-9]|2\d|3[01])\./.test(address)
      ? '172.16'
      : (/^(10\b|\d+\.\d+)/.exec(address)?.[0] ?? []);
  });
}

/** What a link that never opened looks like, going by the addresses of its two ends. */
export function diagnose(own: Addresses, other: Addresses): string {
  if (isOffWifi(own)) return offWifi('This device');
  if (isOffWifi(other)) return offWifi('The other device');
  const [ours, theirs] = [networksOf(own), networksOf(other)];
  if (ours.length > 0 && theirs.length > 0 && !ours.some((network) => theirs.includes(network)))
    return 'The two devices seem to be on different networks. Join both to the same Wi-Fi, and turn off mobile data and any VPN. A phone that hosts a hotspot may be unable to play on it.';
  if ([own, other].every((side) => addressKinds(side).every((kind) => kind === 'hidden')))
    return 'The devices cannot find each other, because both hide their addresses. Allow the camera on either one, and pair again.';
  return 'The devices cannot reach each other. Check that both are on the same Wi-Fi, with mobile data and any VPN off. Guest Wi-Fi often keeps devices apart: try a hotspot.';
}
