import { Observable } from '../campaign/observable';
import { causeOf } from './failures';

type Job = () => Promise<unknown>;

/** Runs writes one after another, and knows whether everything is saved. */
export class WriteQueue extends Observable {
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;
  readonly #failures = new Map<object, { cause: string; job: Job }>();
  readonly #run: (job: Job) => Promise<unknown>;

  constructor(run = (job: Job): Promise<unknown> => job()) {
    super();
    this.#run = run;
  }

  get state(): 'saving' | 'saved' | 'failed' {
    if (this.#failures.size > 0) return 'failed';
    return this.#waiting > 0 ? 'saving' : 'saved';
  }

  get failure(): string | undefined {
    return [...this.#failures.values()][0]?.cause;
  }

  /** Never rejects. A failure stands until the same `store` next writes successfully. */
  write(store: object, job: Job, retrying = false): Promise<void> {
    this.#waiting++;
    this.notify();
    this.#queue = this.#queue.then(async () => {
      try {
        await this.#run(job);
        this.#failures.delete(store);
        // There is room again, so what failed elsewhere need not wait for its next change.
        if (!retrying) this.retry();
      } catch (error) {
        this.#failures.set(store, {
          cause: causeOf(error),
          job: (retrying && this.#failures.get(store)?.job) || job,
        });
      }
      this.#waiting--;
      this.notify();
    });
    return this.#queue;
  }

  /** Tries each store's last failed write again. */
  retry(): void {
    // Looked up when its turn comes: by then a later write may have taken its place.
    for (const store of this.#failures.keys())
      void this.write(store, async () => this.#failures.get(store)?.job(), true);
  }

  /** Resolves once every write so far has been tried. */
  settled(): Promise<void> {
    return this.#queue;
  }

  /** Resolves once no write is waiting, those that others lead to included. */
  async idle(): Promise<void> {
    while (this.#waiting > 0) await this.#queue;
  }
}
