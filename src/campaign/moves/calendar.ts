import { Refusal } from '../../engine/refusal';
import { counted, isolated } from '../../engine/text/words';
import {
  type Calendar,
  type CalendarDate,
  dateOf,
  dayOf,
  daysIn,
  type Month,
  type Moon,
  remainder,
  weekdayOf,
} from '../../world/calendar';
import { nextDue, type Reminder, remindersOf } from '../../world/reminders';
import { amended, type GmRecord } from '../record/record';
import type { Move } from './play';
import { inSequence } from './sequence';

const LAST_YEAR = 99_999;
export const MOST_MOONS = 8;
/** In a shorter cycle, two of the main phases would share a day. */
const [SHORTEST_CYCLE, LONGEST_CYCLE] = [4, 9999];

/** The day of a date that the GM typed. */
export function dayOrRefuse(calendar: Calendar, typed: CalendarDate): number {
  const { year, date } = typed;
  const month = calendar.months[typed.month];
  if (!month) throw new Refusal('Choose a month.');
  if (!Number.isInteger(date)) throw new Refusal(`Give the day of ${month.name} as a whole number.`);
  if (date < 1 || date > month.days)
    throw new Refusal(`${month.name} has no day ${date}: it has ${counted(month.days, 'day')}.`);
  if (!Number.isInteger(year) || Math.abs(year) > LAST_YEAR)
    throw new Refusal(`The year must be a whole number from −${LAST_YEAR} to ${LAST_YEAR}.`);
  return dayOf(calendar, typed);
}

/** Months are typed as a list, so they have no ids. One is known by its name, or if it was renamed, by its place. */
function sameDate(from: Calendar, day: number, months: readonly Month[]): CalendarDate | undefined {
  const { year, month: place, date } = dateOf(from, day);
  const named = months.findIndex(({ name }) => name === from.months[place]?.name);
  const month = named < 0 && months.length === from.months.length ? place : named;
  const days = months[month]?.days;
  return days ? { year, month, date: Math.min(date, days) } : undefined;
}

/** As far into the same season, so that new months do not change the weather. */
function sameSeason(from: Calendar, day: number, months: Month[]): CalendarDate {
  const { year, month, date, season } = dateOf(from, day);
  const ofSeason = (some: Month[]): Month[] => some.filter((each) => each.season === season);
  const own = ofSeason(months);
  if (own.length === 0) return { year, month: 0, date: 1 };
  const days = Math.min(daysIn(ofSeason(from.months.slice(0, month))) + date, daysIn(own));
  const within = dateOf({ ...from, months: own, daysBefore: 0 }, days);
  return { year, month: months.indexOf(own[within.month] as Month), date: within.date };
}

function withDate(calendar: Calendar, day: number, date: CalendarDate): Calendar {
  return { ...calendar, daysBefore: calendar.daysBefore + dayOf(calendar, date) - day };
}

function withWeekday(calendar: Calendar, day: number, weekday: number): Calendar {
  return { ...calendar, firstWeekday: remainder(weekday - day + 1, calendar.weekdays.length || 1) };
}

export function withMonths(calendar: Calendar, today: number, months: Month[]): Calendar {
  const date = sameDate(calendar, today, months) ?? sameSeason(calendar, today, months);
  return withDate({ ...calendar, months }, today, date);
}

/** Gives the days other dates. Moons and reminders that were set by a date go with it. */
function redated(record: GmRecord, calendar: Calendar): GmRecord {
  const [old, today] = [record.rules.calendar, record.turn.start.day];
  const moved = (day: number): number => {
    const date = sameDate(old, day, calendar.months);
    return date ? dayOf(calendar, date) : day;
  };
  const follow = (reminder: Reminder): Reminder => {
    if (!reminder.byDate || nextDue(reminder, today, old) === null) return reminder;
    const day = moved(reminder.day);
    // On a date that has now passed it would never come up.
    return day < today && !reminder.every ? reminder : { ...reminder, day };
  };
  const moons = calendar.moons.map((moon) => ({ ...moon, day: moved(moon.day) }));
  return amended(record, {
    rules: { calendar: { ...calendar, moons } },
    world: { reminders: record.world.reminders.map(follow) },
  });
}

