import { uint32 } from 'lib0/random';
import { Refusal } from '../campaign/record';
import { Connection } from './connection';
import { makePairingCode, parsePairingCode } from './pairing-code';
import type { Endpoint } from './sdp';
import type { Wire } from './wire';

const CONNECTING_MS = 12_000;

/** The GM's half of pairing. It is good for one phone. */
export interface Invitation {
  code: string;
  /** Throws a Refusal at once for a reply that does not fit; the invitation then stays good. */
  accept(reply: string): Promise<Wire>;
  cancel(): void;
}

/** The phone's half. */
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
  connection.wire.close();
  throw new Refusal(
    'This device shows no network address. Join a Wi-Fi network or hotspot (it needs no internet), and allow the camera.',
  );
}

export async function invite(): Promise<Invitation> {
  const connection = new Connection();
  const endpoint = reachable(connection, await connection.offer());
  const cancel = (): void => connection.wire.close();
  const serial = uint32();

  async function connect(other: Endpoint): Promise<Wire> {
    await connection.accept(other);
    const late = new Promise<'late'>((resolve) => setTimeout(resolve, CONNECTING_MS, 'late'));
    if ((await Promise.race([connection.opened, late])) !== 'late') return connection.wire;
    cancel();
    throw new Refusal(diagnose(endpoint, other));
  }

  return {
    code: makePairingCode({ kind: 'invitation', serial, endpoint }),
    accept(text) {
      const reply = parsePairingCode(text, 'reply');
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

export async function reply(invitation: string): Promise<Reply> {
  const { serial, endpoint: offer } = parsePairingCode(invitation, 'invitation');
  const connection = new Connection();
  const endpoint = reachable(connection, await connection.answer(offer));
  return {
    code: makePairingCode({ kind: 'reply', serial, endpoint }),
    linked: connection.opened.then(() => connection.wire),
    cancel: () => connection.wire.close(),
  };
}
