import { subHexOf } from '../../engine/travel/whereabouts';
import { archiveChart } from '../../world/chart-archive';
import { amended, type FinishedTurn, type GmRecord } from './record';
import { packArchive, unpackArchive } from './archive';
import { tripsAfter } from './shares';
import { storyOf } from '../view/stories';

const TURNS_IN_AN_ARCHIVE = 32;
/** The latest are left unpacked, because they are the ones that get read and undone. */
const UNPACKED_TURNS = 4;

export function turnsPlayed({ history: { archives, finished } }: GmRecord): number {
  return archives.length * TURNS_IN_AN_ARCHIVE + finished.length;
}

/** Packs away old turns and the older part of the chart, so that no move has more than a few weeks of them to handle. */
export function archiveOldTurns(record: GmRecord): GmRecord {
  if (record.history.finished.length < TURNS_IN_AN_ARCHIVE + UNPACKED_TURNS) return record;
  const turns = record.history.finished.slice(0, TURNS_IN_AN_ARCHIVE);
  const archive = {
    truth: packArchive(turns, ({ start }) => ({ day: start.day, from: subHexOf({ journey: start }) })),
    told: packArchive(turns.map(storyOf), (story) => story),
    trips: tripsAfter(record.history.archives, turns),
  };
  return archiveOldTurns(
    amended(record, {
      party: { chart: archiveChart(record.party.chart) },
      history: {
        archives: [...record.history.archives, archive],
        finished: record.history.finished.slice(TURNS_IN_AN_ARCHIVE),
      },
    }),
  );
}

/** With every turn from the one before `turn` on among the `finished`. Gives where `turn` then stands among them. */
export function unarchive(record: GmRecord, turn: number): [GmRecord, index: number] {
  const { archives, finished } = record.history;
  const kept = Math.min(archives.length, Math.floor(Math.max(0, turn - 1) / TURNS_IN_AN_ARCHIVE));
  const unpacked = archives.slice(kept).flatMap(({ truth }) => unpackArchive<FinishedTurn>(truth));
  return [
    unpacked.length > 0
      ? amended(record, {
          history: { archives: archives.slice(0, kept), finished: [...unpacked, ...finished] },
        })
      : record,
    turn - kept * TURNS_IN_AN_ARCHIVE,
  ];
}
