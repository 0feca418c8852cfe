export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

export interface Calendar {
  /** The season of day 1, and which day of it that is. */
  season: Season;
  firstDay: number;
  daysInSeason: number;
}

export const USUAL_CALENDAR: Calendar = { season: 'spring', firstDay: 1, daysInSeason: 91 };

export function dateOf(
  { season, firstDay, daysInSeason }: Calendar,
  day: number,
): { season: Season; date: number; year: number } {
  const elapsed = day + firstDay - 2;
  const seasons = SEASONS.indexOf(season) + Math.floor(elapsed / daysInSeason);
  return {
    season: SEASONS[seasons % 4] ?? season,
    date: (elapsed % daysInSeason) + 1,
    year: Math.floor(seasons / 4) + 1,
  };
}

/** "Spring 12", or "Spring 12, year 2" */
export function dateName(calendar: Calendar, day: number): string {
  const { season, date, year } = dateOf(calendar, day);
  return `${season.charAt(0).toUpperCase()}${season.slice(1)} ${date}${year > 1 ? `, year ${year}` : ''}`;
}
