import { equalityDeep } from 'lib0/function';
import { type Edit, subjectOf } from '../../engine/edits';
import { partyOf, withTurn } from '../record/record';
import type { Move } from './play';

/** It counts from the step at which the turn stands, and so rewrites nothing earlier. */
export function editByHand(edit: Edit): Move {
  return ({ record, run }) => {
    const { edits, rewound } = record.turn;
    const at = rewound?.at ?? run.at;
    // After an undo, an edit that waits at a later step would otherwise come after this one, and overturn it.
    const earlier = edits
      .map((timed) =>
        !rewound && run.deferred.includes(timed) && subjectOf(timed.edit) === subjectOf(edit)
          ? { ...timed, at }
          : timed,
      )
      .filter((timed) => edit.kind !== 'sheets' || timed.edit.kind !== 'sheets' || timed.at !== at);
    return withTurn(record, { edits: [...earlier, { at, edit }] });
  };
}

/** A sheet changed after setting out is a hand edit too. */
export const logSheetEdits: Move = (game, luck) => {
  const { turn, party } = game.record;
  if (!turn.frozen) return game.record;
  const logged =
    turn.edits.flatMap(({ edit }) => (edit.kind === 'sheets' ? [edit.party] : [])).at(-1) ??
    turn.frozen.party;
  return equalityDeep(partyOf(party), logged)
    ? game.record
    : editByHand({ kind: 'sheets', party: partyOf(party) })(game, luck);
};
