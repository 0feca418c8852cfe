// What `hexfare serve --lan` and the app agree on. A phone's first script holds this, so it imports nothing.

/** The name of the meta tag in a page that was served under the computer's own certificate. */
export const LAN_META = 'hexfare-lan';

/** Lists the addresses that phones can open. Only the computer itself may read it. */
export const LAN_ADDRESSES_FILE = 'lan.json';

/** In place of a join link: asks whichever campaign is open at this server. */
export const ANY_LAN_TABLE = 'lan';

/**
 * Whether this page came from `hexfare serve --lan`, under that computer's own certificate.
 * A browser that does not trust the certificate keeps no files for offline use.
 */
export function servedOnLan(): boolean {
  return document.querySelector(`meta[name="${LAN_META}"]`) !== null;
}
