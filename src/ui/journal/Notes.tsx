import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { Note } from '../../campaign/record/notes';
import { Pencil } from '../controls/icons';
import { NoteEditor, type NoteTarget, type NoteTask } from './NoteEditor';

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

interface NotesProps {
  notebook: Notebook;
  on: NoteTarget;
  label: string;
}

/** The notes on one day or one hex, and the way to add another. */
export function NoteList(props: NotesProps & { onTask: (task: NoteTask) => void }): JSX.Element {
  const isHere = ({ day, hex }: Note): boolean =>
    day === props.on.day && hex?.q === props.on.hex?.q && hex?.r === props.on.hex?.r;
  return (
    <>
      <Index each={props.notebook.notes().filter(isHere)}>
        {(note) => (
          <div class="note">
            <p class={note().secret ? 'gm-notes' : 'notes'}>
              <strong>
                <bdi>{note().author}</bdi>:
              </strong>{' '}
              <bdi>{note().text}</bdi>
            </p>
            <div>
              <Show when={props.notebook.mayEdit(note())}>
                <button class="quiet" onClick={() => props.onTask({ kind: 'edit', note: note() })}>
                  Edit
                </button>
              </Show>
              <Show when={props.notebook.mayRemove(note())}>
                <button class="quiet" onClick={() => props.onTask({ kind: 'remove', note: note() })}>
                  Remove
                </button>
              </Show>
            </div>
          </div>
        )}
      </Index>
      <button
        class="quiet add-note"
        onClick={() => props.onTask({ kind: 'add', on: props.on, title: props.label })}
      >
        <Pencil /> {props.label}
      </button>
    </>
  );
}

/** A list with an editor of its own. */
export function Notes(props: NotesProps): JSX.Element {
  const [task, setTask] = createSignal<NoteTask>();
  return (
    <>
      <NoteList {...props} onTask={setTask} />
      <NoteEditor notebook={props.notebook} task={task()} onClose={() => setTask()} />
    </>
  );
}
