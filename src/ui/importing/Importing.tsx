import { createSignal, For, type JSX, Show } from 'solid-js';
import { Refusal } from '../../engine/refusal';
import type { Reading } from '../../formats/read';
import { ReadingInput } from '../controls/Inputs';
import { MapPreview } from './MapPreview';
import { TablesPreview } from './TablesPreview';

const WARNINGS_SHOWN = 100;

/** Nothing changes until the GM has seen what was read. */
export function Importing(props: { onDone: (what: 'map' | 'tables') => void }): JSX.Element {
  const [reading, setReading] = createSignal<Reading>();
  function take(read: Reading): void {
    if (read.characters.length > 0)
      throw new Refusal('This is a stat block. Open a character’s sheet on the Party page to read it in.');
    setReading(read);
  }
  return (
    <Show
      when={reading()}
      fallback={
        <>
          <p class="muted">
            Maps: Text Mapper or Worldographer. Tables: pasted from a book or a web page, CSV, TSV, Markdown
            or Foundry VTT.
          </p>
          <ReadingInput onReading={take} />
        </>
      }
    >
      {(read) => (
        <>
          <For each={read().warnings.slice(0, WARNINGS_SHOWN)}>
            {(warning) => <p class="alarm">{warning}</p>}
          </For>
          <Show
            when={read().map}
            fallback={<TablesPreview tables={read().tables} onDone={() => props.onDone('tables')} />}
          >
            {(draft) => <MapPreview draft={draft()} onDone={() => props.onDone('map')} />}
          </Show>
          <button class="quiet" onClick={() => setReading()}>
            Choose something else
          </button>
        </>
      )}
    </Show>
  );
}
