import { Observable } from '../campaign/observable';
import { Refusal } from '../engine/refusal';
import type { Database } from './database';
import { reconnecting } from './failures';
import { holdLock, LockedRefusal } from './lock';
import { WriteQueue } from './write-queue';

interface Entry {
  writeQueue: WriteQueue;
  loading: Promise<unknown>;
  /** How many screens are showing it. */
  users: number;
  close(): void;
}

export interface Opening<T> {
  loaded: T;
  writeQueue: WriteQueue;
  leave: () => void;
}

/**
 * The campaigns and seats that this tab holds in memory, by the name of their lock. One that is left stays, locked,
 * until all of it is saved, so that leaving it to free some room loses nothing.
 */
export class OpenStores extends Observable {
  readonly #database: Database;
  readonly #entries = new Map<string, Entry>();

  constructor(database: Database) {
    super();
    this.#database = database;
  }

  /** Those with play that could not be saved, and why. */
  get unsaved(): { name: string; cause: string }[] {
    return [...this.#entries].flatMap(([name, { writeQueue }]) =>
      writeQueue.failure === undefined ? [] : { name, cause: writeQueue.failure },
    );
  }

  /** Takes up what is still in memory, or else loads it. Refuses with `ifLocked` if another tab has it. */
  async open<T>(
    name: string,
    ifLocked: string,
    load: (writeQueue: WriteQueue) => Promise<T>,
  ): Promise<Opening<T>> {
    const entry = this.#entries.get(name) ?? this.#begin(name, ifLocked, load);
    entry.users++;
    const loaded = (await entry.loading.catch((error: unknown) => {
      entry.close();
      throw error;
    })) as T;
    let left = false;
    const leave = (): void => {
      if (!left) entry.users--;
      left = true;
      this.#closeWhenIdle(entry);
    };
    return { loaded, writeQueue: entry.writeQueue, leave };
  }

  /** iOS drops the connection of an app in the background, and it looks open until it is used. */
  wake(): void {
    // A failure here is reported by whatever next needs the database.
    reconnecting(this.#database, () => this.#database.own.get('device')).catch(() => undefined);
    this.retry();
  }

  retry(): void {
    for (const { writeQueue } of this.#entries.values()) writeQueue.retry();
  }

  /** Resolves once every write so far has been tried. */
  async settled(): Promise<void> {
    for (const { writeQueue } of this.#entries.values()) await writeQueue.idle();
  }

  /** Lets go of what could not be saved, for good. */
  async discard(name: string): Promise<void> {
    const entry = this.#entries.get(name);
    await entry?.writeQueue.idle();
    entry?.close();
  }

  /** For work that would put another campaign in the place of this one. */
  async refuseIfUnsaved(name: string): Promise<void> {
    const writeQueue = this.#entries.get(name)?.writeQueue;
    writeQueue?.retry();
    await writeQueue?.idle();
    if (writeQueue?.failure !== undefined)
      throw new Refusal(`This campaign has play that is not saved, because ${writeQueue.failure}`);
  }

  /** For work that would reload the page. `outcome` begins the refusal. */
  async refuseReloadIfUnsaved(outcome: string): Promise<void> {
    await this.settled();
    const [unsaved] = this.unsaved;
    if (unsaved)
      throw new Refusal(`${outcome}, because this page has play that is not saved: ${unsaved.cause}.`);
  }

  #begin(name: string, ifLocked: string, load: (writeQueue: WriteQueue) => Promise<unknown>): Entry {
    const writeQueue = new WriteQueue((job) => reconnecting(this.#database, job));
    const locking = holdLock(name);
    const entry: Entry = {
      writeQueue,
      users: 0,
      loading: locking.then((release) => {
        if (!release) throw new LockedRefusal(ifLocked, name);
        return load(writeQueue);
      }),
      close: () => {
        if (this.#entries.get(name) === entry) this.#entries.delete(name);
        void locking.then(
          (release) => release?.(),
          () => undefined,
        );
        this.notify();
      },
    };
    writeQueue.subscribe(() => {
      this.#closeWhenIdle(entry);
      this.notify();
    });
    this.#entries.set(name, entry);
    return entry;
  }

  #closeWhenIdle(entry: Entry): void {
    const isIdle = (): boolean => entry.users === 0 && entry.writeQueue.state === 'saved';
    // Asked again a moment later, because one write often leads straight to another.
    if (isIdle()) setTimeout(() => isIdle() && entry.close());
  }
}
