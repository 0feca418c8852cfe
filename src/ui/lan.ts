import { ANY_LAN_TABLE, servedOnLan } from '../link/relay/lan-page';

export { servedOnLan };

/** Where "Join a table" leads: to the relay of `hexfare serve --lan` if there is one, or else to scanning. */
export function joinRoute(): string {
  return servedOnLan() ? `#/seat/new/${ANY_LAN_TABLE}` : '#/seat/new';
}
