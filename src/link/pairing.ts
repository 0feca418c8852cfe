import { uint32 } from 'lib0/random';
import { Refusal } from '../campaign/refusal';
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

function subnetsOf({ candidates }: Endpoint): string[] {
  return candidates.flatMap(({ address }) => /^\d+\.\d+\.\d+(?=\.\d+$)/.exec(address) ?? []);
}

/** What a link that never opened looks like, going by the addresses of its two ends. */
export function diagnose(own: Endpoint, other: Endpoint): string {
  const [ours, theirs] = [subnetsOf(own), subnetsOf(other)];

  if (ours.length > 0 && theirs.length > 0 && !ours.some((subnet) => theirs.includes(subnet))) {
    return 'The two devices seem to be on different networks. Join both to the same Wi-Fi. A phone that hosts a hotspot may be unable to play on it.';
  }
  return 'The devices cannot reach each other. Check that the phone still shows its reply. Guest Wi-Fi often keeps devices apart: try a hotspot.';
}

/** With no default route, a browser gives addresses only to a page that may use the camera. */
function reachable(connection: Connection, endpoint: Endpoint): Endpoint {
  if (endpoint.candidates.length > 0) return endpoint;
  connection.close();
  throw new Refusal(
    'This device shows no network address. Join a Wi-Fi network or hotspot (it needs no internet), and allow the camera.',
  );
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
