import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { createRoot, createSignal } from 'solid-js';
import { afterEach, expect, test } from 'vitest';
import type { Note } from '../../../src/campaign/record/notes';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { GmContext } from '../../../src/ui/gm/gm';
import { USUAL_CALENDAR } from '../../../src/world/calendar';
import { GmJournal } from '../../../src/ui/gm/GmJournal';
import { createArchivedPages } from '../../../src/ui/journal/archived-pages';
import { Journal } from '../../../src/ui/journal/Journal';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import '../support/jsdom';

afterEach(() => {
  cleanup();
  localStorage.clear();
});

const press = (name: string, index = 0) => fireEvent.click(screen.getAllByRole('button', { name })[index]);
const type = (label: string, value: string) =>
  fireEvent.input(screen.getByLabelText(label), { target: { value } });

function showJournal(written: Note[] = [], passed = 0) {
  const [texts, setTexts] = createSignal(['The lich’s tomb', 'A café', 'Rain']);
  const [notes, setNotes] = createSignal(written);
  render(() => (
    <NoticeBoard>
      <Journal
        title="T"
        pages={texts().map((text, index) => ({
          day: index + 1,
          lines: [{ kind: 'scene', when: 'Dusk', text }],
        }))}
        today={texts().length + 1 + passed}
        calendar={USUAL_CALENDAR}
        ruleSet={halfTheFun}
        versions={[]}
        notebook={{
          notes,
          keepsSecrets: true,
          add: (note) => setNotes([...notes(), { ...note, id: 'new', author: 'GM' }]),
          mayRemove: () => true,
          remove: ({ id }) => setNotes(notes().filter((note) => note.id !== id)),
          mayEdit: ({ device }) => !device,
          edit: ({ id }, changes) =>
            setNotes(notes().map((note) => (note.id === id ? { ...note, ...changes } : note))),
        }}
      />
    </NoticeBoard>
  ));
  return { notes, setNotes, makeCamp: () => setTexts([...texts(), 'Quiet']) };
}

test.each([
  ['Write about today', 4],
  ['Add a note', 3],
])('a note begun with “%s” stays on day %i when camp is made', (opener, day) => {
  const { notes, makeCamp } = showJournal();
  press(opener);
  type('Your note', 'Wet boots');
  makeCamp();
  press('Save the note');
  expect(notes()).toMatchObject([{ day, text: 'Wet boots' }]);
});

test('a note stays to be read when its day is among days that were passed', () => {
  const notes = [6, 20].map((day) => ({ id: `${day}`, author: 'Wren', day, text: `Written on ${day}` }));
  showJournal(notes, 7);
  const headings = screen.getAllByRole('heading', { name: /^Day/ }).map((each) => each.textContent);
  expect(headings).toEqual(['Day 6', 'Day 3', 'Day 2', 'Day 1']);
  expect(screen.queryByText(/Written on 6/)).not.toBeNull();
});

test('a note being typed outlasts a reload', () => {
  showJournal();
  press('Write about today');
  type('Your note', 'Wet boots');
  cleanup();
  showJournal();
  press('Write about today');
  expect(screen.getByLabelText('Your note').value).toBe('Wet boots');
});

test('a note is edited by its writer, and Remove asks about that very note', () => {
  const theirs = { id: 'a', author: 'Wren', text: 'Mine', day: 4, device: 'phone' };
  const { notes, setNotes } = showJournal([
    theirs,
    { id: 'b', author: 'GM', text: 'Trol', day: 4, secret: true },
  ]);
  press('Edit');
  type('Your note', 'Troll');
  press('Save the note');
  press('Remove');
  expect(notes()).toMatchObject([theirs, { text: 'Troll', secret: true }]);
  setNotes(notes().toReversed());
  press('Remove for good');
  expect(notes().map(({ id }) => id)).toEqual(['b']);
});

