import { uuidv4 } from 'lib0/random';
import { type SignalingConn, WebrtcConn, WebrtcProvider } from 'y-webrtc';
import type * as Y from 'yjs';
import { isSoundMessage } from './guard';

// The only file that leans on y-webrtc's internals. tests/unit/link/room.test.ts fails if they move.

/** One other device in the room. */
export interface RoomPeer {
  receive(message: Uint8Array): void;
  leave(): void;
}

interface SimplePeer {
  send(message: Uint8Array): void;
  emit(event: 'connect' | 'data', message?: Uint8Array): void;
}

/** Stands in for the connection that simple-peer would make: ours carries the data. */
class IdleConnection {
  close(): void {}
}

const NO_SIGNALLING = { send: () => undefined } as unknown as SignalingConn;

/** y-webrtc's room, syncing a document over links of our own. */
export class Room {
  readonly #provider: WebrtcProvider;
  readonly #largest: number;

  /** `largest` is the most bytes that one message from a peer may have. */
  static async open(doc: Y.Doc, largest = Infinity): Promise<Room> {
    // y-webrtc's defaults name public signalling and STUN hosts. The random name keeps other tabs out: they
    // would otherwise sync by BroadcastChannel, past the handshake and the guard.
    const provider = new WebrtcProvider(uuidv4(), doc, {
      signaling: [],
      peerOpts: { config: { iceServers: [] }, wrtc: { RTCPeerConnection: IdleConnection } },
    });
    await provider.key;
    provider.awareness.setLocalState(null);
    if (provider.room) {
      provider.room.bcconnected = false;
      // It would drop every link when a download starts, or when leaving the page is called off.
      globalThis.removeEventListener?.('beforeunload', provider.room._beforeUnloadHandler);
    }
    return new Room(provider, largest);
  }

  private constructor(provider: WebrtcProvider, largest: number) {
    this.#largest = largest;
    this.#provider = provider;
  }

  join(send: (message: Uint8Array) => void): RoomPeer {
    const { room, doc } = this.#provider;
    if (!room) throw new Error('y-webrtc did not open its room.');
    const id = uuidv4();
    const conn = new WebrtcConn(NO_SIGNALLING, false, id, room);
    const peer = conn.peer as SimplePeer;
    peer.send = send;
    room.webrtcConns.set(id, conn);
    peer.emit('connect');
    return {
      receive: (message) => {
        if (message.length <= this.#largest && isSoundMessage(doc, message)) peer.emit('data', message);
      },
      leave() {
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
