import { type Note, withNote } from '../record/notes';
import { amended } from '../record/record';
import type { Move } from './play';

export function putNote(note: Note): Move {
  return ({ record }) => amended(record, { history: { notes: withNote(record.history.notes, note) } });
}

export function addNote(note: Omit<Note, 'id' | 'author'>): Move {
  return (game, random) =>
    putNote({ ...note, id: random.newId(), author: note.hex ? 'Rumour' : 'GM' })(game, random);
}

export function editNote(id: string, changes: Pick<Note, 'text' | 'secret'>): Move {
  return (game, random) => {
    const note = game.record.history.notes.find((each) => each.id === id);
    return note ? putNote({ ...note, ...changes })(game, random) : game.record;
  };
}

export function removeNote(id: string): Move {
  return ({ record }) =>
    amended(record, { history: { notes: record.history.notes.filter((note) => note.id !== id) } });
}
