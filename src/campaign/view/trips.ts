import type { GmRecord } from '../record/record';
import { type TripRecord, tripsAfter } from '../record/shares';

/** A character's record, with what their card says of the last turn. */
export interface ShownTrip extends TripRecord {
  latest: { text: string; proud: boolean }[];
}

/** By character, for those who are still in the party and have travelled. */
export function shownTrips({ history, party }: GmRecord): Record<string, ShownTrip> {
  const trips = tripsAfter(history.archives, history.finished);
  return Object.fromEntries(
    party.members.flatMap(({ id }) => {
      const [trip, deeds = []] = [trips[id], history.finished.at(-1)?.shares?.[id]?.deeds];
      const latest = deeds.map(({ text, rank }) => ({ text, proud: !!rank }));
      return trip ? [[id, { ...trip, latest }]] : [];
    }),
  );
}
