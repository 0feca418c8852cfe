import * as Y from 'yjs';
import { Observable } from '../campaign/observable';
import type { Room } from './transport/room';

/**
 * A display's copy of the party document, in memory only. The GM's device takes nothing from a display, so it could
 * not mend a copy that is ahead of its own, as after a restore. Each link therefore fills a new one.
 */
export class DisplayFeed extends Observable {
  /** The latest that has been filled. It stays while the link is down. */
  doc: Y.Doc | null = null;

  #rooms: Room[] = [];

  async openRoom(): Promise<Room> {
    const { Room } = await import('./transport/room');
    const doc = new Y.Doc();
    const room = await Room.open(doc);
    this.#rooms.push(room);
    doc.once('update', () => {
      for (const earlier of this.#rooms.splice(0, this.#rooms.indexOf(room))) earlier.close();
      this.doc = doc;
      this.notify();
    });
    return room;
  }

  close(): void {
    for (const room of this.#rooms.splice(0)) room.close();
  }
}
