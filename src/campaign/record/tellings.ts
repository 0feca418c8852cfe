import { archiveOldTurns, unarchive } from './archiving';
import { amended, type GmRecord, type Telling, withTurn } from './record';

type Told = Record<string, string>;

/** With a scene told in these words, or with null untold. It is the same record if there is no such turn. */
export function withTelling(record: GmRecord, { key, turn }: Telling, text: string | null): GmRecord {
  function changed({ [key]: _earlier, ...told }: Told): Told {
    return text === null ? told : { ...told, [key]: text };
  }
  if (!turn) return withTurn(record, { told: changed(record.turn.told) });
  const archived = record.history.archives.flatMap(({ truth }) => truth.days).indexOf(turn.day);
  const [unpacked] = archived < 0 ? [record] : unarchive(record, archived);
  const { finished, previousTurn } = unpacked.history;
  const index = finished.findIndex(({ start }) => start.day === turn.day && (start.part ?? 0) === turn.part);
  const played = finished[index];
  if (!played) return record;
  // Undoing camp reopens the last turn from its own copy.
  const isReopenable = previousTurn && index === finished.length - 1;
  return archiveOldTurns(
    amended(unpacked, {
      history: {
        finished: finished.with(index, { ...played, told: changed(played.told) }),
        previousTurn: isReopenable ? { ...previousTurn, told: changed(previousTurn.told) } : previousTurn,
      },
    }),
  );
}
