import { Herald } from '../campaign/herald';

/** Runs writes one after another, and knows whether everything is saved. */
export class Scribe extends Herald {
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;
  readonly #failures = new Map<object, string>();

  get state(): 'saving' | 'saved' | 'failed' {
    if (this.#failures.size > 0) return 'failed';
    return this.#waiting > 0 ? 'saving' : 'saved';
  }

  get failure(): string | undefined {
    return [...this.#failures.values()][0];
  }

  /** Never rejects. A failure stands until the same `store` next writes successfully. */
  write(store: object, job: () => Promise<unknown>): Promise<void> {
    this.#waiting++;
    this.announce();
    this.#queue = this.#queue.then(async () => {
      try {
        await job();
        this.#failures.delete(store);
      } catch (error) {
        this.#failures.set(store, causeOf(error));
      }
      this.#waiting--;
      this.announce();
    });
    return this.#queue;
  }

  /** Resolves once every write so far has been tried. */
  settled(): Promise<void> {
    return this.#queue;
  }
}

function causeOf(error: unknown): string {
  const { name, message, inner } = error as Error & { inner?: Error };
  return [name, inner?.name].includes('QuotaExceededError') ? 'this device’s storage is full' : message;
}
