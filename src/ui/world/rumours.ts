import { addNote, editNote, removeNote } from '../../campaign/moves/notes';
import type { Gm } from '../gm/gm';
import type { Notebook } from '../journal/Notes';

/** The GM's notebook, with its pins as edits that the World page can undo. */
export function undoableNotebook(gm: Gm): Notebook {
  return {
    ...gm.notebook,
    add: (note) => gm.editWorld('Pin a rumour', addNote(note)),
    edit: ({ id }, changes) => gm.editWorld('Edit a rumour', editNote(id, changes)),
    remove: ({ id }) => gm.editWorld('Remove a pin', removeNote(id)),
  };
}
