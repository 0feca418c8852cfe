const SEASONS = ['spring', 'summer', 'autumn', 'winter'];
const NAMES = ['Spring', 'Summer', 'Autumn', 'Winter'];

export interface OldCalendar {
  /** The season of day 1, and which day of it that is. Day 200 of 91 could be set, and meant a day two seasons on. */
  season?: unknown;
  firstDay: number;
  daysInSeason: number;
}

/** Formats 1 and 2 had four seasons of one length. Each becomes a month, so every day keeps its date. */
export function calendarWithMonths(
  { season, firstDay, daysInSeason }: OldCalendar = { season: 'spring', firstDay: 1, daysInSeason: 91 },
): object {
  return {
    months: SEASONS.map((each, index) => ({ name: NAMES[index], days: daysInSeason, season: each })),
    weekdays: [],
    moons: [],
    daysBefore: Math.max(0, SEASONS.indexOf(String(season))) * daysInSeason + firstDay - 1,
    firstWeekday: 0,
  };
}
