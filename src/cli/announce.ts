import type { AddressInfo } from 'node:net';
import envPaths from 'env-paths';
import { certificateFor } from './certificate';
import { networkAddresses } from './network';
import { portOf, serve } from './serve';
import { lanUrl, serveLan } from './serve-lan';
import { terminalQr } from './terminal-qr';

const LOOK_FOR_ADDRESSES_MS = 3000;
const LAN_COMMAND = '“npm run table” (hexfare serve --lan)';

/** Runs `hexfare serve`. */
export async function serveAndAnnounce(folder: string, host = 'localhost', port?: number): Promise<void> {
  const server = await serve(folder, host, port);
  const isLoopback = /^(127\.|::1$)/.test((server.address() as AddressInfo).address);
  console.log(`Hexfare is at http://${host.includes(':') ? `[${host}]` : host}:${portOf(server)}/`);
  console.log(
    isLoopback
      ? `Only this computer can open it. For tablets and phones, run ${LAN_COMMAND}.`
      : `Other devices refuse Hexfare over plain HTTP. Put an HTTPS proxy in front, or run ${LAN_COMMAND}.`,
  );
}

function withQr(words: string, url: string): string {
  return `${words} ${url}\n\n${terminalQr(url)}\n`;
}

function instructions(url: string, port: number): string {
  return `GM: open ${url} on the tablet, or http://localhost:${port}/ on this computer.
    Start or open a campaign, and tap Add phones.
Players: join the same Wi-Fi, and point the phone’s camera at the code below or on the GM’s screen.

Each browser warns that the connection is not private, because this computer made its own certificate.
Tap Advanced, then Proceed. In Safari: Show Details, then “visit this website”.

Keep this running while you play: installing for offline use needs a real HTTPS host.
A browser keeps campaigns by address. If the address changes, move yours with a backup file.`;
}

/** Runs `hexfare serve --lan`. */
export async function serveLanAndAnnounce(folder: string, wantedPort?: number): Promise<void> {
  let addresses = networkAddresses();
  const [best] = addresses;
  if (!best)
    throw new Error(
      'This computer is on no network, so no phone could reach it. Join a Wi-Fi network or hotspot (it needs no internet), and try again.',
    );

  async function certificate(address: string): Promise<string> {
    const { pem, replaced } = await certificateFor(address, envPaths('hexfare', { suffix: '' }).config);
    if (replaced)
      console.error(`The certificate for ${address} ${replaced}. Browsers will warn once about the new one.`);
    return pem;
  }

  // Now, so that a folder that cannot be written stops the command and not the first phone.
  for (const address of addresses) await certificate(address);
  const port = portOf(
    await serveLan(folder, {
      host: '0.0.0.0',
      port: wantedPort,
      addresses: networkAddresses,
      certificate: (address) =>
        certificate(address).catch((error: Error) => {
          console.error(`hexfare: ${error.message}`);
          throw error;
        }),
    }),
  );
  const others = addresses.slice(1).map((address) => `On another network, at ${lanUrl(address, port)}\n`);
  // One code, and last, so that it is the one left on the screen.
  const url = lanUrl(best, port);
  console.log(`Hexfare is at ${url}\n${others.join('')}\n${instructions(url, port)}\n\n${terminalQr(url)}`);

  setInterval(() => {
    const now = networkAddresses();
    for (const lost of addresses.filter((address) => !now.includes(address)))
      console.log(`\nThis computer has lost the address ${lost}.`);
    for (const found of now.filter((address) => !addresses.includes(address)))
      console.log(withQr('\nHexfare is now at', lanUrl(found, port)));
    addresses = now;
  }, LOOK_FOR_ADDRESSES_MS);
}
