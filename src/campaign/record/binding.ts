import { subHexOf } from '../../engine/whereabouts';
import { bindChart } from '../../world/chart-binding';
import { amended, type FinishedTurn, type GmRecord } from './record';
import { packVolume, unpackVolume } from './volume';
import { storyOf } from '../view/stories';

const TURNS_IN_A_VOLUME = 32;
/** The latest are left loose, because they are the ones that get read and undone. */
const LOOSE_TURNS = 4;

export function turnsPlayed({ history: { volumes, finished } }: GmRecord): number {
  return volumes.length * TURNS_IN_A_VOLUME + finished.length;
}

/** Packs away old turns and the older part of the chart, so that no move has more than a few weeks of them to handle. */
export function bind(record: GmRecord): GmRecord {
  if (record.history.finished.length < TURNS_IN_A_VOLUME + LOOSE_TURNS) return record;
  const turns = record.history.finished.slice(0, TURNS_IN_A_VOLUME);
  const volume = {
    truth: packVolume(turns, ({ start }) => ({ day: start.day, from: subHexOf({ journey: start }) })),
    told: packVolume(turns.map(storyOf), (story) => story),
  };
  return bind(
    amended(record, {
      party: { chart: bindChart(record.party.chart) },
      history: {
        volumes: [...record.history.volumes, volume],
        finished: record.history.finished.slice(TURNS_IN_A_VOLUME),
      },
    }),
  );
}

/** With every turn from the one before `turn` on among the `finished`. Gives where `turn` then stands among them. */
export function unbind(record: GmRecord, turn: number): [GmRecord, index: number] {
  const { volumes, finished } = record.history;
  const kept = Math.min(volumes.length, Math.floor(Math.max(0, turn - 1) / TURNS_IN_A_VOLUME));
  const loosened = volumes.slice(kept).flatMap(({ truth }) => unpackVolume<FinishedTurn>(truth));
  return [
    loosened.length > 0
      ? amended(record, {
          history: { volumes: volumes.slice(0, kept), finished: [...loosened, ...finished] },
        })
      : record,
    turn - kept * TURNS_IN_A_VOLUME,
  ];
}
