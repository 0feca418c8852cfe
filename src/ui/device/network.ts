import { equalityDeep } from 'lib0/function';
import { counted } from '../../engine/text/words';
import { addressFault, type AddressKind, addressKinds } from '../../link/transport/addresses';
import { Connection } from '../../link/transport/connection';
import { canPair } from '../../link/transport/support';
import { type Finding, within } from './finding';

const LINK_MS = 8000;

const NO_WEBRTC: Finding = {
  verdict: 'fault',
  found: 'This browser has no WebRTC, so it cannot link to other devices.',
  advice: 'You can still play on this device alone.',
  ios: 'In Settings, open Privacy & Security, Lockdown Mode, Configure Web Browsing, and exclude Hexfare.',
  android: 'Open Hexfare in Chrome or Firefox, and turn off any add-on that blocks WebRTC.',
};

const ON_WIFI = {
  ios: 'In Settings, join the table’s Wi-Fi, and turn off Mobile Data (or Cellular Data) and any VPN.',
  android:
    'Join the table’s Wi-Fi, and if it warns of no internet, choose to stay connected. Turn off mobile data and any VPN.',
};

const KINDS: Record<AddressKind, string> = {
  local: 'local',
  carrier: 'of mobile data or a VPN',
  ipv6: 'IPv6',
  hidden: 'hidden',
};

/** Runs a trial on connections of its own, and closes them however it ends. */
async function trial(
  run: (connect: () => Connection) => Promise<Finding>,
  failed: Finding,
): Promise<Finding> {
  const connections: Connection[] = [];
  function connect(): Connection {
    const connection = new Connection();
    connections.push(connection);
    return connection;
  }
  const finding = await within(LINK_MS, run(connect), failed).catch(() => failed);
  for (const connection of connections) connection.close();
  return finding;
}

export async function checkAddresses(): Promise<Finding> {
  if (!canPair())
    return {
      verdict: 'warning',
      found: 'Without WebRTC there are no addresses to look at.',
      advice: 'See WebRTC, below.',
    };
  const none: Finding = {
    verdict: 'fault',
    found: 'This device shows no network address.',
    advice: 'Join a Wi-Fi network or hotspot, which needs no internet, and allow the camera.',
    ...ON_WIFI,
  };
  return trial(async (connect) => {
    const endpoint = await connect().offer();
    const kinds = addressKinds(endpoint);
    if (kinds.length === 0) return none;
    const tally = [...new Set(kinds)].map(
      (kind) => `${kinds.filter((each) => each === kind).length} ${KINDS[kind]}`,
    );
    const found = `It shows ${counted(kinds.length, 'address', 'addresses')}: ${tally.join(', ')}.`;
    if (addressFault(endpoint))
      return { verdict: 'fault', found: `${found} It seems not to be using Wi-Fi.`, ...ON_WIFI };
    if (kinds.includes('local')) return { verdict: 'good', found };
    return {
      verdict: 'warning',
      found,
      advice:
        'A browser hides its addresses until the camera has run, and some networks cannot find hidden ones. Allow the camera, here or on the other device.',
    };
  }, none);
}

/** Pairs this device with itself, as it would with another. */
export async function checkLoopback(): Promise<Finding> {
  if (!canPair()) return NO_WEBRTC;
  const failed: Finding = {
    verdict: 'fault',
    found: 'A test message did not pass between two connections on this device.',
    advice: 'Put right the camera and the addresses first. A firewall or a content blocker can also stop it.',
    ...ON_WIFI,
  };
  return trial(async (connect) => {
    const [sender, receiver] = [connect(), connect()];
    await sender.accept(await receiver.answer(await sender.offer()));
    await Promise.all([sender.opened, receiver.opened]);
    const message = crypto.getRandomValues(new Uint8Array(32));
    const arrival = new Promise<Uint8Array>((resolve) => receiver.wire.listen(resolve));
    sender.wire.send(message);
    if (!equalityDeep(await arrival, message)) return failed;
    return { verdict: 'good', found: 'A test message passed between two connections on this device.' };
  }, failed);
}
