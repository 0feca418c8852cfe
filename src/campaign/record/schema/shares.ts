import * as v from 'valibot';
import type { Share, TripRecords } from '../shares';
import type { Of } from './basics';

const WORDS = { what: v.string(), text: v.string() };
const COUNTS = { rolls: v.number(), passed: v.number() };

export const SharesSchema: Of<Record<string, Share>> = v.record(
  v.string(),
  v.object({
    role: v.string(),
    ...COUNTS,
    deeds: v.array(v.object({ ...WORDS, rank: v.optional(v.picklist(['best', 'notable'])) })),
  }),
);

export const TripsSchema: Of<TripRecords> = v.record(
  v.string(),
  v.object({
    days: v.number(),
    lastDay: v.number(),
    roles: v.record(v.string(), v.number()),
    ...COUNTS,
    moments: v.array(v.object({ day: v.number(), ...WORDS })),
  }),
);
