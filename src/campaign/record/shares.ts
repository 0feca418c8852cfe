/** A sentence on what a character did. */
export interface ToldDeed {
  /** Its kind, so that a record keeps one moment of each. */
  what: string;
  text: string;
  /** A `best` one goes in their record, and a `notable` one in the journal too. The rest are routine, for their card. */
  rank?: 'best' | 'notable';
}

/** One character's share in a finished turn. Players may know all of it. */
export interface Share {
  /** '' for none. */
  role: string;
  /** Of the checks whose outcome the players were shown. */
  rolls: number;
  passed: number;
  deeds: ToldDeed[];
}

/** A character's record of the trip. It has a fixed size, however long that is. */
export interface TripRecord {
  days: number;
  lastDay: number;
  /** The turns spent in each role, by its id. */
  roles: Record<string, number>;
  rolls: number;
  passed: number;
  /** The newest first. */
  moments: { day: number; what: string; text: string }[];
}

/** By character. */
export type TripRecords = Record<string, TripRecord>;

const MOST_MOMENTS = 5;

const NO_TRIP: TripRecord = { days: 0, lastDay: 0, roles: {}, rolls: 0, passed: 0, moments: [] };

function withShare(trip: TripRecord, day: number, { role, rolls, passed, deeds }: Share): TripRecord {
  const fresh = deeds.flatMap(({ what, text, rank }) => (rank ? { day, what, text } : []));
  const older = trip.moments.filter(({ what }) => !fresh.some((each) => each.what === what));
  return {
    days: trip.days + Number(trip.days === 0 || day !== trip.lastDay),
    lastDay: day,
    roles: role ? { ...trip.roles, [role]: (trip.roles[role] ?? 0) + 1 } : trip.roles,
    rolls: trip.rolls + rolls,
    passed: trip.passed + passed,
    moments: [...fresh, ...older].slice(0, MOST_MOMENTS),
  };
}

interface Played {
  start: { day: number };
  shares?: Record<string, Share>;
}

/** The records after `turns`, which follow the last of `archives`. Each archive keeps the totals as they stood at its end. */
export function tripsAfter(
  archives: readonly { trips?: TripRecords }[],
  turns: readonly Played[],
): TripRecords {
  const trips = new Map(Object.entries(archives.at(-1)?.trips ?? {}));
  for (const { start, shares = {} } of turns)
    for (const [id, share] of Object.entries(shares))
      trips.set(id, withShare(trips.get(id) ?? NO_TRIP, start.day, share));
  return Object.fromEntries(trips);
}
