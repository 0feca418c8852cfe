import type { GmRecord } from './record';

// A refusal that is about a turn has that turn in its id, and lapses once the turn after it has ended, or it is erased.

const ABOUT = 'turn/';

function recentTurns({ turn, history }: GmRecord): string[] {
  return history.previousTurn ? [turn.id, history.previousTurn.id] : [turn.id];
}

/** For a refusal that lapses. One about an older turn, or about none, is counted from the open turn. */
export function lapsingId(record: GmRecord, id: string, about?: string): string {
  return `${ABOUT}${recentTurns(record).find((turn) => turn === about) ?? record.turn.id}/${id}`;
}

export function standingRefusals(record: GmRecord): GmRecord['table']['refusals'] {
  return record.table.refusals.filter(
    ({ id }) =>
      !id.startsWith(ABOUT) || recentTurns(record).some((turn) => id.startsWith(`${ABOUT}${turn}/`)),
  );
}
