import { createEffect, createSignal, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { counted } from '../../engine/text/words';
import type { StatBlock } from '../../formats/characters/stat-block';
import type { Reading } from '../../formats/format';
import { useGm } from '../gm/gm';
import { fits, gameName } from '../party/filling';
import { ErrorText } from '../shell/notices';
import { Columns } from './Columns';
import { createImporter } from './importer';
import { KeyPreview } from './KeyPreview';
import { MapPreview } from './MapPreview';
import { Progress, ReadItAs, SourceBox } from './ReadingInput';
import { TablesPreview } from './TablesPreview';
import { Warnings } from './Warnings';

type Holding = 'map' | 'tables';

function holdingsOf({ map, tables }: Reading): Holding[] {
  return [...(map ? (['map'] as const) : []), ...(tables.length > 0 ? (['tables'] as const) : [])];
}

function CharactersNote(props: { blocks: StatBlock[] }): JSX.Element {
  const gm = useGm();
  return (
    <p class="alarm">
      This holds {counted(props.blocks.length, `${gameName(props.blocks[0])} stat block`)}.{' '}
      {props.blocks.some((block) => fits(gm.ruleSet, block))
        ? 'Characters go in on the Party page: tap “Add from stat blocks” there.'
        : 'This campaign’s rules have other numbers: type them on each sheet, on the Party page.'}
    </p>
  );
}

/** Nothing changes until the GM has seen what was read. */
export function Importing(props: { onDone: (what: Holding | 'key') => void }): JSX.Element {
  const importer = createImporter('world');
  const [editing, setEditing] = createSignal(false);
  const [taken, setTaken] = createSignal<Holding[]>([]);
  const reading = (): Reading | undefined => importer.outcome()?.reading;
  const isMixed = (): boolean => !!reading()?.map && !!reading()?.tables.length;
  createEffect(() => {
    if (importer.outcome()) return;
    setTaken([]);
    setEditing(false);
  });

  function took(what: Holding, read: Reading): void {
    const all = setTaken([...taken(), what]);
    if (!holdingsOf(read).every((each) => all.includes(each))) return;
    props.onDone(what === 'map' && read.map?.isKey ? 'key' : what);
    // What a key has left out may be its tables, which can then be read from the same text.
    if (!read.map?.isKey || read.warnings.length === 0) importer.clear();
  }

  const preview = (read: () => Reading): JSX.Element => (
    <>
      <Show when={holdingsOf(read()).length > 0 || read().characters.length === 0}>
        <Warnings warnings={read().warnings} />
      </Show>
      <Columns
        grids={read().grids}
        isMixed={isMixed()}
        onChange={(grid, roles) => importer.setColumns(grid, roles)}
      />
      <Show when={read().characters.length}>
        <CharactersNote blocks={read().characters} />
      </Show>
      <div class="stack import-preview" inert={importer.stale()}>
        <Show when={taken()[0]}>
          {(what) => (
            <p role="status">
              The {what() === 'map' ? 'hexes' : 'tables'} are in your campaign. Take the rest too, or close
              this.
            </p>
          )}
        </Show>
        <Show when={!taken().includes('map') && read().map}>
          {(draft) => (
            <div class="stack">
              <Show when={isMixed()}>
                <h3>The hexes</h3>
              </Show>
              <Dynamic
                component={draft().isKey ? KeyPreview : MapPreview}
                draft={draft()}
                onDone={() => took('map', read())}
              />
            </div>
          )}
        </Show>
        <Show when={!taken().includes('tables') && read().tables.length > 0}>
          <div class="stack">
            <Show when={isMixed()}>
              <h3>The tables</h3>
            </Show>
            <TablesPreview tables={read().tables} onDone={() => took('tables', read())} />
          </div>
        </Show>
      </div>
    </>
  );

  return (
    <>
      <Show when={!importer.outcome()}>
        <p class="muted">
          Tables and hex keys: pasted from a book or a web page, or from Excel, CSV, Markdown or Foundry VTT.
          Maps: Text Mapper or Worldographer.
        </p>
      </Show>
      <Show
        when={!reading() || editing()}
        fallback={
          <div class="row">
            <Show when={!importer.draft().file || importer.outcome()?.opened}>
              <button onClick={() => setEditing(true)}>Edit the text</button>
            </Show>
            <button class="quiet" onClick={() => importer.cancel()}>
              Choose something else
            </button>
          </div>
        }
      >
        <SourceBox importer={importer} onEdit={() => setEditing(Boolean(importer.outcome()))} />
        <ErrorText text={importer.outcome()?.refusal} />
        <button
          classList={{ primary: !reading() }}
          onClick={() => {
            setEditing(false);
            importer.preview();
          }}
        >
          Preview
        </button>
      </Show>
      <ReadItAs importer={importer} ofCharacters={false} />
      <Show when={reading()}>{preview}</Show>
      <Progress importer={importer} />
    </>
  );
}