function amendedCalendar(record: GmRecord, changes: Partial<Calendar>): GmRecord {
  return amended(record, { rules: { calendar: { ...record.rules.calendar, ...changes } } });
}

/** Says what today is called. No time passes. */
export function setToday(date: CalendarDate, weekday?: number): Move {
  return ({ record }) => {
    const [{ calendar }, today] = [record.rules, record.turn.start.day];
    dayOrRefuse(calendar, date);
    const dated = withDate(calendar, today, date);
    return redated(record, withWeekday(dated, today, weekday ?? weekdayOf(calendar, today)));
  };
}

export function setMonths(months: Month[]): Move {
  return ({ record }) => redated(record, withMonths(record.rules.calendar, record.turn.start.day, months));
}

/** Today keeps its weekday's name if that is still there, and otherwise its place in the week. */
export function setWeekdays(weekdays: string[]): Move {
  return ({ record }) => {
    const [{ calendar }, today] = [record.rules, record.turn.start.day];
    const place = weekdayOf(calendar, today);
    const named = weekdays.indexOf(calendar.weekdays[place] ?? '');
    return amendedCalendar(record, withWeekday({ ...calendar, weekdays }, today, named < 0 ? place : named));
  };
}

/** Adds a moon, or changes the one with that id. */
export function putMoon(moon: Omit<Moon, 'id'>, id?: string): Move {
  return ({ record }, random) => {
    const { moons } = record.rules.calendar;
    const name = isolated(moon.name.trim());
    if (!name) throw new Refusal('Give the moon a name.');
    if (!(moon.cycle >= SHORTEST_CYCLE && moon.cycle <= LONGEST_CYCLE))
      throw new Refusal(`A moon’s cycle must be from ${SHORTEST_CYCLE} to ${LONGEST_CYCLE} days.`);
    if (id)
      return amendedCalendar(record, {
        moons: moons.map((each) => (each.id === id ? { ...moon, name, id } : each)),
      });
    if (moons.length >= MOST_MOONS) throw new Refusal(`A calendar has at most ${MOST_MOONS} moons.`);
    return amendedCalendar(record, { moons: [...moons, { ...moon, name, id: random.newId() }] });
  };
}

export function removeMoon(id: string): Move {
  return ({ record }) => {
    const follower = remindersOf(record.world).find(
      ({ every }) => typeof every === 'object' && every.moon === id,
    );
    if (follower)
      throw new Refusal(`“${follower.title}” follows this moon. Change or remove that reminder first.`);
    return amendedCalendar(record, { moons: record.rules.calendar.moons.filter((moon) => moon.id !== id) });
  };
}

const READY_MONTHS: Month[] = [
  { name: 'Thaw', days: 30, season: 'spring' },
  { name: 'Seedtime', days: 30, season: 'spring' },
  { name: 'Blossom', days: 31, season: 'spring' },
  { name: 'Longlight', days: 30, season: 'summer' },
  { name: 'Haymow', days: 30, season: 'summer' },
  { name: 'Swelter', days: 31, season: 'summer' },
  { name: 'Sheaf', days: 30, season: 'autumn' },
  { name: 'Russet', days: 30, season: 'autumn' },
  { name: 'Mistfall', days: 31, season: 'autumn' },
  { name: 'Rime', days: 30, season: 'winter' },
  { name: 'Longdark', days: 30, season: 'winter' },
  { name: 'Lean', days: 31, season: 'winter' },
];
const READY_WEEKDAYS = ['Ploughday', 'Millday', 'Wellday', 'Marketday', 'Forgeday', 'Aleday', 'Restday'];

/** Twelve months to start from. Weekdays and moons of the GM's own stay. */
export const adoptReadyCalendar: Move = (game, random) => {
  const { weekdays, moons } = game.record.rules.calendar;
  const moves = [
    setMonths(READY_MONTHS),
    ...(weekdays.length === 0 ? [setWeekdays(READY_WEEKDAYS)] : []),
    ...(moons.length === 0
      ? [putMoon({ name: 'The Moon', cycle: 28, phase: 'first quarter', day: game.record.turn.start.day })]
      : []),
  ];
  return inSequence(...moves)(game, random);
};
