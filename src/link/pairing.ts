import { uint32 } from 'lib0/random';
import { Refusal } from '../campaign/refusal';
import { diagnose, NO_ADDRESS } from './addresses';
import { Connection } from './connection';
import { makePairingCode, type PairingCode } from './pairing-code';
import type { Endpoint } from './sdp';
import type { Wire } from './wire';

const CONNECTING_MS = 12_000;

/** The GM's half of pairing. It is good for one phone. */
export interface Invitation {
  code: string;
  /** Throws a Refusal at once for a reply that does not fit; the invitation then stays good. */
  accept(reply: PairingCode): Promise<Wire>;
  cancel(): void;
}

/** The other half. Cancelling it once it has linked does nothing. */
export interface Reply {
  code: string;
  linked: Promise<Wire>;
  cancel(): void;
}

/** With no default route, a browser gives addresses only to a page that may use the camera. */
function reachable(connection: Connection, endpoint: Endpoint): Endpoint {
  if (endpoint.candidates.length > 0) return endpoint;
  connection.close();
  throw new Refusal(NO_ADDRESS);
}

export async function invite(): Promise<Invitation> {
  const connection = new Connection();
  const endpoint = reachable(connection, await connection.offer());
  const cancel = (): void => connection.close();
  const serial = uint32();

  async function connect(other: Endpoint): Promise<Wire> {
    await connection.accept(other);
    const wire = await connection.openWithin(CONNECTING_MS);
    if (!wire) throw new Refusal(diagnose(endpoint, other));
    return wire;
  }

  return {
    code: makePairingCode({ kind: 'invitation', serial, endpoint }),
    accept(reply) {
      if (reply.serial !== serial) {
        throw new Refusal(
          'That reply answers an older code. Have the player scan the code that is on this screen now.',
        );
      }
      return connect(reply.endpoint);
    },
    cancel,
  };
}

export async function replyTo({ serial, endpoint: offer }: Omit<PairingCode, 'kind'>): Promise<Reply> {
  const connection = new Connection();
  const endpoint = reachable(connection, await connection.answer(offer));
  let open = false;
  return {
    code: makePairingCode({ kind: 'reply', serial, endpoint }),
    linked: connection.opened.then(() => {
      open = true;
      return connection.wire;
    }),
    cancel: () => open || connection.close(),
  };
}
