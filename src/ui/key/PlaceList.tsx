import { createEffect, createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js';
import { searchFor } from '../journal/search';
import './gazetteer.css';

// What the GM's gazetteer and the players' share.

const ROWS_AT_ONCE = 40;

/** Those that have all the words sought: first those that have them in a name. */
export function matching<Place>(
  places: readonly Place[],
  sought: string,
  wordsOf: (place: Place) => { names: string[]; texts: string[] },
): readonly Place[] {
  if (!sought.trim()) return places;
  const hasAll = searchFor(sought);
  const [byName, byText]: [Place[], Place[]] = [[], []];
  for (const place of places) {
    const { names, texts } = wordsOf(place);
    if (hasAll(names.join('\n'))) byName.push(place);
    else if (hasAll([...names, ...texts].join('\n'))) byText.push(place);
  }
  return [...byName, ...byText];
}

/** Enter takes the first match. */
export function SearchField(props: {
  label: string;
  onInput: (sought: string) => void;
  onEnter: () => void;
}): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same key would press whichever button gets the focus next.
    event.preventDefault();
    props.onEnter();
  }
  return (
    <div class="field">
      <label>
        {props.label}
        <input
          type="search"
          dir="auto"
          autocomplete="off"
          enterkeyhint="go"
          onInput={(event) => props.onInput(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </label>
    </div>
  );
}

/** A long list is drawn a part at a time, and from its top again when the `query` changes. */
export function PlaceList<Place>(props: {
  places: readonly Place[];
  query: string;
  onPick: (place: Place) => void;
  children: (place: () => Place) => JSX.Element;
}): JSX.Element {
  const [most, setMost] = createSignal(ROWS_AT_ONCE);
  const query = createMemo(() => props.query);
  createEffect(on(query, () => setMost(ROWS_AT_ONCE)));
  return (
    <>
      <ul class="places">
        <Index each={props.places.slice(0, most())}>
          {(place) => (
            <li>
              <button class="table-row" onClick={() => props.onPick(place())}>
                {props.children(place)}
              </button>
            </li>
          )}
        </Index>
      </ul>
      <Show when={props.places.length > most()}>
        <button onClick={() => setMost(most() * 2)}>Show more ({props.places.length - most()} left)</button>
      </Show>
    </>
  );
}
