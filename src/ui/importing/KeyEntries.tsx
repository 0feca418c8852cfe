import { createMemo, type JSX, Show } from 'solid-js';
import { capitalised, counted } from '../../engine/text/words';
import { nameOf } from '../../formats/keys/entries';
import { entryId, type KeyChoices } from '../../formats/keys/merge';
import type { MapDraft } from '../../formats/maps/map-draft';
import { cellToLabel } from '../../hex/numbering';
import { SomeOf } from './SomeOf';
import { toggled } from './toggled';

const LETTERS_SHOWN = 240;

/** The start of a text, or the part where it first differs from `other`. */
export function excerpt(text: string, other = ''): string {
  let same = 0;
  while (same < text.length && text[same] === other[same]) same++;
  const start = same > LETTERS_SHOWN / 2 ? same - LETTERS_SHOWN / 4 : 0;
  const end = start + LETTERS_SHOWN;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** A key's entries, to be marked all at once or one by one. What the file itself has marked stands. */
export function KeyEntries(props: {
  draft: MapDraft;
  choices: KeyChoices;
  /** Entries that the taps for all leave alone. */
  kept: ReadonlySet<string>;
  onChange: (changes: KeyChoices) => void;
}): JSX.Element {
  const rows = createMemo(() =>
    props.draft.hexes.flatMap(({ cell, entries = [] }) =>
      entries.map((entry, index) => ({
        entry,
        label: cellToLabel(cell),
        id: entryId(cellToLabel(cell), index),
      })),
    ),
  );
  const incoming = createMemo(() => rows().filter(({ id }) => !props.kept.has(id)));
  const untiered = createMemo(() => incoming().flatMap(({ entry, id }) => (entry.tier ? [] : id)));
  const unmarked = createMemo(() => incoming().flatMap(({ entry, id }) => (entry.text ? id : [])));
  function Mark(mark: { of: 'landmarks' | 'aloud'; ids: string[]; children: string }): JSX.Element {
    const isOn = (): boolean => mark.ids.every((id) => props.choices[mark.of]?.has(id));
    return (
      <Show when={mark.ids.length > 0}>
        <button
          class="tool"
          aria-pressed={isOn()}
          onClick={() => props.onChange({ [mark.of]: toggled(props.choices[mark.of], mark.ids, !isOn()) })}
        >
          {mark.children}
        </button>
      </Show>
    );
  }
  const marksOf = (id: string): Parameters<typeof nameOf>[1] => ({
    landmark: props.choices.landmarks?.has(id),
    aloud: props.choices.aloud?.has(id),
  });
  return (
    <Show when={rows().length > 0}>
      <Show when={untiered().length > 0}>
        <p class="muted">
          A new entry is a secret: its name and text come up for you alone when the party first enters its
          hex. The players see a landmark’s name from next door, and get its read-aloud text on entering.
        </p>
      </Show>
      <div class="row">
        <Mark of="landmarks" ids={untiered()}>
          Make all landmarks
        </Mark>
        <Mark of="aloud" ids={unmarked()}>
          Read all aloud
        </Mark>
      </div>
      <Show when={props.kept.size > 0 && untiered().length + unmarked().length > 0}>
        <p class="muted">
          A tap for all leaves alone the {counted(props.kept.size, 'entry', 'entries')} that you already have.
        </p>
      </Show>
      <details class="fold">
        <summary>See the {counted(rows().length, 'entry', 'entries')}</summary>
        <SomeOf each={rows()} class="key-rows">
          {(row) => (
            <div class="stack tight" role="group" aria-label={`${row().label} ${nameOf(row().entry)}`}>
              <b>
                {row().label} {nameOf(row().entry, marksOf(row().id))}
              </b>
              <Show when={row().entry.description}>{(text) => <p>Read aloud: {excerpt(text())}</p>}</Show>
              <Show when={row().entry.text}>{(text) => <p>{excerpt(text())}</p>}</Show>
              <Show when={row().entry.notes}>{(text) => <p>For the GM: {excerpt(text())}</p>}</Show>
              <div class="row">
                <Show
                  when={row().entry.tier}
                  fallback={
                    <Mark of="landmarks" ids={[row().id]}>
                      Landmark
                    </Mark>
                  }
                >
                  {(tier) => <span class="chip">{capitalised(tier())}</span>}
                </Show>
                <Show when={row().entry.text}>
                  <Mark of="aloud" ids={[row().id]}>
                    Read aloud
                  </Mark>
                </Show>
                <Show when={props.kept.has(row().id)}>
                  <span class="muted">Already in your key</span>
                </Show>
              </div>
            </div>
          )}
        </SomeOf>
      </details>
    </Show>
  );
}
