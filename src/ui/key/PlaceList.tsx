import { createEffect, createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js';
import { searchAmong } from '../journal/search';
import './gazetteer.css';

// What the GM's gazetteer and the players' share.

const ROWS_AT_ONCE = 40;

/**
 * A search that gives the places with all the words sought: first those that have them in a name.
 * `sourceOf` gives the object that holds a place's words, which outlasts the list and so is read only once.
 */
export function placeSearch<Place, Source extends object>(
  sourceOf: (place: Place) => Source,
  namesOf: (source: Source) => string[],
  textsOf: (source: Source) => string[],
): (places: Place[], sought: string) => Place[] {
  const inNames = searchAmong((source: Source) => namesOf(source).join('\n'));
  const inAll = searchAmong((source: Source) => [...namesOf(source), ...textsOf(source)].join('\n'));
  return (places, sought) => {
    if (!sought.trim()) return places;
    const [isNamed, isMatch] = [inNames(sought), inAll(sought)];
    const found = places.filter((place) => isMatch(sourceOf(place)));
    return [
      ...found.filter((place) => isNamed(sourceOf(place))),
      ...found.filter((place) => !isNamed(sourceOf(place))),
    ];
  };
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
