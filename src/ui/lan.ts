import { ANY_LAN_TABLE, LAN_META } from '../link/relay-lan-names';

/**
 * Whether this page came from `hexfare serve --lan`, under that computer's own certificate.
 * A browser that does not trust the certificate keeps no files for offline use.
 */
export function servedOnLan(): boolean {
  return document.querySelector(`meta[name="${LAN_META}"]`) !== null;
}

/** Where "Join a table" leads: to the relay of `hexfare serve --lan` if there is one, or else to scanning. */
export function joinRoute(): string {
  return servedOnLan() ? `#/seat/new/${ANY_LAN_TABLE}` : '#/seat/new';
}
