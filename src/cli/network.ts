import { networkInterfaces } from 'node:os';

/** Containers, virtual machines and VPNs, as Linux, macOS and Windows name them. Phones are seldom on these. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|u?tun|tap|wg|zt|tailscale|bridge)|virtual|vmware/i;

function unlikeliness(name: string, address: string): number {
  // Self-assigned, on a network that handed out no address.
  if (address.startsWith('169.254.')) return 3;
  if (VIRTUAL.test(name)) return 2;
  return /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./.test(address) ? 0 : 1;
}

/** This computer's IPv4 addresses, the likeliest to be the table's Wi-Fi first. */
export function networkAddresses(interfaces = networkInterfaces()): string[] {
  const ranked = Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, rank: unlikeliness(name, address) })),
    )
    .toSorted((a, b) => a.rank - b.rank);
  return [...new Set(ranked.map(({ address }) => address))];
}
