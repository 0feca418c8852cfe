import { LONGEST_NAME } from '../../campaign/record/values';
import { Refusal } from '../../engine/refusal';
import { isolated, withoutDirectionMarks } from '../../engine/text/words';
import { type Month, remainder, type Season, SEASONS } from '../../world/calendar';

// Months and weekdays as a GM types them, or pastes them from a book or a spreadsheet.

const [MOST_MONTHS, MOST_WEEKDAYS, MOST_DAYS, USUAL_DAYS] = [100, 30, 999, 30];
const LONGEST_LINE = 200;

/** "1.", "2)" or a bullet. */
const LIST_MARK = /^(?:\d+[.)]|[-*•])\s+/;
/** A name, its days, and what follows them. The days are the last number that stands alone. */
const WITH_DAYS = /^(.*)(?:^|[\s,:(|–—])([-−]?\d+(?:\.\d+)?)(?:\s*days?)?(?![^\s,;)|])(.*)$/i;
const WITHOUT_DAYS = /^([^,\t]*)()(.*)$/;
/** A comma that begins another month, and not this one's days or season. */
const NEXT_MONTH =
  /[,;](?!\s*(?:\d+(?:\s*days?)?(?:\s+\w+)?|spring|summer|autumn|fall|winter)\s*(?:[,;]|$))/i;

function bare(text: string): string {
  return text.replace(/^[\s,;:()|–—-]+|[\s,;:(|–—-]+$/g, '');
}

function itemsIn(text: string, separator: RegExp): string[] {
  const whole = withoutDirectionMarks(text).trim();
  return whole
    .split(/[\n\r]/.test(whole) ? /[\n\r]/ : separator)
    .map((item) => item.trim().replace(LIST_MARK, ''))
    .filter(Boolean);
}

function refuseNames(names: readonly string[], kind: string, most: number): void {
  if (names.length > most) throw new Refusal(`That is ${names.length} ${kind}s. The most is ${most}.`);
  const long = names.find((name) => name.length > LONGEST_NAME);
  if (long)
    throw new Refusal(`“${long.slice(0, 20)}…” is too long: a name has at most ${LONGEST_NAME} letters.`);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new Refusal(`“${twice}” is there twice. Give each ${kind} a name of its own.`);
}

function seasonNamed(word: string): Season | undefined {
  return SEASONS.find((season) => season === word.toLowerCase().replace(/^fall$/, 'autumn'));
}

function parseMonth(line: string): Omit<Month, 'season'> & { season?: Season } {
  if (line.length > LONGEST_LINE) throw new Refusal(`“${line.slice(0, 20)}…” is too long for one month.`);
  const [, before = '', count, after = ''] = WITH_DAYS.exec(line) ?? WITHOUT_DAYS.exec(line) ?? [];
  const [name, days, rest] = [
    bare(before),
    count ? Number(count) : USUAL_DAYS,
    bare(after.replace(/\)/g, '')),
  ];
  if (!name) throw new Refusal(`“${line}” needs a name before its days, as in “Thaw, 30”.`);
  if (!Number.isInteger(days) || days < 1 || days > MOST_DAYS)
    throw new Refusal(`“${line}”: a month has a whole number of days, from 1 to ${MOST_DAYS}.`);
  if (rest && !seasonNamed(rest)) {
    throw new Refusal(
      `“${line}”: “${rest}” is not a season. After the name come the days in figures, then spring, summer, autumn or winter.`,
    );
  }
  return { name, days, season: seasonNamed(rest) };
}

/** A season lasts until another is named. Where only one is, or none, the year is shared evenly among all four. */
function withSeasons(months: ReturnType<typeof parseMonth>[]): Month[] {
  const named = months.flatMap(({ season }) => season ?? []);
  const daysUpTo = (end: number): number => months.slice(0, end).reduce((sum, { days }) => sum + days, 0);
  const start = daysUpTo(
    Math.max(
      0,
      months.findIndex(({ season }) => season),
    ),
  );
  const evenShare = (days: number, index: number): Season | undefined => {
    const quarter = Math.floor((4 * (daysUpTo(index) + days / 2 - start)) / daysUpTo(months.length));
    return SEASONS[remainder(SEASONS.indexOf(named[0] ?? 'spring') + quarter, 4)];
  };
  let current = named.at(-1) ?? 'spring';
  return months.map(({ name, days, season }, index) => {
    current = season ?? (named.length < 2 ? evenShare(days, index) : undefined) ?? current;
    return { name: isolated(name), days, season: current };
  });
}

export function parseMonths(text: string): Month[] {
  const months = itemsIn(text, NEXT_MONTH).map(parseMonth);
  if (months.length === 0) throw new Refusal('A year needs at least one month. Type one, as in “Thaw, 30”.');
  refuseNames(
    months.map(({ name }) => name),
    'month',
    MOST_MONTHS,
  );
  return withSeasons(months);
}

export function makeMonthsText(months: readonly Month[]): string {
  return months.map(({ name, days, season }) => `${name}, ${days}, ${season}`).join('\n');
}

export function parseWeekdays(text: string): string[] {
  const names = itemsIn(text.replace(/[,;\t]/g, '\n'), /\n/);
  refuseNames(names, 'weekday', MOST_WEEKDAYS);
  return names.map(isolated);
}
