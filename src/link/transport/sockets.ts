// Safari lets a page hold 256 WebRTC sockets, and past that closes the oldest, which is a live link. Connections that
// gather their addresses at the same time open sockets for each other too. So the whole page takes turns, and counts.

/**
 * Why a connection was made, most urgent first. Somebody is watching a `pairing`; `returning` brings a link back;
 * `standby` is for later; a `spare` has been replaced, and is kept only while there is room.
 */
const PURPOSES = ['pairing', 'returning', 'standby', 'spare'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** Each has a socket for IPv4 and one for IPv6, so this stays under 200. */
const MOST_CONNECTIONS = 96;

export interface SocketUser {
  readonly purpose: Purpose;
  readonly isOpen: boolean;
  readonly isClosed: boolean;
  close(): void;
}

const waiting: { user: SocketUser; begin: () => void }[] = [];
const holding = new Set<SocketUser>();
let gathering = false;

const rankOf = ({ purpose }: SocketUser): number => PURPOSES.indexOf(purpose);

/** Closes the oldest of the least urgent, and never one that carries a link. */
function makeRoom(): void {
  if (holding.size < MOST_CONNECTIONS) return;
  const unused = [...holding].filter(({ isOpen }) => !isOpen);
  unused.toSorted((a, b) => rankOf(b) - rankOf(a))[0]?.close();
}

function nextTurn(): void {
  const next = waiting.sort((a, b) => rankOf(a.user) - rankOf(b.user)).shift();
  gathering = !!next;
  next?.begin();
}

/** Runs `gather` once no other connection of this page is gathering. */
export async function gatherInTurn(user: SocketUser, gather: () => Promise<void>): Promise<void> {
  await new Promise<void>((begin) => {
    waiting.push({ user, begin });
    if (!gathering) nextTurn();
  });
  try {
    if (user.isClosed) throw new Error('The connection was closed before its turn.');
    makeRoom();
    holding.add(user);
    await gather();
  } finally {
    nextTurn();
  }
}

export function releaseSockets(user: SocketUser): void {
  holding.delete(user);
}
