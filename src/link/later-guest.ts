import { Observable } from '../campaign/observable';
import type { Guest, GuestStorage } from './guest';

/** A guest whose script is fetched when a link is first wanted, so that what is stored shows without it. */
export class LaterGuest extends Observable {
  /** Null until it is loaded. */
  current: Guest | null = null;

  readonly #storage: GuestStorage;

  constructor(storage: GuestStorage) {
    super();
    this.#storage = storage;
  }

  async load(): Promise<Guest> {
    const { Guest } = await import('./guest');
    if (!this.current) {
      this.current = new Guest(this.#storage);
      this.current.subscribe(() => this.notify());
    }
    return this.current;
  }
}
