import * as Y from 'yjs';
import type { Database } from './database';
import type { Scribe } from './scribe';

const COMPACT_AFTER = 200;

export async function readDocument(database: Database, document: string, doc = new Y.Doc()): Promise<Y.Doc> {
  const rows = await database.updates.where({ document }).toArray();
  Y.transact(doc, () => rows.forEach(({ update }) => Y.applyUpdate(doc, update)), null, false);
  return doc;
}

/** Keeps one party document as appended Yjs updates. */
export class DocumentStore {
  readonly doc = new Y.Doc();
  readonly #database: Database;
  readonly #scribe: Scribe;
  readonly #name: string;
  #appended = 0;
  /** Later updates are useless without the one that failed, so the next write is the whole document. */
  #hasGap = false;

  constructor(database: Database, scribe: Scribe, name: string) {
    this.#database = database;
    this.#scribe = scribe;
    this.#name = name;
  }

  async load(): Promise<Y.Doc> {
    await readDocument(this.#database, this.#name, this.doc);
    this.#appended = await this.#database.updates.where({ document: this.#name }).count();
    this.doc.on('update', (update) => void this.#save(update));
    return this.doc;
  }

  #save(update: Uint8Array): Promise<void> {
    const { updates } = this.#database;
    const document = this.#name;
    return this.#scribe.write(this, async () => {
      const append = !this.#hasGap && this.#appended < COMPACT_AFTER;
      this.#hasGap = true;
      if (append) {
        await updates.add({ document, update });
      } else {
        // Not mergeUpdates, which keeps deleted values.
        const whole = Y.encodeStateAsUpdate(this.doc);
        await this.#database.transaction('rw', updates, async () => {
          await updates.where({ document }).delete();
          await updates.add({ document, update: whole });
        });
      }
      this.#appended = append ? this.#appended + 1 : 1;
      this.#hasGap = false;
    });
  }
}
