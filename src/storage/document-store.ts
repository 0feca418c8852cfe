import * as Y from 'yjs';
import type { Database } from './database';
import type { WriteQueue } from './write-queue';

/** Each one is decoded at start-up, overwritten or not. */
const COMPACT_AFTER = 50;

/** Gives how many updates there were. */
async function readInto(doc: Y.Doc, database: Database, document: string): Promise<number> {
  const rows = await database.updates.where({ document }).toArray();
  Y.transact(doc, () => rows.forEach(({ update }) => Y.applyUpdate(doc, update)), null, false);
  return rows.length;
}

export async function readDocument(database: Database, document: string): Promise<Y.Doc> {
  const doc = new Y.Doc();
  await readInto(doc, database, document);
  return doc;
}

/** Keeps one party document as appended Yjs updates. */
export class DocumentStore {
  readonly doc = new Y.Doc();
  readonly #database: Database;
  readonly #writeQueue: WriteQueue;
  readonly #name: string;
  readonly #waiting: Uint8Array[] = [];
  #appended = 0;
  /** Later updates are useless without the one that failed, so the next write is the whole document. */
  #hasGap = false;

  constructor(database: Database, writeQueue: WriteQueue, name: string) {
    this.#database = database;
    this.#writeQueue = writeQueue;
    this.#name = name;
  }

  async load(): Promise<Y.Doc> {
    this.#appended = await readInto(this.doc, this.#database, this.#name);
    this.doc.on('update', (update) => {
      // Those that come while a write is waiting its turn go with it.
      if (this.#waiting.push(update) === 1) void this.#save();
    });
    return this.doc;
  }

  #save(): Promise<void> {
    const { updates } = this.#database;
    const document = this.#name;
    return this.#writeQueue.write(this, async () => {
      const waiting = this.#waiting.splice(0);
      const append = !this.#hasGap && this.#appended + waiting.length <= COMPACT_AFTER;
      this.#hasGap = true;
      if (append) {
        await updates.add({ document, update: Y.mergeUpdates(waiting) });
      } else {
        // Not mergeUpdates, which keeps deleted values.
        const whole = Y.encodeStateAsUpdate(this.doc);
        await this.#database.transaction('rw', updates, async () => {
          await updates.where({ document }).delete();
          await updates.add({ document, update: whole });
        });
      }
      this.#appended = append ? this.#appended + waiting.length : 1;
      this.#hasGap = false;
    });
  }
}
