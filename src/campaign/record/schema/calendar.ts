import * as v from 'valibot';
import { type Calendar, MAIN_PHASES, SEASONS } from '../../../world/calendar';
import type { Reminder } from '../../../world/reminders';
import { Flag, type Of, Texts } from './basics';

/** Without a month that has days in it, no day would have a date. */
const Months = v.pipe(
  v.array(
    v.object({ name: v.string(), days: v.pipe(v.number(), v.minValue(1)), season: v.picklist(SEASONS) }),
  ),
  v.nonEmpty(),
);

export const CalendarSchema: Of<Calendar> = v.object({
  months: Months,
  weekdays: Texts,
  moons: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      cycle: v.number(),
      phase: v.picklist(MAIN_PHASES),
      day: v.number(),
    }),
  ),
  daysBefore: v.number(),
  firstWeekday: v.number(),
});

export const ReminderSchema: Of<Reminder> = v.object({
  id: v.string(),
  title: v.string(),
  text: v.string(),
  notes: v.string(),
  day: v.number(),
  byDate: Flag,
  every: v.optional(
    v.union([
      v.number(),
      v.picklist(['week', 'month', 'year']),
      v.object({ moon: v.string(), phase: v.picklist(['full', 'new']) }),
    ]),
  ),
  shared: Flag,
  doneOn: v.optional(v.number()),
  site: v.optional(v.string()),
  offer: v.optional(v.string()),
});
