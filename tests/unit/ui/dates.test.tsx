import { cleanup, fireEvent, render, screen, waitFor, within } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { afterEach, expect, test } from 'vitest';
import { adoptReadyCalendar, setToday } from '../../../src/campaign/moves/calendar';
import type { Move } from '../../../src/campaign/moves/play';
import { addReminder } from '../../../src/campaign/moves/reminders';
import { Countdowns } from '../../../src/ui/calendar/Countdowns';
import { DatesPage } from '../../../src/ui/calendar/DatesPage';
import { GmContext } from '../../../src/ui/gm/gm';
import { NoticeBoard, useNotices } from '../../../src/ui/shell/notices';
import { amended } from '../../../src/campaign/record/record';
import '../support/jsdom';
import { Solo } from '../support/table';

afterEach(() => {
  cleanup();
  localStorage.clear();
});

function showDates(solo: Solo) {
  const [game, setGame] = createSignal(solo.game);
  function Page() {
    const notices = useNotices();
    const play = async (move: Move) => setGame(solo.play(move).game);
    const gm = {
      record: () => game().record,
      turn: () => game().run.turn,
      editWorld: (_: string, move: Move) => notices.attempt(play(move)),
    };
    return (
      <GmContext.Provider value={gm}>
        <DatesPage header={null} />
      </GmContext.Provider>
    );
  }
  render(() => (
    <NoticeBoard>
      <Page />
    </NoticeBoard>
  ));
}

const press = (name: string) => fireEvent.click(screen.getAllByRole('button', { name })[0]);
const type = (label: string, value: string) =>
  fireEvent.input(screen.getByLabelText(label), { target: { value } });
const closed = () => waitFor(() => expect(screen.queryByLabelText('Title')).toBeNull());
const reminder = (title: string, day: number) => ({ title, text: '', notes: '', day });

test('a refused reminder keeps its text, through a reload too, and counts only when it is saved', async () => {
  const solo = new Solo();
  showDates(solo);
  press('Add a reminder');
  type('Title', 'Ransom');
  type('Days from today', '-2');
  press('Save the reminder');
  expect((await screen.findByRole('alert')).textContent).toContain('has passed');
  cleanup();
  showDates(solo);
  press('Add a reminder');
  type('Days from today', '3');
  expect(solo.game.record.world.reminders).toEqual([]);
  press('Save the reminder');
  await closed();
  expect(solo.game.record.world.reminders).toMatchObject([{ title: 'Ransom', day: 4 }]);
  press('Add a reminder');
  expect(screen.getByLabelText<HTMLInputElement>('Title').value).toBe('');
});

test('the next due is listed first, and rewording a repeat does not move it', async () => {
  const solo = new Solo().play(adoptReadyCalendar, setToday({ year: 1, month: 2, date: 31 }));
  solo.play(addReminder(reminder('Fair', 90)), addReminder({ ...reminder('Rent', 1), every: 'month' }));
  solo.play(({ record }) => amended(record, { turn: { start: { ...record.turn.start, day: 2 } } }));
  showDates(solo);
  const [first] = within(screen.getByRole('list', { name: 'To come' })).getAllByRole('listitem');
  expect(first.textContent).toMatch(/^Rent: in 29 days.*Longlight 30 · Each month · GM only/);
  press('Edit');
  type('Title', 'Tithe');
  press('Save the reminder');
  await closed();
  expect(solo.game.record.world.reminders[1]).toMatchObject({ title: 'Tithe', day: 1, every: 'month' });
});

test('countdowns say how long is left, and the later ones are folded away', () => {
  render(() => <Countdowns countdowns={[5, 6, 8, 40].map((day) => ({ title: 'Due', day }))} today={5} />);
  const shown = within(screen.getByRole('list', { name: 'Countdowns' })).getAllByRole('listitem');
  expect(shown.map(({ textContent }) => textContent)).toEqual([
    'Due: today',
    'Due: tomorrow',
    'Due: in 3 days',
  ]);
  expect(screen.getByText('1 more to come').parentElement.textContent).toContain('in 35 days');
});
