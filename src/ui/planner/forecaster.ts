import { SCRIPT_MISSING, sentencesOf, UNKNOWN } from '../../campaign/faults';
import type { ForecastInput, Plan } from '../../forecast/input';
import type { HexKey } from '../../hex/hex';
import type { Findings, Layer, Task, WorkerReply, WorkerRequest } from './worker-messages';
// oxlint-disable-next-line import/default -- the build makes this module
import workerUrl from './worker?worker-chunk';

/** As many as can be posted within a frame. */
const HEXES_AT_ONCE = 500;

/** The worker, as a screen uses it. It does one task at a time: a new one cancels the last. */
export class Forecaster {
  #worker: Worker | undefined;
  readonly #held: Partial<Record<Layer, object>> = {};
  #posting = Promise.resolve();
  #latest = 0;

  /** Gives a way to cancel. `onFinding` may be called many times, as the figures sharpen. */
  begin<T extends Task>(
    input: ForecastInput,
    plan: Plan,
    task: T,
    onFinding: (finding: Findings[T['kind']]) => void,
    onFailure: (explanation: string) => void,
  ): () => void {
    const id = ++this.#latest;
    const worker = (this.#worker ??= new Worker(workerUrl, { type: 'module' }));
    const post = (request: WorkerRequest): void => worker.postMessage(request);
    worker.onerror = () => {
      this.close();
      onFailure(sentencesOf(SCRIPT_MISSING));
    };
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      if (data.id !== this.#latest) return;
      if ('refusal' in data) onFailure(data.refusal ?? sentencesOf(UNKNOWN));
      else onFinding(data.finding as Findings[T['kind']]);
    };
    const { world, chart } = input;
    const bare = {
      ...input,
      chart: { ...chart, known: {} },
      world: world && { tables: world.tables, lands: {} },
    };
    this.#posting = this.#posting.then(async () => {
      if (world) await this.#postLayer(post, 'lands', world.lands);
      await this.#postLayer(post, 'known', chart.known);
      if (id === this.#latest) post({ type: 'begin', id, input: bare, plan, task });
    });
    return () => {
      if (id !== this.#latest) return;
      this.#latest++;
      post({ type: 'stop' });
    };
  }

  async #postLayer(
    post: (request: WorkerRequest) => void,
    layer: Layer,
    all: Record<HexKey, unknown>,
  ): Promise<void> {
    if (this.#held[layer] === all) return;
    this.#held[layer] = all;
    const keys = Object.keys(all);
    for (let from = 0; from === 0 || from < keys.length; from += HEXES_AT_ONCE) {
      const hexes = Object.fromEntries(keys.slice(from, from + HEXES_AT_ONCE).map((key) => [key, all[key]]));
      post({ type: 'hexes', layer, afresh: from === 0, hexes });
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = this.#held.lands = this.#held.known = undefined;
  }
}
