import { checksumOfView, isFarther, milestoneOf, type Origin } from '../../campaign/backup/comparison';
import { amended } from '../../campaign/record/record';
import { isAccountedFor, latest } from '../../campaign/record/stamp';
import type { Referee } from '../../campaign/sync/referee';
import { labelPrefix } from './backup-sender';
import type { MessageOf } from '../messages';
import { type Found, openFound, type Recovery } from './recovery';

export interface LaterPlayStore {
  readonly kept: Found | null;
  keep(found: Found | null): Promise<void>;
}

/**
 * Settles whether this device may go on refereeing for a phone that has said hello. If the phone's copy holds play
 * that the record lacks, it goes into `laterPlay` and the device steps down.
 */
export async function meetPhone(
  referee: Referee,
  { stamp: seen, copy: label }: MessageOf<'hello'>,
  recovery: Recovery,
  { origin: restored, laterPlay }: { origin: Origin | null; laterPlay: LaterPlayStore },
): Promise<boolean> {
  const { table } = referee.game.record;
  // Once the GM has taken the table back, what it was restored from no longer matters.
  const origin = restored?.epoch === table.stamp.epoch ? restored : null;
  const isAhead = seen !== null && !isAccountedFor(seen, table);
  // Secret changes move no stamp, so after a restore only the old device's copy can tell of them.
  const mayHoldSecrets = origin !== null && !label?.startsWith(labelPrefix(table.stamp));
  if (label === null || !(isAhead || mayHoldSecrets)) return referee.meet(seen);

  const found = await recovery.find(table.phrase).catch(() => null);
  const copy = found && (await openFound(table.phrase, found).catch(() => null));
  if (!found || !copy) return referee.meet(seen);

  const theirs = await milestoneOf(copy.record);
  // Play since the restore must not make this device's record pass for the later one.
  const base = origin && theirs.stamp.epoch < origin.epoch ? origin : await milestoneOf(referee.game.record);
  if (isFarther(theirs, base)) {
    const rival = laterPlay.kept && (await openFound(table.phrase, laterPlay.kept));
    if (!rival || isFarther(theirs, await milestoneOf(rival.record))) await laterPlay.keep(found);
    await referee.meet(seen);
    await referee.play(({ record }) => amended(record, { table: { overtakenBy: theirs.stamp } }));
    return false;
  }
  // The old device was opened again after the backup, which moved its stamp on, but the players saw nothing new.
  if (isAhead && origin && seen.epoch < origin.epoch && (await checksumOfView(copy.document)) === origin.view)
    await referee.play(({ record }) =>
      amended(record, { table: { inherited: latest(seen, record.table.inherited) } }),
    );
  return referee.meet(seen);
}
