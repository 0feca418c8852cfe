import type { FinishedTurn, GmRecord } from '../record/record';
import { type TripRecord, tripsAfter } from '../record/shares';

/** A character's record, with what their card says of the last turn. */
export interface ShownTrip extends TripRecord {
  /** Those with a `day` are from the turns before it that Travel on passed over. */
  latest: { text: string; proud: boolean; day?: number }[];
}

const MOST_EARLIER = 4;

/** The last turn's deeds, after the proud ones that no card has shown. */
function latestOf(finished: readonly FinishedTurn[], id: string): ShownTrip['latest'] {
  const before = finished.slice(0, -1);
  const earlier = before
    .slice(before.findLastIndex(({ passedOver }) => !passedOver) + 1)
    .flatMap(({ start: { day }, shares }) =>
      (shares?.[id]?.deeds ?? []).flatMap(({ text, rank }) => (rank ? { text, proud: true, day } : [])),
    );
  const deeds = finished.at(-1)?.shares?.[id]?.deeds ?? [];
  return [...earlier.slice(-MOST_EARLIER), ...deeds.map(({ text, rank }) => ({ text, proud: !!rank }))];
}

/** By character, for those who are still in the party and have travelled. */
export function shownTrips({ history, party }: GmRecord): Record<string, ShownTrip> {
  const trips = tripsAfter(history.archives, history.finished);
  return Object.fromEntries(
    party.members.flatMap(({ id }) => {
      const trip = trips[id];
      return trip ? [[id, { ...trip, latest: latestOf(history.finished, id) }]] : [];
    }),
  );
}
