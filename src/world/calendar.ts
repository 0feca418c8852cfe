export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

export interface Month {
  name: string;
  days: number;
  season: Season;
}

/** In order, a quarter of a cycle apart. Each lasts one day. */
export const MAIN_PHASES = ['new', 'first quarter', 'full', 'last quarter'] as const;
export type MainPhase = (typeof MAIN_PHASES)[number];
export type Phase = MainPhase | `${'waxing' | 'waning'} ${'crescent' | 'gibbous'}`;

export interface Moon {
  id: string;
  name: string;
  /** Days from one new moon to the next. It need not be whole. */
  cycle: number;
  /** It had this phase on this day of the campaign, which may be before the first. */
  phase: MainPhase;
  day: number;
}

/** A "day" is counted from the campaign's first. A "date" is what the calendar calls it. */
export interface Calendar {
  months: Month[];
  /** There may be none. */
  weekdays: string[];
  moons: Moon[];
  /** How many days lie between the start of year 1 and day 1. */
  daysBefore: number;
  /** The weekday of day 1, from 0. */
  firstWeekday: number;
}

export interface CalendarDate {
  year: number;
  /** Its place in the year, from 0. */
  month: number;
  /** The day of the month, from 1. */
  date: number;
}

export const USUAL_CALENDAR: Calendar = {
  months: [
    { name: 'Spring', days: 91, season: 'spring' },
    { name: 'Summer', days: 91, season: 'summer' },
    { name: 'Autumn', days: 91, season: 'autumn' },
    { name: 'Winter', days: 91, season: 'winter' },
  ],
  weekdays: [],
  moons: [],
  daysBefore: 0,
  firstWeekday: 0,
};

/** Unlike `%`, it is never negative. */
export function remainder(count: number, divisor: number): number {
  return ((count % divisor) + divisor) % divisor;
}

export function daysIn(months: readonly Month[]): number {
  return months.reduce((sum, { days }) => sum + days, 0);
}

export function dateOf({ months, daysBefore }: Calendar, day: number): CalendarDate & { season: Season } {
  const elapsed = daysBefore + day - 1;
  const year = Math.floor(elapsed / daysIn(months)) + 1;
  let date = remainder(elapsed, daysIn(months)) + 1;
  for (const [month, { days, season }] of months.entries()) {
    if (date <= days) return { year, month, date, season };
    date -= days;
  }
  throw new Error(`The calendar has no date for day ${day}.`);
}

export function dayOf({ months, daysBefore }: Calendar, { year, month, date }: CalendarDate): number {
  return (year - 1) * daysIn(months) + daysIn(months.slice(0, month)) + date - daysBefore;
}

/** Its place in the week, from 0. */
export function weekdayOf({ weekdays, firstWeekday }: Calendar, day: number): number {
  return remainder(firstWeekday + day - 1, weekdays.length || 1);
}

/** A month of a week or less, in a year that has longer ones. */
export function isFestival({ months }: Calendar, { days }: Month): boolean {
  return days <= 7 && months.some((other) => other.days > 7);
}

function withYear(name: string, year: number): string {
  return year === 1 ? name : `${name}, year ${year}`;
}

/** "Spring", or "Spring, year 2" */
export function monthName(calendar: Calendar, day: number): string {
  const { month, year } = dateOf(calendar, day);
  return withYear(calendar.months[month]?.name ?? '', year);
}

/** "Spring 12". A festival of one day needs no number. */
export function shortDateName(calendar: Calendar, day: number): string {
  const { month, date } = dateOf(calendar, day);
  const own = calendar.months[month] as Month;
  return own.days === 1 && isFestival(calendar, own) ? own.name : `${own.name} ${date}`;
}

/** "Spring 12", or "Marketday, Thaw 12, year 412" */
export function dateName(calendar: Calendar, day: number): string {
  const [weekday, name] = [calendar.weekdays[weekdayOf(calendar, day)], shortDateName(calendar, day)];
  return withYear(weekday ? `${weekday}, ${name}` : name, dateOf(calendar, day).year);
}

/** The first day, from this one on, on which the moon has that phase. */
export function nextPhase(moon: Moon, phase: MainPhase, from: number): number {
  const quarters = MAIN_PHASES.indexOf(phase) - MAIN_PHASES.indexOf(moon.phase);
  const dayIn = (cycles: number): number => moon.day + Math.round((cycles + quarters / 4) * moon.cycle);
  const cycles = Math.floor((from - moon.day) / moon.cycle - quarters / 4);
  return dayIn(dayIn(cycles) >= from ? cycles : cycles + 1);
}

const PHASE_BEFORE: Record<MainPhase, Phase> = {
  new: 'waning crescent',
  'first quarter': 'waxing crescent',
  full: 'waxing gibbous',
  'last quarter': 'waning gibbous',
};

export function phaseOfMoon(moon: Moon, day: number): Phase {
  const soonest = MAIN_PHASES.reduce((a, b) => (nextPhase(moon, b, day) < nextPhase(moon, a, day) ? b : a));
  return nextPhase(moon, soonest, day) === day ? soonest : PHASE_BEFORE[soonest];
}
