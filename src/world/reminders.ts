import { type Calendar, dateOf, daysIn, isFestival, nextPhase } from './calendar';
import { sitesOf } from './key';
import type { Lands } from './world';

/** So many days, a part of the calendar, or a phase of the moon with that id. */
export type Repeat = number | 'week' | 'month' | 'year' | { moon: string; phase: 'full' | 'new' };

/** Something that falls due. It opens a scene at dawn. */
export interface Reminder {
  id: string;
  title: string;
  /** To read aloud, and for the GM alone. */
  text: string;
  notes: string;
  /** When it first falls due. One that follows a moon waits from this day for its phase. */
  day: number;
  /** The GM gave a date and not a number of days, so it keeps that date when the calendar changes. */
  byDate?: true;
  every?: Repeat;
  /** The players see its title, and count the days to it. */
  shared?: true;
  /** For a job: the id of the site where it is to be done. */
  site?: string;
  /** For a job: how it was offered. The campaign's first turn opens with this. */
  offer?: string;
  /** For a job: the day on which it was done. It is kept, in case the GM goes back to before that. */
  doneOn?: number;
}

/** Those not yet done. A job goes with its site when that is removed or the map is replaced, and comes back with it. */
export function remindersOf({ reminders, lands }: { reminders: Reminder[]; lands: Lands }): Reminder[] {
  return reminders.filter(
    ({ site: id, doneOn }) =>
      doneOn === undefined && (!id || sitesOf(lands).some(({ site }) => site.id === id)),
  );
}

/** The same date in each month, or the last day of one that is too short. Festivals are passed over. */
function nextMonthly(calendar: Calendar, first: number, today: number): number {
  const { date } = dateOf(calendar, first);
  const now = dateOf(calendar, today);
  const { months } = calendar;
  let before = today - now.date;
  for (const month of [...months.slice(now.month), ...months]) {
    const day = before + Math.min(date, month.days);
    if (day >= today && !isFestival(calendar, month)) return day;
    before += month.days;
  }
  throw new Error('The calendar has only festivals.');
}

/** The first day, from this one on, on which it falls due. */
export function nextDue(
  { day, every }: Pick<Reminder, 'day' | 'every'>,
  today: number,
  calendar: Calendar,
): number | null {
  if (typeof every === 'object') {
    const moon = calendar.moons.find(({ id }) => id === every.moon);
    return moon ? nextPhase(moon, every.phase, Math.max(day, today)) : null;
  }
  if (today <= day) return day;
  if (!every) return null;
  if (every === 'month') return nextMonthly(calendar, day, today);
  const lengths = { week: calendar.weekdays.length || 7, year: daysIn(calendar.months) };
  const days = typeof every === 'number' ? every : lengths[every];
  return day + Math.ceil((today - day) / days) * days;
}

/** Those still to come, each with its day, the soonest first. */
export function upcoming(
  reminders: readonly Reminder[],
  today: number,
  calendar: Calendar,
): { reminder: Reminder; day: number }[] {
  return reminders
    .flatMap((reminder) => {
      const day = nextDue(reminder, today, calendar);
      return day === null ? [] : { reminder, day };
    })
    .toSorted((a, b) => a.day - b.day);
}
