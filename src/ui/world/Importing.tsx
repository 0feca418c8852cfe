import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { replaceMap } from '../../campaign/moves/replacing-maps';
import { Refusal } from '../../engine/refusal';
import { counted } from '../../engine/text/words';
import { draftToAtlas, type MapDraft, unknownKinds } from '../../formats/map-draft';
import type { Reading } from '../../formats/read';
import type { Terrain, Values } from '../../world/land';
import { rangeName } from '../../world/table-odds';
import type { Table } from '../../world/tables';
import { useGm } from '../gm/gm';
import { Facts } from '../controls/Facts';
import { Fields } from '../controls/FieldControl';
import { ReadingInput } from '../controls/Inputs';
import { AtlasPreview } from './AtlasPreview';
import { TERRAIN_OPTIONS } from './paints';
import { addTables } from '../../campaign/moves/tables';
import { DAYS_KEPT } from '../../campaign/retention';

const ROWS_SHOWN = 100;

function MapPreview(props: { draft: MapDraft; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [chosen, setChosen] = createSignal<Values>({});
  const atlas = createMemo(() =>
    draftToAtlas(
      props.draft,
      Object.fromEntries(
        Object.entries(chosen()).map(([kind, terrain]) => [
          kind,
          (terrain || undefined) as Terrain | undefined,
        ]),
      ),
    ),
  );
  const options = [{ value: '', label: 'Ask me when needed' }, ...TERRAIN_OPTIONS];
  return (
    <>
      <AtlasPreview atlas={atlas()} />
      <Fields
        class="grid wide"
        fields={unknownKinds(props.draft).map(([id]) => ({
          id,
          label: `“${id}” is`,
          type: 'select',
          initial: '',
          options,
        }))}
        values={chosen()}
        onChange={(changes) => setChosen({ ...chosen(), ...changes })}
      />
      <p class="muted">
        This takes the place of your map, and the party starts afresh at the marker. Your map stays under
        Earlier maps for {DAYS_KEPT} days, with its pins and all that the party knows of it.
      </p>
      <button
        class="primary"
        onClick={() => {
          gm.editWorld('Import map', replaceMap(atlas(), Date.now()));
          props.onDone();
        }}
      >
        Use these {props.draft.hexes.length} hexes
      </button>
    </>
  );
}

function TablesPreview(props: { tables: Table[]; onDone: () => void }): JSX.Element {
  const gm = useGm();
  return (
    <>
      <For each={props.tables}>
        {({ name, dice, entries }) => (
          <details class="fold" open={props.tables.length === 1}>
            <summary>
              {name} · {dice ?? 'by weight'} · {counted(entries.length, 'row')}
            </summary>
            <Facts
              facts={entries.slice(0, ROWS_SHOWN).map(({ range, weight, text }) => ({
                label: range ? rangeName(range) : `×${weight}`,
                value: text,
              }))}
            />
          </details>
        )}
      </For>
      <button
        class="primary"
        onClick={() => {
          gm.editWorld('Import tables', addTables(props.tables));
          props.onDone();
        }}
      >
        Add {counted(props.tables.length, 'table')}
      </button>
    </>
  );
}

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
          <For each={read().warnings.slice(0, ROWS_SHOWN)}>{(warning) => <p class="alarm">{warning}</p>}</For>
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
