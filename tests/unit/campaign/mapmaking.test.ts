import { expect, test } from 'vitest';
import {
  editLands,
  hide,
  layImage,
  placeParty,
  replaceMap,
  reveal,
} from '../../../src/campaign/moves/mapmaking';
import { addTables, editTable } from '../../../src/campaign/moves/tables';
import { addNote } from '../../../src/campaign/moves/notes';
import { project } from '../../../src/campaign/view/projection';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { SAMPLE_RULES } from '../../../src/content/rule-set-names';
import { ownJourney } from '../../../src/content/sample';
import { readText } from '../../../src/formats/read';
import { dateName } from '../../../src/world/calendar';
import { changeLands, drawPath, erasePaths, grow, painted } from '../../../src/world/editing';
import { blankAtlas, generate } from '../../../src/world/generator/generate';
import { ORIGIN } from '../support/day';
import { calmLuck, seededLuck } from '../support/luck';
import { OWNER, Solo } from '../support/table';

const FAR = { q: 5, r: -5 };
const paint = (hexes, terrain) =>
  editLands((lands) => changeLands(lands, hexes, (land) => painted(land, terrain)));
const own = (rules, atlas, luck = calmLuck()) =>
  new Solo(luck, newCampaign(ownJourney('Ours', rules, atlas, true), OWNER, luck));

test('painting keeps the rest of a hex, and erasing a path leaves no loose ends', () => {
  const { lands } = new Solo().game.record.world;
  expect(painted(lands['0,0'], 'swamp')).toEqual({ ...lands['0,0'], terrain: 'swamp' });
  const blank = blankAtlas('small').lands;
  const drawn = drawPath(blank, 'road', [ORIGIN, { q: 2, r: 0 }]);
  expect(drawn['1,0'].paths.road).toHaveLength(2);
  expect(Object.values(erasePaths(drawn, [{ q: 1, r: 0 }])).flatMap(({ paths }) => paths.road ?? [])).toEqual(
    [],
  );
});

test('every edit and import can be undone and redone', () => {
  const [solo, history] = [new Solo().finishDay(), new WorldHistory()];
  const state = () => [solo.game.record.world, project(solo.game).map, solo.game.record.turn.start];
  const moves = [
    paint([ORIGIN], 'desert'),
    editLands(grow),
    reveal([FAR]),
    placeParty(FAR),
    addTables(readText('1 Elk\n2 Owls').tables),
    replaceMap(generate({ seed: 1, size: 'small', climate: 'cold' })),
  ];
  const states = [state(), ...moves.map((move) => solo.play(history.record('Edit', move)) && state())];
  for (const before of states.slice(0, -1).toReversed())
    expect(solo.play(history.undo) && state()).toEqual(before);
  for (const after of states.slice(1)) expect(solo.play(history.redo) && state()).toEqual(after);
});

test('the phones get what is revealed or shared, and nothing else', () => {
  const image = { id: 'MARKER', width: 400, height: 300, origin: { x: 0, y: 0 }, scale: { x: 50, y: 50 } };
  const solo = new Solo();
  solo.play(
    layImage('gm', image, solo.game.record.world.numbering),
    addNote({ day: 1, text: 'MARKER', secret: true }),
    addNote({ hex: FAR, text: 'Lights at night' }),
    addTables(readText('1 MARKER\n2 MARKER').tables),
  );
  expect(JSON.stringify(project(solo.game))).toContain('Lights at night');
  expect(JSON.stringify(project(solo.game))).not.toContain('MARKER');
  expect(project(solo.game).map).not.toHaveProperty(['5,-5']);
  expect(project(solo.play(reveal([FAR])).game).map).toHaveProperty(['5,-5']);
  expect(project(solo.play(hide([FAR])).game).map).not.toHaveProperty(['5,-5']);
});

test('an image trims a blank sheet, and keeps whatever was painted', () => {
  const image = { id: 'scan', width: 200, height: 200, origin: { x: 100, y: 100 }, scale: { x: 50, y: 50 } };
  const solo = own('half-the-fun', blankAtlas('small')).play(paint([FAR], 'hills'));
  const { lands } = solo.play(layImage('gm', image, solo.game.record.world.numbering)).game.record.world;
  expect([Object.keys(lands).length, lands['5,-5'].terrain]).toEqual([8, 'hills']);
});

test('a table cannot lead back to itself', () => {
  const solo = new Solo();
  const [{ id }] = solo.game.record.world.tables;
  const loop = editTable(id, (table) => ({
    ...table,
    entries: [{ name: 'A', text: '', weight: 1, table: id }],
  }));
  expect(() => solo.play(loop)).toThrow('lead back to itself');
});

test.each(SAMPLE_RULES)('$label plays on a generated map', ({ value }) => {
  const solo = own(value, generate({ seed: 5, size: 'small', climate: 'temperate' }));
  expect(solo.finishDay().game.record.history.finished).toHaveLength(1);
});

test('a blank map asks for each terrain before the party needs it', () => {
  const solo = own('half-the-fun', blankAtlas('small'), seededLuck(2));
  const asked = () => solo.game.unpainted;
  expect(asked()).toContainEqual(ORIGIN);
  expect(project(solo.game).map).toEqual({});
  for (let times = 0; times < 9 && asked().length > 0; times++) solo.play(paint(asked(), 'hills'));
  expect(asked()).toEqual([]);
  expect(Object.values(project(solo.game).map).map(({ terrain }) => terrain)).toEqual(Array(7).fill('hills'));
});

test('the calendar turns its seasons and years', () => {
  const calendar = { season: 'autumn', firstDay: 29, daysInSeason: 30 } as const;
  expect([1, 3, 33].map((day) => dateName(calendar, day))).toEqual([
    'Autumn 29',
    'Winter 1',
    'Spring 1, year 2',
  ]);
});
