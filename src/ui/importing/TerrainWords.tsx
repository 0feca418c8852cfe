import { createMemo, type JSX, Show } from 'solid-js';
import { type ChosenPaints, kindsOf, type MapDraft } from '../../formats/maps/map-draft';
import type { Paint } from '../../world/regions';
import { Select } from '../controls/FieldControl';
import { useGm } from '../gm/gm';
import { paintChosen, paintOptions } from '../world/paints';
import { SomeOf } from './SomeOf';

/** Lets the GM say what each of a file's words for terrain means. Those that were understood are folded away. */
export function TerrainWords(props: {
  draft: MapDraft;
  guess: (kind: string) => Paint | undefined;
  chosen: ChosenPaints;
  /** What it means to choose no terrain. */
  none: string;
  onChange: (chosen: ChosenPaints) => void;
}): JSX.Element {
  const gm = useGm();
  const kinds = createMemo(() => kindsOf(props.draft).map(([kind]) => kind));
  const unknown = createMemo(() => kinds().filter((kind) => !props.guess(kind)));
  const known = createMemo(() => kinds().filter((kind) => props.guess(kind)));
  function valueOf(kind: string): string {
    const paint = props.chosen.has(kind) ? props.chosen.get(kind) : props.guess(kind);
    return typeof paint === 'string' ? paint : (paint?.id ?? '');
  }
  const choose = (kind: string, value: string): void =>
    props.onChange(new Map(props.chosen).set(kind, value ? paintChosen(gm.record().world, value) : null));
  const selects = (words: () => string[]): JSX.Element => (
    <SomeOf each={words()} class="grid wide">
      {(kind) => (
        <label>
          “{kind()}” is
          <Select
            label={`“${kind()}” is`}
            options={[{ value: '', label: props.none }, ...paintOptions(gm.record().world)]}
            value={valueOf(kind())}
            onChange={(value) => choose(kind(), value)}
          />
        </label>
      )}
    </SomeOf>
  );
  return (
    <>
      {selects(unknown)}
      <Show when={known().length > 0}>
        <details class="fold">
          <summary>Correct a terrain</summary>
          {selects(known)}
        </details>
      </Show>
    </>
  );
}
