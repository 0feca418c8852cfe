import { equalityDeep } from 'lib0/function';
import { asDifference, asTyped, type Edit, subjectOf, type TimedEdit } from '../../engine/state/edits';
import { partyOf, withTurn } from '../record/record';
import type { Move } from './play';
import { journeyShown, waitingEdits } from '../progress';
import { AT_CAMP } from '../../engine/runner/requests';

/** It counts from the request at which the turn stands, and so rewrites nothing earlier. */
export function editByHand(edit: Edit): Move {
  return (game) => {
    const { record, run } = game;
    const { edits, rewound, following } = record.turn;
    const at = rewound?.anchors.at(-1) ?? run.at;
    // After an undo, an edit that waits at a later request would otherwise come after this one, and overturn it.
    const brought = waitingEdits(game).filter(
      (timed) => subjectOf(timed.edit) === subjectOf(edit) && !rewound?.anchors.includes(timed.at),
    );
    const others = (all: TimedEdit[]): TimedEdit[] => all.filter((timed) => !brought.includes(timed));
    const earlier = [...others(edits), ...brought.map((timed) => ({ at, edit: asTyped(timed) }))].filter(
      (timed) => edit.kind !== 'sheets' || timed.edit.kind !== 'sheets' || timed.at !== at,
    );
    // At camp a typed count is kept as a difference. The GM may yet choose a forced march or Push on, which change the
    // day's totals, and those changes must still count.
    const timed =
      'to' in edit && run.at === AT_CAMP
        ? { at, edit: asDifference(edit, journeyShown(game)), typed: edit.to }
        : { at, edit };
    return withTurn(record, {
      edits: [...earlier, timed],
      following: following && { ...following, edits: others(following.edits) },
    });
  };
}

/** A sheet changed after setting out is a hand edit too. */
export const logSheetEdits: Move = (game, random) => {
  const { turn, party } = game.record;
  if (!turn.frozen) return game.record;
  const logged =
    turn.edits.flatMap(({ edit }) => (edit.kind === 'sheets' ? [edit.party] : [])).at(-1) ??
    turn.frozen.party;
  return equalityDeep(partyOf(party), logged)
    ? game.record
    : editByHand({ kind: 'sheets', party: partyOf(party) })(game, random);
};
