import * as v from 'valibot';
import { LAN_RELAY } from '../../campaign/record/relay-settings';
import { LAN_ADDRESSES_FILE, servedOnLan } from './lan-page';

const ASKING_MS = 3000;
const Addresses = v.array(v.pipe(v.string(), v.regex(/^https:\/\/[\d.]+:\d+\/$/)));

/** Whether only the device that it is typed on can open this address. */
export function isLoopback(url: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
}

/** The addresses that phones can open, if `hexfare serve --lan` is behind this page. Otherwise null. */
export async function lanAddresses(): Promise<string[] | null> {
  if (!isLoopback(location.href)) return servedOnLan() ? [new URL('.', location.href).href] : null;
  // On localhost the page may come from the offline cache, so only its server knows how it was started.
  try {
    const response = await fetch(LAN_ADDRESSES_FILE, { signal: AbortSignal.timeout(ASKING_MS) });
    return v.parse(Addresses, await response.json());
  } catch {
    return null;
  }
}

/** The relay of the server that this page came from. */
export function ownRelayUrl(): string {
  return new URL('relay', location.href).href.replace(/^http/, 'ws');
}

/** What to dial for a stored relay, or null if nothing is to be contacted from this address. */
export async function relayToDial(url: string): Promise<string | null> {
  if (url !== LAN_RELAY) return url;
  return (await lanAddresses()) && ownRelayUrl();
}
