import { cleanup, fireEvent, render, screen, waitFor } from '@solidjs/testing-library';
import { afterEach, expect, test, vi } from 'vitest';
import { Observable } from '../../../src/campaign/observable';
import { createGm, type Gm, GmContext } from '../../../src/ui/gm/gm';
import type { GmSession } from '../../../src/ui/gm/session';
import { Importing } from '../../../src/ui/importing/Importing';
import { Warnings } from '../../../src/ui/importing/Warnings';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import '../../../src/ui/importing/reader';
import '../support/jsdom';
import { calmRandom } from '../support/random';
import { sampleRecord, seatTable } from '../support/table';
import { workbook } from '../support/workbook';

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
});

async function show() {
  const { referee } = await seatTable([], calmRandom(), sampleRecord());
  const onDone = vi.fn();
  let gm: Gm;
  function Campaign() {
    gm = createGm({ referee, host: new Observable() } as unknown as GmSession);
    return (
      <GmContext.Provider value={gm}>
        <Importing onDone={onDone} />
      </GmContext.Provider>
    );
  }
  render(() => (
    <NoticeBoard>
      <Campaign />
    </NoticeBoard>
  ));
  return { world: () => gm.record().world, onDone };
}

const SOON = { timeout: 20_000 };
const button = (name: string | RegExp) => screen.findByRole('button', { name }, SOON);
const press = async (name: string | RegExp) => fireEvent.click(await button(name));
const box = () => screen.getByLabelText<HTMLTextAreaElement>('Or paste the text');
const write = (value: string) => fireEvent.input(box(), { target: { value } });
const settled = () => waitFor(() => expect(screen.queryByRole('progressbar')).toBeNull(), SOON);
const open = (content: BlobPart, name: string) =>
  fireEvent.change(screen.getByLabelText('Open a file'), { target: { files: [new File([content], name)] } });

async function choose(name: string, option: string) {
  const select = await screen.findByRole<HTMLSelectElement>('combobox', { name }, SOON);
  select.selectedIndex = [...select.options].findIndex(({ text }) => text === option);
  fireEvent.change(select);
  await settled();
}

test('a refused text stays, outlasts the dialog, and can be read as what the GM says', async () => {
  const prose = 'The party walks for two watches a day. A third tires them.';
  await show();
  write(prose);
  await press('Preview');
  await screen.findByText(/seems to be prose/, {}, SOON);
  cleanup();
  const { world } = await show();
  expect(box().value).toBe(prose);
  await press('Preview');
  await choose('Read it as', 'a list');
  await press('Add 1 table');
  await waitFor(() => expect(JSON.stringify(world().tables)).toContain(prose));
  expect(box().value).toBe('');
});

test('a file’s text can be edited and its columns named, and it is read again each time', async () => {
  const { world } = await show();
  open('d2,Encounter,Mood\n1,Elk,shy\n2,Boar,cross', 'fen.csv');
  await choose('Column “Mood” is', 'GM only');
  await press('Edit the text');
  write(box().value.replace('Boar', 'Heron'));
  await screen.findByText(/^Elk · Heron/, {}, SOON);
  await press('Add 1 table');
  await waitFor(() =>
    expect(world().tables[0].entries[1]).toMatchObject({
      text: 'Heron',
      notes: expect.stringContaining('cross'),
    }),
  );
});

test('a workbook’s key and its tables are each taken, and only then is it done', async () => {
  const { world, onDone } = await show();
  const sheets = {
    Key: [
      ['Hex', 'Name', 'Notes'],
      ['0101', 'Eel Fen', 'A punt.'],
      ['0102', 'Owl Wood', 'A hut.'],
    ],
    Fen: [
      ['d2', 'Encounter'],
      [1, 'Otters'],
      [2, 'A hag'],
    ],
  };
  open(workbook(sheets), 'marches.xlsx');
  await press('Add 1 table');
  expect(onDone).not.toHaveBeenCalled();
  expect(screen.queryByRole('button', { name: 'Add 1 table' })).toBeNull();
  await press('Merge into the map');
  expect(onDone).toHaveBeenCalledOnce();
  await waitFor(() => expect(JSON.stringify(world().lands)).toContain('Owl Wood'));
  expect(JSON.stringify(world().tables)).toContain('Otters');
});

test('the tables that follow a key in one text can be taken after it', async () => {
  await show();
  write(
    '## 0101 Old Wood\nA hut.\n## 0102 Eel Fen\nA punt.\n# Encounters\n| d2 | Met |\n|-|-|\n| 1 | Elk |\n| 2 | Boar |',
  );
  await press('Preview');
  await press('Merge into the map');
  cleanup();
  await show();
  await press('Preview');
  await choose('Read it as', 'tables in Markdown');
  await press('Add 1 table');
});

test('a stat block is pointed to the Party page', async () => {
  await show();
  write('Ysolde\nFort +7, Ref +10, Will +3\nSkills Survival +9');
  await press('Preview');
  await screen.findByText(/1 Pathfinder stat block.*Party page/, {}, SOON);
});

test('Cancel ends the worker and keeps the text, and a worker that cannot start is done without', async () => {
  const workers: Busy[] = [];
  class Busy extends EventTarget {
    postMessage = vi.fn();
    terminate = vi.fn();
    place = workers.push(this);
  }
  vi.stubGlobal('Worker', Busy);
  await show();
  write('1 Elk\n2 Boar');
  await press('Preview');
  await waitFor(() => expect(workers).toHaveLength(1), SOON);
  await press('Cancel');
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(box().value).toBe('1 Elk\n2 Boar');
  await press('Preview');
  await waitFor(() => expect(workers).toHaveLength(2));
  workers[1].dispatchEvent(new Event('error'));
  await button('Add 1 table');
});

test('a few warnings are shown, with a count of the rest', () => {
  render(() => <Warnings warnings={Array.from({ length: 500 }, (_, row) => `row ${row} is empty`)} />);
  expect(screen.getByText('Row 2 is empty').closest('details')).toBeNull();
  expect(screen.getByText('Row 3 is empty').closest('details').textContent).toMatch(/^497 more warnings/);
});

test('what is said of one sheet leaves the others’ columns, folds and marks as they were', async () => {
  const { world } = await show();
  const table = (heading: string) => [
    ['d2', 'Encounter', heading],
    [1, 'Otters', 'shy'],
    [2, 'A hag', 'cross'],
  ];
  const key = [
    ['Hex', 'Name', 'Notes'],
    ['0101', 'Eel Fen', 'A punt.'],
  ];
  open(workbook({ Key: key, Moor: table('Temper'), Fen: table('Mood') }), 'marches.xlsx');
  const fold = (await screen.findByText('Columns of Fen', {}, SOON)).closest('details');
  fold.open = true;
  fireEvent(fold, new Event('toggle'));
  await choose('Column “Mood” is', 'Leave out');
  expect(fold.open).toBe(true);
  await press('Make all landmarks');
  await choose('Read “Moor” as', 'nothing: leave it out');
  expect((await button('Make all landmarks')).getAttribute('aria-pressed')).toBe('true');
  expect(screen.getByText('Columns of Fen').closest('details').open).toBe(true);
  await press('Add 1 table');
  await waitFor(() => expect(JSON.stringify(world().tables)).toContain('Otters'));
  expect(JSON.stringify(world().tables.find(({ name }) => name === 'Fen'))).not.toContain('shy');
});
