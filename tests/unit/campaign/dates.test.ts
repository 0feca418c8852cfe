import { describe, expect, test } from 'vitest';
import {
  adoptReadyCalendar,
  putMoon,
  removeMoon,
  setMonths,
  setToday,
  setWeekdays,
} from '../../../src/campaign/moves/calendar';
import { addReminder, editReminder, removeReminder } from '../../../src/campaign/moves/reminders';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { openAside } from '../../../src/campaign/step-ins';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { chaptersOf } from '../../../src/ui/journal/chapters';
import { dateName, phaseOfMoon } from '../../../src/world/calendar';
import { calmRandom } from '../support/random';
import { contentsOf } from '../support/secrets';
import { OWNER, seatTable, Solo } from '../support/table';

const RANSOM = { title: 'The ransom is due', text: 'A rider waits.', notes: 'He lies.', day: 4 };
const calendarOf = (solo: Solo) => solo.game.record.rules.calendar;
const remindersOf = (solo: Solo) => solo.game.record.world.reminders;
const today = (solo: Solo) => dateName(calendarOf(solo), solo.game.record.turn.start.day);

describe('the calendar', () => {
  test('the ready one keeps the season, and how far into it the party is', () => {
    const solo = new Solo().play(setToday({ year: 3, month: 2, date: 45 }), adoptReadyCalendar);
    expect([today(solo), solo.game.run.turn.season]).toEqual(['Ploughday, Russet 15, year 3', 'autumn']);
    expect(calendarOf(solo).moons).toHaveLength(1);
  });

  test('today can be named on any day, and the journal is dated back from it', () => {
    const solo = new Solo().finishDay().finishDay().play(adoptReadyCalendar);
    solo.play(setToday({ year: 412, month: 0, date: 1 }, 3));
    expect([today(solo), solo.game.record.turn.start.day]).toEqual(['Marketday, Thaw 1, year 412', 3]);
    const { journal, table } = project(solo.game);
    expect(chaptersOf(journal, [], table.calendar, 3).map(({ title }) => title)).toEqual([
      'Day 1 · Millday, Lean 30, year 411',
      'Day 2 · Wellday, Lean 31, year 411',
    ]);
  });

  test('today, a moon and a dated reminder keep their dates when a festival and a weekday are added', () => {
    const solo = new Solo().play(adoptReadyCalendar, setToday({ year: 412, month: 1, date: 30 }, 3));
    solo.play(addReminder({ ...RANSOM, byDate: true }), addReminder(RANSOM));
    solo.play(putMoon({ name: 'Red', cycle: 29.5, phase: 'full', day: 4 }));
    const { months, weekdays } = calendarOf(solo);
    solo.play(setMonths(months.toSpliced(2, 0, { name: 'Feast', days: 1, season: 'spring' })));
    solo.play(setWeekdays(['Firstday', ...weekdays]));
    expect([1, 2].map((day) => dateName(calendarOf(solo), day))).toEqual([
      'Marketday, Seedtime 30, year 412',
      'Forgeday, Feast, year 412',
    ]);
    expect(remindersOf(solo).map(({ day }) => day)).toEqual([5, 4]);
    expect(phaseOfMoon(calendarOf(solo).moons[1], 5)).toBe('full');
  });

  test('a reminder whose date is skipped is still to come', () => {
    const solo = new Solo().play(
      addReminder({ ...RANSOM, byDate: true }),
      setToday({ year: 412, month: 0, date: 1 }),
    );
    expect(remindersOf(solo)[0].day).toBe(4);
  });

  test('the World page undoes and redoes an edit, with the reminders that it moved', () => {
    const [solo, history] = [new Solo().play(addReminder({ ...RANSOM, byDate: true })), new WorldHistory()];
    const state = () => [today(solo), remindersOf(solo)[0].day];
    solo.play(history.record('Date', setToday({ year: 1, month: 0, date: 3 })));
    expect([state(), solo.play(history.undo) && state(), solo.play(history.redo) && state()]).toEqual([
      ['Spring 3', 2],
      ['Spring 1', 4],
      ['Spring 3', 2],
    ]);
  });

  test('a moon stays while a reminder follows it, and both are stored whole', () => {
    const solo = new Solo().play(adoptReadyCalendar);
    const moon = calendarOf(solo).moons[0].id;
    solo.play(addReminder({ ...RANSOM, byDate: true, shared: true, every: { moon, phase: 'full' } }));
    const stored = migrate(JSON.parse(JSON.stringify(solo.game.record)));
    expect([stored.rules.calendar, stored.world.reminders]).toEqual([calendarOf(solo), remindersOf(solo)]);
    expect(() => solo.play(removeMoon(moon))).toThrow('“The ransom is due” follows this moon');
    solo.play(removeReminder(remindersOf(solo)[0].id), removeMoon(moon));
    expect(calendarOf(solo).moons).toEqual([]);
  });
});

test.each([
  [setToday({ year: 1, month: 0, date: 92 }), 'Spring has no day 92: it has 91 days.'],
  [setToday({ year: NaN, month: 0, date: 1 }), 'The year must be a whole number'],
  [putMoon({ name: ' ', cycle: 28, phase: 'new', day: 1 }), 'Give the moon a name.'],
  [putMoon({ name: 'Red', cycle: NaN, phase: 'new', day: 1 }), 'from 4 to 9999 days'],
  [addReminder({ ...RANSOM, title: ' ' }), 'Give the reminder a title.'],
  [addReminder({ ...RANSOM, day: 1 }), 'Spring 1 has passed. Today is Spring 2'],
  [addReminder({ ...RANSOM, day: 2.5 }), 'as a whole number'],
  [addReminder({ ...RANSOM, every: 0 }), 'from 1 to 99999'],
])('bad input is refused with the cause: case %#', (move, cause) => {
  expect(() => new Solo().finishDay().play(move)).toThrow(cause);
});

describe.each(['half-the-fun', 'red-hack', 'hit-dice'])('a reminder in %s', (rules) => {
  const sample = () => newCampaign(sampleJourney(rules), OWNER, calmRandom());

  test('is counted down, and opens a scene on its day', () => {
    const solo = new Solo(calmRandom('b'), sample()).play(addReminder({ ...RANSOM, day: 2, shared: true }));
    expect([openAside(solo.game), project(solo.game).table.countdowns]).toEqual([
      undefined,
      [{ title: RANSOM.title, day: 2 }],
    ]);
    while (solo.game.record.turn.start.day < 2) solo.finishDay();
    expect(openAside(solo.game)).toMatchObject({
      title: RANSOM.title,
      text: RANSOM.text,
      notes: RANSOM.notes,
    });
  });

  test('gives the phones nothing but the title and day of a shared one', async () => {
    async function documentWith(secret: string, unshared: number[]) {
      const { doc, referee } = await seatTable([], calmRandom('b'), sample());
      await referee.play(
        addReminder({ ...RANSOM, text: secret, notes: secret, shared: true, every: secret.length }),
      );
      for (const day of unshared) {
        await referee.play(addReminder({ ...RANSOM, title: secret, day }));
        const { id } = referee.game.record.world.reminders.at(-1);
        await referee.play(editReminder(id, { ...RANSOM, title: secret, day, every: 'week' }));
      }
      return contentsOf(doc);
    }
    const plain = await documentWith('One', []);
    expect(plain).toContain(RANSOM.title);
    expect(await documentWith('Another', [1, 2, 9])).toBe(plain);
  });
});