test.each([
  ["lich's", 1],
  ['CAFE', 2],
  ['ráin', 3],
  ['wren’s boots', 4],
])('after a jump to day 1, a search for %s finds day %i', (sought, day) => {
  showJournal([{ id: 'a', author: 'GM', text: "Wren's boots", day: 4 }]);
  fireEvent.click(screen.getByRole('button', { name: /spring/i }));
  press('1');
  type('Search', sought);
  expect(screen.getAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent)).toEqual([
    `Day ${day}`,
  ]);
});

function showLongJournal() {
  const read = new Set<number>();
  const pages = Array.from({ length: 600 }, (_, index) => ({
    day: index + 1,
    get lines() {
      read.add(index + 1);
      return [{ kind: 'scene', when: 'Dusk', text: index === 1 ? 'A lich' : 'Rain' }];
    },
  }));
  const notebook = { notes: () => [] };
  render(() => (
    <NoticeBoard>
      <Journal
        title="T"
        pages={pages}
        today={601}
        calendar={USUAL_CALENDAR}
        ruleSet={halfTheFun}
        versions={[]}
        notebook={notebook}
      />
    </NoticeBoard>
  ));
  return read;
}

test('a search of a long journal reads no further back than it must, shows its progress, and can be cancelled', async () => {
  const read = showLongJournal();
  const progress = () => screen.queryByLabelText('Searching earlier days');
  type('Search', 'rain');
  expect(progress()).toBeNull();
  type('Search', 'lich');
  expect(progress()).not.toBeNull();
  expect(screen.queryByText('No day has those words.')).toBeNull();
  fireEvent.click(screen.getByText('Cancel'));
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(Math.min(...read)).toBeGreaterThan(500);
  type('Search', 'lich');
  await screen.findByText('Day 2', {}, { timeout: 20_000 });
  expect(progress()).toBeNull();
});

test('the calendar of a long journal reads only the months on show', () => {
  const read = showLongJournal();
  fireEvent.click(document.querySelector('header button'));
  expect(read.has(300)).toBe(true);
  expect(read.has(1)).toBe(false);
  fireEvent.click(screen.getByText('Earlier months'));
  expect(read.has(1)).toBe(true);
  expect(screen.queryByText('Earlier months')).toBeNull();
});

test('an archive keeps its pages when a later one goes', () => {
  const [first, second] = [1, 2].map((day) => ({ days: [day], trail: [], packed: '' }));
  const [archives, setArchives] = createSignal([first, second]);
  const pages = createRoot(() => createArchivedPages(archives, (page) => page));
  const [page] = pages();
  setArchives([first]);
  expect(pages().map((each) => each === page)).toEqual([true]);
});

test('going back is offered only on the present map, and counts the notes that would go', () => {
  const finished = [{ day: 1 }, { day: 2 }, { day: 2, part: 1 }].map((start) => ({ start, events: [] }));
  const gm = {
    ruleSet: halfTheFun,
    record: () => ({ table: { name: 'T' }, rules: {}, history: { finished, archives: [], mapSince: 1 } }),
    view: () => ({ table: { calendar: USUAL_CALENDAR } }),
    partyActions: { day: () => 3 },
    notebook: {
      notes: () => [1, 2, 3].map((day) => ({ day, author: 'GM', text: 'A note' })),
      mayEdit: () => true,
      mayRemove: () => true,
    },
  };
  render(() => (
    <NoticeBoard>
      <GmContext.Provider value={gm}>
        <GmJournal />
      </GmContext.Provider>
    </NoticeBoard>
  ));
  for (const fold of document.querySelectorAll('details')) {
    fold.open = true;
    fireEvent(fold, new Event('toggle'));
  }
  for (const button of screen.getAllByRole('button', { name: 'Go back to here' })) fireEvent.click(button);
  expect(document.body.textContent.match(/\d notes? go(es)?/g)).toEqual(['2 notes go', '1 note goes']);
});
