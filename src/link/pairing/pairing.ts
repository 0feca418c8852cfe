import { wait } from 'lib0/promise';
import { Refusal } from '../../engine/refusal';
import { diagnose, isOffWifi, NO_ADDRESS } from '../transport/addresses';
import { Connection } from '../transport/connection';
import { answerInvitation, Invitation } from './invitation';
import { makePairingCode, type PairingCode } from './pairing-code';
import type { Endpoint } from '../transport/sdp';
import type { Wire } from '../transport/wire';

/** On a table's Wi-Fi, a device that is there answers at once. */
const PROBE_MS = 1500;

/** The answer to an invitation. Cancelling it once it has linked does nothing. */
export interface Reply {
  code: string;
  /** The other device answers calls at the invitation's address. Firefox does not until it has read the reply. */
  reached: Promise<void>;
  linked: Promise<Wire>;
  /** The likeliest cause, should it never link. */
  diagnosis: string;
  /** Going by its addresses, one of the two is on mobile data or a VPN. */
  isOffWifi: boolean;
  cancel(): void;
}

/** With no default route, a browser gives addresses only to a page that may use the camera. */
function refuseUnreachable(connection: Connection, { candidates }: Endpoint): void {
  if (candidates.length > 0) return;
  connection.close();
  throw new Refusal(NO_ADDRESS);
}

export async function invite(): Promise<Invitation> {
  const invitation = await Invitation.over(new Connection());
  refuseUnreachable(invitation.connection, invitation.endpoint);
  return invitation;
}

export function codeOf({ serial, endpoint }: Invitation): string {
  return makePairingCode({ kind: 'invitation', serial, endpoint });
}

/** Refuses within seconds, with the likeliest cause, if the two devices do not link. */
export async function connect(invitation: Invitation, { endpoint }: PairingCode): Promise<Wire> {
  const wire = await invitation.accept(endpoint);
  if (wire) return wire;
  throw new Refusal(`${diagnose(invitation.endpoint, endpoint)} Then have the player scan this code again.`);
}

export async function replyTo({ serial, endpoint: offer }: Omit<PairingCode, 'kind'>): Promise<Reply> {
  const connection = new Connection();
  const endpoint = await answerInvitation(connection, offer);
  refuseUnreachable(connection, endpoint);
  return {
    code: makePairingCode({ kind: 'reply', serial, endpoint }),
    reached: connection.reaches('connected', 'completed'),
    linked: connection.opened.then(() => connection.wire),
    diagnosis: diagnose(endpoint, offer),
    isOffWifi: [endpoint, offer].some(isOffWifi),
    cancel: () => connection.cancel(),
  };
}

/**
 * A reply to a stored invitation, which links in one scan. Null unless the other device still holds it: after a reload or a
 * sleep there, showing the reply would lead nowhere.
 */
export async function quickReplyTo(
  stored: Omit<PairingCode, 'kind'> | null | undefined,
): Promise<Reply | null> {
  const reply = stored && (await replyTo(stored).catch(() => null));
  if (!reply) return null;
  if (await Promise.race([reply.reached.then(() => true), wait(PROBE_MS)])) return reply;
  reply.cancel();
  return null;
}
