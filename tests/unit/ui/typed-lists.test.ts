import { expect, test } from 'vitest';
import { makeMonthsText, parseMonths, parseWeekdays } from '../../../src/ui/calendar/typed-lists';

const read = (text: string) =>
  parseMonths(text)
    .map(({ name, days, season }) => `${name}/${days}/${season}`)
    .join(' ');

test.each([
  ['Rime, 31, winter\nThaw, 28, spring', 'Rime/31/winter Thaw/28/spring'],
  ['Rime\t31\tWinter\r\n\r\nThaw\t28\tFall', 'Rime/31/winter Thaw/28/autumn'],
  ['1. Rime (31 days), winter\n2) High Summer - 28 days (summer)', 'Rime/31/winter High Summer/28/summer'],
  ['Rime 31 winter, Thaw 28, spring; Sheaf, 5', 'Rime/31/winter Thaw/28/spring Sheaf/5/spring'],
  ['Month 1, 20, winter\n2nd Moon: 9 summer', 'Month 1/20/winter 2nd Moon/9/summer'],
  ['A, B, C, D', 'A/30/spring B/30/summer C/30/autumn D/30/winter'],
  ['A\nFeast 1\nB, winter\nC\nD', 'A/30/autumn Feast/1/autumn B/30/winter C/30/spring D/30/summer'],
  ['A\nB, spring\nC\nD, winter', 'A/30/winter B/30/spring C/30/spring D/30/winter'],
])('the months %j are read, and read again as they are shown', (text, months) => {
  expect(read(text)).toBe(months);
  expect(read(makeMonthsText(parseMonths(text)))).toBe(months);
});

test.each([
  [' \n', 'at least one month'],
  ['Rime, 0\nThaw', 'from 1 to 999'],
  ['Rime, -5\nThaw', 'from 1 to 999'],
  ['Rime, 30.5\nThaw', 'whole number'],
  ['Rime, 30, wintr\nThaw', '“wintr” is not a season'],
  ['Rime, thirty\nThaw', 'days in figures'],
  ['30\nThaw', 'needs a name'],
  ['Rime\nRime', 'there twice'],
  [`${'x'.repeat(61)}\nThaw`, 'too long'],
  [Array.from({ length: 101 }, (_, index) => `M${index}`).join('\n'), 'The most is 100'],
])('bad months are refused with the cause: case %#', (text, cause) => {
  expect(() => parseMonths(text)).toThrow(cause);
});

test('weekdays come between commas or on lines, and there may be none', () => {
  expect([parseWeekdays('Sun day, Moonday\n3. Last,'), parseWeekdays(' ')]).toEqual([
    ['Sun day', 'Moonday', 'Last'],
    [],
  ]);
  expect(() => parseWeekdays('A, A')).toThrow('there twice');
});
