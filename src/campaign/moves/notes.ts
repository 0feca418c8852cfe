import type { Note } from '../record/notes';
import type { Move } from './play';
import { amended } from '../record/record';

export function addNote(note: Omit<Note, 'id' | 'author'>): Move {
  return ({ record }, luck) =>
    amended(record, {
      history: {
        notes: [...record.history.notes, { ...note, id: luck.newId(), author: note.hex ? 'Rumour' : 'GM' }],
      },
    });
}

export function removeNote(id: string): Move {
  return ({ record }) =>
    amended(record, { history: { notes: record.history.notes.filter((note) => note.id !== id) } });
}
