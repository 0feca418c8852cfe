import type { FinishedTurn, GmRecord } from '../record/record';
import { type ToldDeed, type TripRecord, tripsAfter } from '../record/shares';

/** A character's record, with what their card says of the last turn. */
export interface ShownTrip extends TripRecord {
  /** Those with a `day` are from the turns before it that Travel on passed over. */
  latest: { text: string; proud: boolean; day?: number }[];
}

const MOST_EARLIER = 4;

const MOST_OF_A_DAY = 3;

/** Over several turns, one of each kind: the proudest, and else the first. */
function deedsIn(turns: readonly FinishedTurn[], id: string): ToldDeed[] {
  const all = turns.flatMap(({ shares }) => shares?.[id]?.deeds ?? []);
  if (turns.length < 2) return all;
  const ranked = all.toSorted((a, b) => Number(!!b.rank) - Number(!!a.rank));
  const kept = ranked.filter((deed) => deed === ranked.find(({ what }) => what === deed.what));
  return all.filter((deed) => kept.slice(0, MOST_OF_A_DAY).includes(deed));
}

/** The last turn's deeds, or in the morning all of yesterday's, after the proud ones that no card has shown. */
function latestOf(finished: readonly FinishedTurn[], today: number, id: string): ShownTrip['latest'] {
  const day = finished.at(-1)?.start.day ?? today;
  const from = day < today ? finished.findIndex(({ start }) => start.day === day) : -1;
  const before = finished.slice(0, from);
  const earlier = before
    .slice(before.findLastIndex(({ passedOver }) => !passedOver) + 1)
    .flatMap(({ start: { day }, shares }) =>
      (shares?.[id]?.deeds ?? []).flatMap(({ text, rank }) => (rank ? { text, proud: true, day } : [])),
    );
  const deeds = deedsIn(finished.slice(from), id);
  return [...earlier.slice(-MOST_EARLIER), ...deeds.map(({ text, rank }) => ({ text, proud: !!rank }))];
}

/** By character, for those who are still in the party and have travelled. */
export function shownTrips({ history, party, turn }: GmRecord): Record<string, ShownTrip> {
  const trips = tripsAfter(history.archives, history.finished);
  return Object.fromEntries(
    party.members.flatMap(({ id }) => {
      const trip = trips[id];
      return trip ? [[id, { ...trip, latest: latestOf(history.finished, turn.start.day, id) }]] : [];
    }),
  );
}
