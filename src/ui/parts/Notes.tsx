import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { Note } from '../../campaign/record/notes';
import { LONGEST_TEXT, toggle } from '../../engine/fields';
import { DialogButton } from './Dialog';
import { FieldControl } from './FieldControl';
import { Pencil } from './icons';

/** The notes that a screen shows, and what its user may do with them. */
export interface Notebook {
  notes(): Note[];
  /** Only the GM can keep one secret. */
  keepsSecrets: boolean;
  add(note: Omit<Note, 'id' | 'author'>): void;
  mayRemove(note: Note): boolean;
  remove(note: Note): void;
  mayEdit(note: Note): boolean;
  edit(note: Note, changes: Pick<Note, 'text' | 'secret'>): void;
}

function NoteForm(props: {
  mayBeSecret: boolean;
  onDone: (text: string, secret: boolean) => void;
}): JSX.Element {
  const [text, setText] = createSignal('');
  const [shared, setShared] = createSignal(false);
  return (
    <>
      <label>
        {props.mayBeSecret ? 'Your note' : 'Your note, for the whole table'}
        <textarea rows={4} maxLength={LONGEST_TEXT} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <Show when={props.mayBeSecret}>
        <FieldControl
          field={toggle('shared', 'The players can read it', false)}
          value={shared()}
          onChange={(on) => setShared(on === true)}
        />
      </Show>
      <button
        class="primary"
        disabled={!text().trim()}
        onClick={() => props.onDone(text().trim(), props.mayBeSecret && !shared())}
      >
        Save the note
      </button>
    </>
  );
}

/** The notes on one day or one hex, and the way to add another. */
export function Notes(props: {
  notebook: Notebook;
  on: Pick<Note, 'day' | 'hex'>;
  label: string;
}): JSX.Element {
  const isHere = ({ day, hex }: Note): boolean =>
    day === props.on.day && hex?.q === props.on.hex?.q && hex?.r === props.on.hex?.r;
  return (
    <>
      <Index each={props.notebook.notes().filter(isHere)}>
        {(note) => (
          <div class="spread">
            <p class={note().secret ? 'gm-notes' : 'notes'}>
              <strong>{note().author}:</strong> {note().text}
            </p>
            <Show when={props.notebook.mayRemove(note())}>
              <button class="quiet" onClick={() => props.notebook.remove(note())}>
                Remove
              </button>
            </Show>
          </div>
        )}
      </Index>
      <DialogButton
        class="quiet add-note"
        label={
          <>
            <Pencil /> {props.label}
          </>
        }
        title={props.label}
      >
        {(close) => (
          <NoteForm
            mayBeSecret={props.notebook.keepsSecrets && !props.on.hex}
            onDone={(text, secret) => {
              props.notebook.add({ ...props.on, text, ...(secret && { secret }) });
              close();
            }}
          />
        )}
      </DialogButton>
    </>
  );
}
