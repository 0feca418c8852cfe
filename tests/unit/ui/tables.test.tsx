import { cleanup, fireEvent, render, screen, waitFor, within } from '@solidjs/testing-library';
import { createSignal, type JSX } from 'solid-js';
import { afterEach, expect, test } from 'vitest';
import { endAside, rollTable } from '../../../src/campaign/moves/stepping-in';
import { addTables } from '../../../src/campaign/moves/tables';
import { Observable } from '../../../src/campaign/observable';
import { openAside } from '../../../src/campaign/step-ins';
import { createGm, type Gm, GmContext } from '../../../src/ui/gm/gm';
import type { GmSession } from '../../../src/ui/gm/session';
import { TablesPreview } from '../../../src/ui/importing/TablesPreview';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { TableEditor } from '../../../src/ui/world/tables/TableEditor';
import '../support/jsdom';
import { seatTable } from '../support/table';

afterEach(cleanup);

const prose = (name, notes) => ({ name, text: name, notes, weight: 1 });
const MOOR = {
  id: 'Moor',
  name: 'Moor',
  entries: [prose('Pack', '2d4 wolves, CR 3.'), prose('Scree', 'Travel is slowed today.')],
};
const tap = (name, root = screen as Pick<typeof screen, 'getByRole'>) =>
  fireEvent.click(root.getByRole('button', { name }));

async function show(Screen: (props: { gm: Gm }) => JSX.Element, tables = []) {
  const { referee } = await seatTable([]);
  await referee.play(addTables(tables));
  let gm: Gm;
  function Campaign() {
    gm = createGm({ referee, host: new Observable() } as unknown as GmSession);
    return (
      <GmContext.Provider value={gm}>
        <Screen gm={gm} />
      </GmContext.Provider>
    );
  }
  render(() => (
    <NoticeBoard>
      <Campaign />
    </NoticeBoard>
  ));
  return { referee, gm, first: () => gm.record().world.tables[0] };
}
const preview = (table = MOOR) => show(() => <TablesPreview tables={[table]} onDone={() => {}} />);

test('untouched, a previewed table comes in as it was read', async () => {
  const { first } = await preview();
  tap('Add 1 table');
  await waitFor(() => expect(first().entries).toEqual(MOOR.entries));
  expect(first().where).toBeUndefined();
});

test('the preview takes suggestions, marks a row to be read aloud, and says where it is rolled', async () => {
  const { referee, gm, first } = await preview();
  tap('Take all 2 suggestions');
  tap('Read this aloud', within(screen.getByRole('group', { name: 'Scree' })));
  tap('Every terrain');
  expect(document.body.textContent).not.toContain('Wherever it fits');
  tap('Add 1 table');
  await waitFor(() => expect(first().name).toBe('Moor'));
  expect(first()).toMatchObject({
    where: {},
    entries: [
      { text: 'Pack', foes: {}, amount: '2d4' },
      { text: 'Travel is slowed today.', notes: '', effect: { kind: 'slowGoing' } },
    ],
  });
  await referee.play(rollTable({ table: first().id, dark: false }));
  expect(openAside(gm.game()).title).toBe('Scree');
});

test('a long table shows its first rows, and one tap marks them all', async () => {
  const entries = Array.from({ length: 500 }, (_, row) => prose(`Row ${row}`, 'Mist.'));
  const { first } = await preview({ ...MOOR, entries });
  expect(document.querySelectorAll('.previewed-row')).toHaveLength(50);
  fireEvent.click(screen.getByText('Read the whole table aloud'));
  fireEvent.click(screen.getByText('Add 1 table'));
  await waitFor(() => expect(first().entries[499]?.text).toBe('Mist.'));
});

test('a table with dice past the limit names the row, and cannot be added', async () => {
  await preview({ ...MOOR, entries: [prose('Ants', '1d9999999999 ants')] });
  expect(document.body.textContent).toContain('the dice in “Ants” are too large');
  expect(screen.getByText<HTMLButtonElement>('Add 1 table').disabled).toBe(true);
});

test('rows given a sum of dice begin at its least total, and show its odds', async () => {
  const { first } = await show((props) => <TableEditor table={props.gm.record().world.tables[0]} />, [MOOR]);
  fireEvent.input(screen.getByLabelText('Dice'), { target: { value: 'd8+d12' } });
  fireEvent.change(screen.getByLabelText('Dice'));
  await waitFor(() => expect(first().dice).toBe('1d8+1d12'));
  const rows = [...document.querySelectorAll('.table-row')].map((row) => row.textContent);
  expect(rows).toEqual(['2Pack 33.3%', '3Scree 66.7%']);
});

test('the editor suggests too, sets once only, shows what is played, and restores it', async () => {
  const { referee, gm, first } = await show(
    (props) => <TableEditor table={props.gm.record().world.tables[0]} />,
    [{ ...MOOR, entries: MOOR.entries.slice(0, 1) }],
  );
  tap(/Pack/);
  fireEvent.click(screen.getByText('Take: Foes'));
  await waitFor(() => expect(first().entries[0]).toMatchObject({ foes: {}, amount: '2d4' }));
  fireEvent.click(screen.getByLabelText('Once only'));
  await waitFor(() => expect(first().entries[0].once).toBeTruthy());
  await referee.play(rollTable({ table: first().id, dark: false }));
  expect(openAside(gm.game()).notes).toMatch(/^(\d) wolves, CR 3\. How many: \1\.$/);
  await referee.play(endAside(openAside(gm.game()).id, 'done'));
  const row = () => document.querySelector('.table-row').textContent;
  expect(row()).toMatch(/Played0\.0%/);
  fireEvent.click(screen.getByText('Restore this row'));
  await waitFor(() => expect(row()).toMatch(/Once only100\.0%/));
});

test('any row, or the whole table, can be kept from the players', async () => {
  const entries = [{ name: 'A spy', text: 'A spy', weight: 1 }, prose('Hag', 'She lies.')];
  const { first } = await preview({ ...MOOR, entries });
  tap('Keep this to myself', within(screen.getByRole('group', { name: 'A spy' })));
  expect(document.body.textContent).toContain('GM only: A spy');
  tap('Keep the whole table to myself');
  tap('Add 1 table');
  await waitFor(() => expect(first().name).toBe('Moor'));
  expect(first().entries).toEqual([
    prose('Something happens', 'A spy'),
    prose('Something happens', 'Hag\nShe lies.'),
  ]);
});

test('what the GM has chosen outlasts reading the file again', async () => {
  const [tables, setTables] = createSignal([MOOR]);
  const { first } = await show(() => <TablesPreview tables={tables()} onDone={() => {}} />);
  tap('Take all 2 suggestions');
  tap('Every terrain');
  setTables([structuredClone(MOOR)]);
  tap('Add 1 table');
  await waitFor(() => expect(first().name).toBe('Moor'));
  expect(first()).toMatchObject({ where: {}, entries: [{ amount: '2d4' }, { effect: {} }] });
});

test('a table of the same name can be replaced, and keeps its id and its place', async () => {
  const old = { ...MOOR, where: { terrains: ['hills'] }, entries: [prose('Elk', 'Shy.')] };
  const { gm, first } = await show(() => <TablesPreview tables={[MOOR]} onDone={() => {}} />, [old]);
  const [{ id }, { length }] = [first(), gm.record().world.tables];
  screen.getByRole('button', { name: 'Add beside it' });
  tap('Replace it');
  await waitFor(() => expect(first().entries).toEqual(MOOR.entries));
  expect(first()).toMatchObject({ id, where: old.where });
  expect(gm.record().world.tables).toHaveLength(length);
});
