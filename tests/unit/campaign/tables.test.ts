import { expect, test } from 'vitest';
import { editLands } from '../../../src/campaign/moves/mapmaking';
import { setOut } from '../../../src/campaign/moves/play';
import { addTables, editTable, removeTable } from '../../../src/campaign/moves/tables';
import { SALTMERE_TABLES } from '../../../src/content/saltmere-tables';
import { STOCK_EVENTS } from '../../../src/content/stock-events';
import { drawFrom, howMany } from '../../../src/engine/mechanics/draws';
import { provisionsIn } from '../../../src/engine/mechanics/food';
import { changeLands } from '../../../src/world/editing';
import { TERRAINS } from '../../../src/world/land';
import { type Entry, overlapsOf, rowsToDraw, type Table, tableFor } from '../../../src/world/tables';
import { ORIGIN } from '../support/day';
import { Solo } from '../support/table';

const table = (id: string, where?: Table['where'], link?: string): Table => ({
  id,
  name: id,
  where,
  entries: link ? [{ name: 'On', text: link, weight: 1, table: link }] : [],
});
const named = (solo: Solo, name: string) => solo.game.record.world.tables.find((each) => each.name === name);
const link = (solo: Solo, from: string, to?: string) =>
  solo.play(
    editTable(named(solo, from).id, (before) => ({
      ...before,
      entries: table(from, {}, to && named(solo, to).id).entries,
    })),
  );

test('the most particular table wins, in whatever order they were made', () => {
  const tables = [
    table('anywhere', {}),
    table('woods', { terrains: ['forest', 'jungle'] }),
    table('oaks', { terrains: ['forest'] }),
    table('perils', { leastDanger: 3 }),
    table('wolves', { terrains: ['forest'], leastDanger: 3 }),
    table('dragons', { leastDanger: 5 }),
  ];
  const cases = [
    ['hills', 1, 'anywhere'],
    ['jungle', 1, 'woods'],
    ['forest', 1, 'oaks'],
    ['jungle', 3, 'perils'],
    ['forest', 4, 'wolves'],
    ['forest', 5, 'dragons'],
  ] as const;
  for (const list of [tables, tables.toReversed()])
    for (const [terrain, danger, id] of cases) expect(tableFor(list, { terrain, danger }).id).toBe(id);
  expect(tableFor(tables, { terrain: 'forest', danger: 5, table: 'anywhere' }).id).toBe('anywhere');
  expect(overlapsOf(tables, tables[2])).toEqual({ preferred: tables.slice(4), wins: true });
  expect(overlapsOf([table('newer', {}), tables[0]], tables[0]).wins).toBe(false);
});

test('a GM’s table wins over every stock one, and the sample’s lakes keep their own', () => {
  const tables = [...STOCK_EVENTS, table('mine', {}), table('my road', { path: 'road' })];
  for (const terrain of TERRAINS) expect(tableFor(tables, { terrain, danger: 2 }).id).toBe('mine');
  expect(tableFor(tables, { terrain: 'hills', danger: 2 }, 'road').id).toBe('my road');
  expect(tableFor(SALTMERE_TABLES, { terrain: 'lake', danger: 2 }).id).toBe('waters');
});

const NAMES = Array.from({ length: 30 }, (_, index) => `T${index}`);
const PLACES = NAMES.slice(1).map((_, index) => index);

test.each([
  ['top down', PLACES],
  ['bottom up', PLACES.toReversed()],
  ['from both ends', [...PLACES.slice(0, 10), ...PLACES.slice(11, 20), 10]],
])('a chain built %s stops at 20 tables', (_, places) => {
  const solo = new Solo().play(addTables(NAMES.map((name) => table(name))));
  const join = (index: number) => link(solo, NAMES[index], NAMES[index + 1]);
  places.slice(0, 19).forEach(join);
  expect(() => join(places[19])).toThrow('more than 20 tables');
});

