import { logSheetEdits } from './moves/edits';
import { settleInk } from './moves/inking';
import type { Move } from './moves/play';
import { amended, type GmRecord, type Random } from './record/record';
import { type Game, replayTurn } from './replay';
import type { InboxItem } from './sync/changes';
import { takeIn } from './sync/intake';

/** Also the most that one call takes in; the rest wait for the next. */
const CHANGES_REMEMBERED = 500;

const PLAYED_FROM = ['table', 'rules', 'world', 'party', 'turn'] as const satisfies (keyof GmRecord)[];

function advance(game: Game, move: Move, random: Random): Game {
  const moved = move(game, random);
  if (moved === game.record) return game;
  const record = settleInk(game.record, moved, random);
  return PLAYED_FROM.every((part) => record[part] === game.record[part])
    ? { ...game, record }
    : replayTurn(record, random);
}

/**
 * The one way that a campaign changes: what the phones sent, and then the GM's move, so that "roll for them" loses to a
 * roll that has arrived. It is pure, given `random`. It throws a Refusal if the GM's move is not allowed.
 */
export function reduce(before: Game, inbox: readonly InboxItem[], move: Move | null, random: Random): Game {
  const applied = new Set(before.record.table.appliedChanges);
  const taken: string[] = [];
  const fresh = inbox.filter(({ id }) => {
    if (id === null) return true;
    if (applied.has(id) || taken.length === CHANGES_REMEMBERED) return false;
    applied.add(id);
    taken.push(id);
    return true;
  });
  const game = [...fresh.map(takeIn), ...(move ? [move] : [])].reduce(
    (played, next) => advance(advance(played, next, random), logSheetEdits, random),
    before,
  );
  if (game === before && taken.length === 0) return before;
  const { appliedChanges, changes } = game.record.table;
  const table = {
    appliedChanges: [...appliedChanges, ...taken].slice(-CHANGES_REMEMBERED),
    changes: changes + 1,
  };
  return { ...game, record: amended(game.record, { table }) };
}
