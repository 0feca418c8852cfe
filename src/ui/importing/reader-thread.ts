import { proxy, type Remote, wrap } from 'comlink';
import type { Hints } from '../../formats/format';
import type { Input, Outcome, Reader } from './reader';

interface Running {
  worker: Worker;
  reader: Remote<Reader>;
  /** Settles if the worker's script cannot be fetched. */
  missing: Promise<null>;
}

function start(): Running {
  // Bundled apart, unlike the planner's, so that nothing of it can join a script that a phone waits for.
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  const missing = new Promise<null>((resolve) => worker.addEventListener('error', () => resolve(null)));
  return { worker, reader: wrap<Reader>(worker), missing };
}

/** The reader, in a worker. Once it is stopped, a reading that was under way may never settle. */
export class ReaderThread {
  #running: Running | undefined;

  async read(input: Input, hints: Hints, onStep: (step: string) => void): Promise<Outcome> {
    if (typeof Worker !== 'undefined') {
      const { reader, missing } = (this.#running ??= start());
      const outcome = await Promise.race([reader.read(input, hints, proxy(onStep)), missing]);
      if (outcome) return outcome;
      this.stop();
    }
    // A page from `serve --lan` that has lost the Wi-Fi holds every script, but can start no worker.
    const { Reader: OnThePage } = await import('./reader');
    return new OnThePage().read(input, hints, onStep);
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}
