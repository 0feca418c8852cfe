import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { calendarWithMonths } from '../../../src/campaign/record/migrations/calendar';
import {
  type Calendar,
  dateName,
  dateOf,
  dayOf,
  daysIn,
  MAIN_PHASES,
  phaseOfMoon,
  SEASONS,
  USUAL_CALENDAR,
  weekdayOf,
} from '../../../src/world/calendar';
import { nextDue, type Repeat } from '../../../src/world/reminders';

const whole = (min: number, max: number) => fc.integer({ min, max });
const calendars: fc.Arbitrary<Calendar> = fc.record({
  months: fc
    .array(fc.record({ days: fc.oneof(whole(1, 7), whole(8, 45)), season: fc.constantFrom(...SEASONS) }), {
      minLength: 1,
      maxLength: 14,
    })
    .map((months) => months.map((month, index) => ({ ...month, name: `M${index}x` }))),
  weekdays: whole(0, 10).map((length) => Array.from({ length }, (_, index) => `W${index}`)),
  moons: fc.tuple(
    fc.record({
      id: fc.constant('moon'),
      name: fc.constant('Moon'),
      cycle: fc.oneof(
        whole(4, 60),
        whole(400, 6000).map((cycle) => cycle / 100),
      ),
      phase: fc.constantFrom(...MAIN_PHASES),
      day: whole(-5000, 5000),
    }),
  ),
  daysBefore: fc.oneof(whole(-800, 800), whole(0, 600_000)),
  firstWeekday: whole(0, 9),
});
const daysFrom = (first: number, length: number) => Array.from({ length }, (_, index) => first + index);
const gapsIn = (days: number[]) => days.slice(1).map((day, index) => day - days[index]);

describe('in any calendar', () => {
  test('each day has a date of its own, and the date gives the day back', () => {
    fc.assert(
      fc.property(calendars, (calendar) => {
        const days = daysFrom(1, 800);
        expect(days.map((day) => dayOf(calendar, dateOf(calendar, day)))).toEqual(days);
        expect(new Set(days.map((day) => dateName(calendar, day))).size).toBe(days.length);
      }),
    );
  });

  test('dates and weekdays go on without gaps', () => {
    fc.assert(
      fc.property(calendars, (calendar) => {
        const { months, weekdays } = calendar;
        let { year, month, date } = dateOf(calendar, 1);
        let weekday = weekdayOf(calendar, 1);
        const counted = daysFrom(2, 800).map(() => {
          if (++date > months[month].days) [date, month] = [1, month + 1];
          if (month === months.length) [month, year] = [0, year + 1];
          if (++weekday >= weekdays.length) weekday = 0;
          return { year, month, date, season: months[month].season, weekday };
        });
        expect(
          daysFrom(2, 800).map((day) => ({ ...dateOf(calendar, day), weekday: weekdayOf(calendar, day) })),
        ).toEqual(counted);
      }),
    );
  });

  test('a moon has its known phase, and passes through each main phase in turn', () => {
    fc.assert(
      fc.property(calendars, ({ moons: [moon] }) => {
        expect(phaseOfMoon(moon, moon.day)).toBe(moon.phase);
        const seen = daysFrom(1, 400)
          .map((day) => MAIN_PHASES.findIndex((phase) => phase === phaseOfMoon(moon, day)))
          .filter((index) => index >= 0);
        expect(new Set(gapsIn(seen).map((gap) => (gap + 4) % 4))).toEqual(new Set([1]));
        expect(Math.abs(seen.length - 1600 / moon.cycle)).toBeLessThanOrEqual(1);
      }),
    );
  });

  test('each repeat falls on the days that its words name, and on no others', () => {
    fc.assert(
      fc.property(calendars, whole(1, 200), whole(1, 40), (calendar, first, apart) => {
        const { months, weekdays, moons } = calendar;
        const start = dateOf(calendar, first);
        const ordinary = (month: number) => months[month].days > 7 || months.every(({ days }) => days <= 7);
        const cases: [Repeat | undefined, (day: number, on: typeof start) => boolean][] = [
          [undefined, (day) => day === first],
          [apart, (day) => (day - first) % apart === 0],
          [
            'week',
            (day) =>
              weekdays.length > 0
                ? weekdayOf(calendar, day) === weekdayOf(calendar, first)
                : (day - first) % 7 === 0,
          ],
          [
            'month',
            (day, { month, date }) =>
              day === first || (ordinary(month) && date === Math.min(start.date, months[month].days)),
          ],
          ['year', (_, { month, date }) => month === start.month && date === start.date],
          [{ moon: 'moon', phase: 'full' }, (day) => phaseOfMoon(moons[0], day) === 'full'],
          [{ moon: 'moon', phase: 'new' }, (day) => phaseOfMoon(moons[0], day) === 'new'],
        ];
        for (const [every, falls] of cases) {
          const due = daysFrom(first, 700 + daysIn(months)).filter((day) =>
            falls(day, dateOf(calendar, day)),
          );
          const days = daysFrom(1, 600);
          expect(days.map((today) => nextDue({ day: first, every }, today, calendar))).toEqual(
            days.map((today) => due.find((day) => day >= today) ?? null),
          );
        }
      }),
    );
  }, 60_000);
});

test('a calendar of four seasons keeps every date and season that it had', () => {
  expect(calendarWithMonths()).toEqual(USUAL_CALENDAR);
  fc.assert(
    fc.property(
      whole(0, 3),
      whole(1, 999),
      whole(1, 999),
      whole(1, 5000),
      (start, firstDay, daysInSeason, day) => {
        const calendar = calendarWithMonths({ season: SEASONS[start], firstDay, daysInSeason }) as Calendar;
        const elapsed = day + firstDay - 2;
        const seasons = start + Math.floor(elapsed / daysInSeason);
        const [season, year] = [SEASONS[seasons % 4], Math.floor(seasons / 4) + 1];
        expect(dateOf(calendar, day).season).toBe(season);
        expect(dateName(calendar, day).toLowerCase()).toBe(
          `${season} ${(elapsed % daysInSeason) + 1}${year > 1 ? `, year ${year}` : ''}`,
        );
      },
    ),
  );
});

test('a moon waxes and then wanes', () => {
  const moon = { id: 'a', name: 'Moon', cycle: 8, phase: 'new', day: 1 } as const;
  expect(
    daysFrom(1, 8)
      .map((day) => phaseOfMoon(moon, day))
      .join(', '),
  ).toBe(
    'new, waxing crescent, first quarter, waxing gibbous, full, waning gibbous, last quarter, waning crescent',
  );
});
