import * as v from 'valibot';
import { type Calendar, SEASONS } from '../../../world/calendar';
import type { Reminder } from '../../../world/reminders';
import { Flag, type Of, SomeNumber } from './basics';

export const CalendarSchema: Of<Calendar> = v.object({
  season: v.picklist(SEASONS),
  firstDay: v.number(),
  daysInSeason: v.number(),
});

export const ReminderSchema: Of<Reminder> = v.object({
  id: v.string(),
  title: v.string(),
  text: v.string(),
  notes: v.string(),
  day: v.number(),
  every: SomeNumber,
  shared: Flag,
});
