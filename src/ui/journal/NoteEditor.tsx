import { createSignal, type JSX, Match, onMount, Show, Switch } from 'solid-js';
import type { Note } from '../../campaign/record/notes';
import { LONGEST_TEXT, toggle } from '../../engine/contract/fields';
import { hexToKey } from '../../hex/hex';
import { Dialog } from '../controls/Dialog';
import { FieldControl } from '../controls/FieldControl';
import type { Notebook } from './Notes';
import { deviceStorage } from '../shell/web-storage';

export type NoteTarget = Pick<Note, 'day' | 'hex'>;

/** Fixed when its dialog opens, so that it stays with its day or its note whatever happens behind. */
export type NoteTask =
  { kind: 'add'; on: NoteTarget; title: string } | { kind: 'edit' | 'remove'; note: Note };

function NoteForm(props: {
  /** What has been typed is kept under this until it is saved, through a reload too. */
  draftKey: string;
  note?: Note;
  mayBeSecret: boolean;
  onDone: (text: string, secret: boolean) => void;
}): JSX.Element {
  const [text, setText] = createSignal('');
  const [shared, setShared] = createSignal(false);
  const saved = (): string => props.note?.text ?? '';
  onMount(() => {
    const draft = JSON.parse(deviceStorage.get(props.draftKey) ?? 'null') as {
      text: string;
      shared: boolean;
    } | null;
    setText(draft?.text ?? saved());
    setShared(draft?.shared ?? (!!props.note && !props.note.secret));
  });
  /** Whether it is shared is kept with the text, so that a secret cannot come back as one for all to read. */
  function keepDraft(): void {
    if (text().trim() && text() !== saved())
      deviceStorage.set(props.draftKey, JSON.stringify({ text: text(), shared: shared() }));
    else deviceStorage.remove(props.draftKey);
  }
  function save(): void {
    deviceStorage.remove(props.draftKey);
    props.onDone(text().trim(), props.mayBeSecret && !shared());
  }
  return (
    <>
      <label>
        {props.mayBeSecret ? 'Your note' : 'Your note, for the whole table'}
        <textarea
          autofocus
          rows={4}
          dir="auto"
          maxLength={LONGEST_TEXT}
          value={text()}
          data-unsaved={text() === saved() ? undefined : ''}
          onInput={(event) => {
            setText(event.currentTarget.value);
            keepDraft();
          }}
        />
      </label>
      <Show when={props.mayBeSecret}>
        <FieldControl
          field={toggle('shared', 'The players can read it', false)}
          value={shared()}
          onChange={(on) => {
            setShared(on === true);
            keepDraft();
          }}
        />
      </Show>
      <button class="primary" disabled={!text().trim()} onClick={save}>
        Save the note
      </button>
    </>
  );
}

export function NoteEditor(props: {
  notebook: Notebook;
  task: NoteTask | undefined;
  onClose: () => void;
}): JSX.Element {
  const draftKey = (about: string): string => `hexfare/note/${location.hash}/${about}`;
  const mayBeSecret = ({ hex }: NoteTarget): boolean => props.notebook.keepsSecrets && !hex;
  return (
    <Switch>
      <Match when={props.task?.kind === 'add' && props.task} keyed>
        {({ on, title }) => (
          <Dialog title={title} onClose={props.onClose}>
            <NoteForm
              draftKey={draftKey(on.hex ? hexToKey(on.hex) : `day ${on.day}`)}
              mayBeSecret={mayBeSecret(on)}
              onDone={(text, secret) => {
                props.notebook.add({ ...on, text, ...(secret && { secret }) });
                props.onClose();
              }}
            />
          </Dialog>
        )}
      </Match>
      <Match when={props.task?.kind === 'edit' && props.task.note} keyed>
        {(note) => (
          <Dialog
            title="Edit the note"
            onClose={() => {
              // Closing leaves the note as it was.
              deviceStorage.remove(draftKey(note.id));
              props.onClose();
            }}
          >
            <NoteForm
              draftKey={draftKey(note.id)}
              note={note}
              mayBeSecret={mayBeSecret(note)}
              onDone={(text, secret) => {
                props.notebook.edit(note, { text, secret });
                props.onClose();
              }}
            />
          </Dialog>
        )}
      </Match>
      <Match when={props.task?.kind === 'remove' && props.task.note} keyed>
        {(note) => (
          <Dialog title="Remove this note?" onClose={props.onClose}>
            <p class="notes" dir="auto">
              {note.text}
            </p>
            <button
              class="primary"
              onClick={() => {
                props.notebook.remove(note);
                props.onClose();
              }}
            >
              Remove for good
            </button>
          </Dialog>
        )}
      </Match>
    </Switch>
  );
}
