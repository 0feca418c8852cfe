import { equalityDeep } from 'lib0/function';
import { uuidv4 } from 'lib0/random';
import { type SignalingConn, WebrtcConn, WebrtcProvider } from 'y-webrtc';
import type * as Y from 'yjs';
import { isRequest, isSoundMessage, SYNC, UPDATE } from './guard';
import type IdlePeer from './idle-peer';

// The only file that leans on y-webrtc's internals. tests/unit/link/room.test.ts fails if they move.

/** One other device in the room. */
export interface RoomPeer {
  receive(message: Uint8Array): void;
  leave(): void;
}

function isEcho(message: Uint8Array, heard: Uint8Array): boolean {
  return message[0] === SYNC && message[1] === UPDATE && equalityDeep(message, heard);
}

/** The longest that one phone's update waits to be passed on to the others. */
const PASS_ON_MS = 300;

const NO_SIGNALLING = { send: () => undefined } as unknown as SignalingConn;

/** y-webrtc's room, syncing a document over links of our own. */
export class Room {
  readonly #provider: WebrtcProvider;
  readonly #largest: number;
  #hearing: { from: IdlePeer; message: Uint8Array } | null = null;

  /** `largest` is the most bytes that one message from a peer may have. */
  static async open(doc: Y.Doc, largest = Infinity): Promise<Room> {
    // y-webrtc's defaults name public signalling and STUN hosts. The random name keeps other tabs out: they
    // would otherwise sync by BroadcastChannel, past the handshake and the guard.
    const provider = new WebrtcProvider(uuidv4(), doc, {
      signaling: [],
      peerOpts: { config: { iceServers: [] } },
    });
    // Connecting is for other tabs: it would encode the whole document, broadcast it and read it back.
    provider.disconnect();
    await provider.key;
    provider.awareness.setLocalState(null);
    if (provider.room) {
      doc.on('update', provider.room._docUpdateHandler);
      // It would drop every link when a download starts, or when leaving the page is called off.
      globalThis.removeEventListener?.('beforeunload', provider.room._beforeUnloadHandler);
    }
    return new Room(provider, largest);
  }

  private constructor(provider: WebrtcProvider, largest: number) {
    this.#largest = largest;
    this.#provider = provider;
  }

  join(send: (message: Uint8Array) => void, readOnly = false): RoomPeer {
    const { room, doc } = this.#provider;
    if (!room) throw new Error('y-webrtc did not open its room.');
    const id = uuidv4();
    const conn = new WebrtcConn(NO_SIGNALLING, false, id, room);
    const peer = conn.peer as IdlePeer;
    const held: Uint8Array[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const sendHeld = (): void => {
      clearTimeout(timer);
      for (const message of held.splice(0)) send(message);
    };
    // y-webrtc passes every update on to everyone, the sender included. No phone reads another's inbox, so that waits
    // for the GM's answer to it, and the GM's screen is painted first.
    peer.send = (message) => {
      const heard = this.#hearing;
      if (heard?.from === peer && isEcho(message, heard.message)) return;
      held.push(message);
      if (!heard || heard.from === peer) sendHeld();
      else if (held.length === 1) timer = setTimeout(sendHeld, PASS_ON_MS);
    };
    room.webrtcConns.set(id, conn);
    peer.emit('connect', []);
    return {
      receive: (message) => {
        if (readOnly && !isRequest(message)) return;
        if (message.length > this.#largest || !isSoundMessage(doc, message)) return;
        this.#hearing = { from: peer, message };
        try {
          peer.emit('data', [message]);
        } finally {
          this.#hearing = null;
        }
      },
      leave() {
        clearTimeout(timer);
        room.webrtcConns.delete(id);
        conn.destroy();
      },
    };
  }

  close(): void {
    this.#provider.awareness.destroy();
    this.#provider.room?.destroy();
    this.#provider.destroy();
  }
}
