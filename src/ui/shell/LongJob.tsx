import { type Accessor, createSignal, type JSX, Show } from 'solid-js';
import type { Advance } from '../../campaign/advance';
import { Refusal } from '../../engine/refusal';

/** The longest that a job keeps the page from painting and from taking a tap, if it advances often enough. */
const SLICE_MS = 50;

/** A Refusal, so that storage does not take it for a lost connection and try again. */
class Cancelled extends Refusal {}

export interface LongJob {
  /** `share` is null until the work first says how far it has got. */
  state: Accessor<{ label: string; share: number | null } | undefined>;
  /** Gives undefined if the work was cancelled. A job that is still running is cancelled by the next. */
  run<Result>(label: string, work: (advance: Advance) => Promise<Result>): Promise<Result | undefined>;
  cancel: () => void;
}

/** Work that may take more than a second. */
export function createLongJob(): LongJob {
  const [state, setState] = createSignal<ReturnType<LongJob['state']>>();
  let running: object | undefined;
  function cancel(): void {
    running = undefined;
    setState();
  }
  async function run<Result>(
    label: string,
    work: (advance: Advance) => Promise<Result>,
  ): Promise<Result | undefined> {
    const job = (running = {});
    let rested = performance.now();
    async function advance(share: number): Promise<void> {
      if (performance.now() - rested > SLICE_MS && running === job) {
        setState({ label, share });
        await new Promise((resolve) => setTimeout(resolve));
        rested = performance.now();
      }
      if (running !== job) throw new Cancelled();
    }
    setState({ label, share: null });
    try {
      const result = await work(advance);
      return running === job ? result : undefined;
    } catch (error) {
      if (running === job) throw error;
      return undefined;
    } finally {
      if (running === job) cancel();
    }
  }
  return { state, run, cancel };
}

export function JobProgress(props: { job: LongJob }): JSX.Element {
  return (
    <Show when={props.job.state()}>
      {(state) => (
        <div class="stack tight">
          <div class="spread">
            <span role="status">{state().label}…</span>
            <button onClick={() => props.job.cancel()}>Cancel</button>
          </div>
          <Show when={state().share} fallback={<progress aria-label={state().label} />}>
            {(share) => <progress aria-label={state().label} value={share()} />}
          </Show>
        </div>
      )}
    </Show>
  );
}