test('a table cannot lead back to itself, nor a file bring too long a chain', () => {
  const solo = new Solo().play(addTables([table('A', undefined, 'B'), table('B')]));
  expect(named(solo, 'A').entries).toMatchObject([{ table: named(solo, 'B').id, text: '' }]);
  expect(() => link(solo, 'B', 'A')).toThrow('lead back to itself');
  expect(() => solo.play(addTables(NAMES.map((name, at) => table(name, undefined, NAMES[at + 1]))))).toThrow(
    'more than 20',
  );
});

test('a removed table is named by no hex, and one that the turn may roll on stays', () => {
  const solo = new Solo().play(addTables([table('Eels')]));
  const { id } = named(solo, 'Eels');
  solo.play(
    editLands((lands) => changeLands(lands, [ORIGIN, { q: 0, r: -1 }], (land) => ({ ...land, table: id }))),
  );
  expect(() => new Solo(solo.random, solo.game.record).play(setOut, removeTable(id))).toThrow('under way');
  expect(JSON.stringify(solo.play(removeTable(id)).game.record.world)).not.toContain(`"${id}"`);
});

/** Each row leads to the next, and every die shows its highest face. */
function drawThrough(rows: Partial<Entry>[], dark = false) {
  const drawing = drawFrom('0', { id: 'day', dark, rule: '' });
  const answer = ({ kind, table: at, dice }) =>
    kind === 'dice'
      ? Array(dice.count).fill(dice.sides)
      : { name: `Row ${at}`, text: '', row: 0, table: rows[+at + 1] && String(+at + 1), ...rows[at] };
  let next = drawing.next();
  while (!next.done)
    next = drawing.next((Array.isArray(next.value) ? next.value.map(answer) : undefined) as never);
  return next.value as Parameters<typeof howMany>[0];
}

test('a row that leads to another table keeps its text and notes', () => {
  const rows = [
    { text: 'Walls, 1d4 miles off.', notes: 'Trapped.', night: { text: 'A light.' } },
    { text: '' },
    { text: '2d6 ghouls.', notes: '1d8 coins.', foes: {} },
  ];
  const drawn = drawThrough(rows);
  expect([drawn.entry.name, drawn.text, drawn.notes]).toEqual([
    'Row 2',
    'Walls, four miles off. Twelve ghouls.',
    'Trapped. 8 coins.',
  ]);
  expect(drawThrough(rows, true).text).toBe('A light. Twelve ghouls.');
});

test('a row that tells only its name heads the row that it leads to', () => {
  expect(drawThrough([{ text: 'Row 0' }, { text: 'Row 1' }]).text).toBe('Row 0: Row 1');
});

const food = { kind: 'provisions', values: {} };

test.each([
  ['foes at the end', [{ text: '1d4 miles' }, { text: '2d6', foes: {} }], '12', 0],
  ['foes with no number', [{ text: '1d4 miles' }, { text: 'A bear', foes: {} }], undefined, 0],
  ['foes counted further on', [{ text: 'Bandits:', foes: {} }, { text: '1d8 archers' }], '8', 0],
  ['food at the end', [{ text: '1d4 miles' }, { text: '1d6 loaves', effect: food }], undefined, 6],
  [
    'food, then foes',
    [
      { text: '1d4 loaves', effect: food },
      { text: '1d10 rats', foes: {} },
    ],
    '10',
    4,
  ],
])('%s: each number comes from its own row', (_, rows, foes, rations) => {
  const drawn = drawThrough(rows);
  expect([howMany(drawn)[0]?.value, provisionsIn(drawn)]).toEqual([foes, rations]);
});

test('a draw for foes weighs only the rows that have some, or lead to some', () => {
  const row = (more) => ({ name: '', text: '', weight: 1, ...more });
  const tables = [
    { id: 'top', entries: [row({}), row({ table: 'middle' }), row({ table: 'loop' }), row({ foes: {} })] },
    { id: 'middle', entries: [row({ table: 'lair' })] },
    { id: 'lair', entries: [row({ foes: {} })] },
    { id: 'loop', entries: [row({ table: 'loop' }), row({ foes: {}, weight: 0 })] },
  ];
  expect(rowsToDraw(tables, { table: 'top', withFoes: true }).map(({ weight }) => weight)).toEqual([
    0, 1, 0, 1,
  ]);
});
