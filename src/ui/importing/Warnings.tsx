import { createMemo, For, type JSX, Show } from 'solid-js';
import { capitalised, counted } from '../../engine/text/words';

const SHOWN = 3;
const LISTED = 100;
const LONGEST = 300;

export function Warnings(props: { warnings: string[] }): JSX.Element {
  const all = createMemo(() => [...new Set(props.warnings)]);
  const lines = (from: number, to: number): JSX.Element => (
    <For each={all().slice(from, to)}>
      {(warning) => (
        <p class="alarm">
          {capitalised(warning.length > LONGEST ? `${warning.slice(0, LONGEST)}…` : warning)}
        </p>
      )}
    </For>
  );
  return (
    <>
      {lines(0, SHOWN)}
      <Show when={all().length > SHOWN}>
        <details class="fold">
          <summary>{counted(all().length - SHOWN, 'more warning')}</summary>
          <div class="stack tight">
            {lines(SHOWN, LISTED)}
            <Show when={all().length > LISTED}>
              <p class="muted">And {all().length - LISTED} more.</p>
            </Show>
          </div>
        </details>
      </Show>
    </>
  );
}
