import { equalityDeep } from 'lib0/function';
import { createComputed, createMemo, createSignal, For, type JSX, on, Show } from 'solid-js';
import { hasBlankMap, importKey, planKey, refuseMerged } from '../../campaign/moves/importing-keys';
import { optionsOf } from '../../engine/contract/fields';
import { counted } from '../../engine/text/words';
import { keptEntries, type KeyChoices, type Merged, paintNamed } from '../../formats/keys/merge';
import type { MapDraft } from '../../formats/maps/map-draft';
import { Segments } from '../controls/FieldControl';
import { listOfFirst } from '../controls/list-of-first';
import { useGm } from '../gm/gm';
import { ErrorText } from '../shell/notices';
import { AtlasPreview } from '../world/AtlasPreview';
import { excerpt, KeyEntries } from './KeyEntries';
import { SomeOf } from './SomeOf';
import { TerrainWords } from './TerrainWords';
import { toggled } from './toggled';
import './key-preview.css';

const NUMBERS_SHOWN = 12;
const SIDES = optionsOf({ mine: 'Keep mine', theirs: 'Take the file’s' });

const hexes = (count: number): string => counted(count, 'hex', 'hexes');

const numbers = (labels: string[]): string => listOfFirst(NUMBERS_SHOWN, labels);

function Clashes(props: {
  clashes: Merged['clashes'];
  taken: ReadonlySet<string> | undefined;
  onChange: (taken: ReadonlySet<string>) => void;
}): JSX.Element {
  const all = (): string[] => props.clashes.map(({ label }) => label);
  function side(labels: string[]): string | undefined {
    const count = labels.filter((label) => props.taken?.has(label)).length;
    return count === 0 ? 'mine' : count === labels.length ? 'theirs' : undefined;
  }
  return (
    <section class="card stack">
      <p>
        The file would overwrite something of yours in {hexes(all().length)}: {numbers(all())}.
      </p>
      <Segments
        label="Wherever they differ"
        options={SIDES}
        value={side(all())}
        onChange={(value) => props.onChange(new Set(value === 'theirs' ? all() : []))}
      />
      <details class="fold">
        <summary>Compare, and choose for each</summary>
        <SomeOf each={props.clashes} class="key-rows">
          {(hex) => (
            <div class="stack tight">
              <b>{hex().label}</b>
              <For each={hex().clashes.slice(0, NUMBERS_SHOWN)}>
                {({ what, mine, theirs }) => (
                  <p>
                    <small>{what}</small>
                    Yours: {excerpt(mine, theirs)}
                    <br />
                    The file’s: {excerpt(theirs, mine) || 'nothing'}
                  </p>
                )}
              </For>
              <Segments
                label={`Hex ${hex().label}`}
                options={SIDES}
                value={side([hex().label])}
                onChange={(value) => props.onChange(toggled(props.taken, [hex().label], value === 'theirs'))}
              />
            </div>
          )}
        </SomeOf>
      </details>
    </section>
  );
}

/** What a hex key would do to the map, before it does. */
export function KeyPreview(props: { draft: MapDraft; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [choices, setChoices] = createSignal<KeyChoices>({});
  const choose = (changes: KeyChoices): void => void setChoices({ ...choices(), ...changes });
  const draft = createMemo(() => props.draft, undefined, { equals: equalityDeep });
  // A mark was given to the text that the GM saw, and not to what takes its place when the file is read again.
  createComputed(on(draft, () => setChoices(({ paints }) => ({ paints })), { defer: true }));
  const isBlank = createMemo(() => hasBlankMap(gm.record()));
  const plan = createMemo(() => {
    let ids = 0;
    return planKey(gm.record(), props.draft, choices(), () => `new ${ids++}`);
  });
  const kept = createMemo(() => keptEntries(plan(), choices().overwrites));
  /** Going back to Keep mine takes back the marks that came with the file's side. */
  function chooseSides(overwrites: ReadonlySet<string>): void {
    const back = [...keptEntries(plan(), overwrites)].filter((id) => !kept().has(id));
    const { landmarks, aloud } = choices();
    choose({ overwrites, landmarks: toggled(landmarks, back, false), aloud: toggled(aloud, back, false) });
  }
  const total = (): number => props.draft.hexes.length;
  const matched = (): number => total() - plan().added.length;
  return (
    <>
      <Show
        when={!isBlank()}
        fallback={
          <>
            <p>
              Your map is blank, so this key of {hexes(total())} makes one. The party starts at the marker.
            </p>
            <AtlasPreview atlas={plan().world} party={gm.record().turn.start.position} />
          </>
        }
      >
        <p>
          {matched()} of {hexes(total())} matched your map.{' '}
          <Show when={plan().added.length > 0}>New: {numbers(plan().added)}.</Show>
        </p>
        <Show when={matched() <= total() / 2}>
          <p class="alarm">
            Few of these numbers are on your map, so its numbering may differ from the key’s. Set it first: on
            the World page, tap Map, then Numbering.
          </p>
        </Show>
        <Show when={plan().added.length > 0}>
          <label class="switch">
            <input
              type="checkbox"
              checked={!choices().onlyOnMap}
              onChange={({ currentTarget }) => choose({ onlyOnMap: !currentTarget.checked })}
            />
            Add the new hexes to the map
          </label>
        </Show>
        <Show when={plan().clashes.length > 0} fallback={<p>Nothing of yours would be overwritten.</p>}>
          <Clashes clashes={plan().clashes} taken={choices().overwrites} onChange={chooseSides} />
        </Show>
      </Show>
      <TerrainWords
        draft={props.draft}
        guess={(kind) => paintNamed(kind, gm.record().world.terrains)}
        chosen={choices().paints ?? new Map()}
        none="Leave as it is"
        onChange={(paints) => choose({ paints })}
      />
      <KeyEntries draft={props.draft} choices={choices()} kept={kept()} onChange={choose} />
      <ErrorText text={refuseMerged(plan()) ?? ''} />
      <Show when={plan().changed.length > 0} fallback={<p>As it stands, this key would change nothing.</p>}>
        <button
          class="primary"
          disabled={plan().tooLong.length > 0}
          onClick={() => {
            gm.editWorld('Import key', importKey(props.draft, choices()));
            props.onDone();
          }}
        >
          {isBlank() ? 'Make the map' : 'Merge into the map'}
        </button>
      </Show>
    </>
  );
}
