import { setRelay } from '../../../campaign/moves/settings';
import { LAN_RELAY } from '../../../campaign/record/relay-settings';
import { isLoopback, lanAddresses } from '../../../link/relay/lan';
import { openStoredValues, type StoredValue } from '../../../storage/device';
import { reconnecting } from '../../../storage/failures';
import type { GmSession } from '../session';

/** Stored beside the record, in which a relay that was turned off looks like one that was never on. */
async function turnedOff({ database, writeQueue, referee }: GmSession): Promise<StoredValue<boolean>> {
  const prefix = `gm-${referee.game.record.id}`;
  return (await reconnecting(database, () => openStoredValues(database, writeQueue, prefix)))(
    'relay-turned-off',
  );
}

export async function turnRelayOff(session: GmSession): Promise<void> {
  void (await turnedOff(session)).keep(true);
  await session.referee.play(setRelay(null));
}

export function takeLanRelay({ referee }: GmSession): Promise<void> {
  const iceServers = referee.game.record.table.relay?.iceServers ?? [];
  return referee.play(setRelay({ url: LAN_RELAY, iceServers }));
}

/** Running `hexfare serve --lan` chooses its relay, unless the GM has said no or has one that phones can use. */
export async function takeLanRelayByDefault(session: GmSession, isOpen: () => boolean): Promise<void> {
  if (!(await lanAddresses())) return;
  const refused = (await turnedOff(session)).kept;
  const { relay } = session.referee.game.record.table;
  // The phones' pages are https://, and may not dial ws://.
  const wanted = relay ? isLoopback(relay.url) || relay.url.startsWith('ws:') : !refused;
  if (wanted && isOpen()) await takeLanRelay(session);
}
