import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { chooseFile, drag, dragByMouse, enter, tap, tapAt, tick, type } from './support/finger';
import { inspect, inspectDialog } from './support/inspect';
import { storedDocument, storedText } from './support/secrets';
import {
  button,
  changeDie,
  closeDialog,
  expectDay,
  expectPhase,
  loadDice,
  openPage,
  seat,
  todaysRoll,
} from './support/table';
import { begin, choose, mapAsText, middleOf, preview, saved, writeNote } from './support/world';

const TABLE = 'Fen meetings (d6)\n1-3 <img src=x> 1d4 otters\n4-5 A punt with\nno owner';
const STAT_BLOCK = `Ysolde CR 5
Female dwarf ranger 6
Init +3; Senses darkvision 60 ft.; Perception +9
Fort +7, Ref +10, Will +3
Str 14, Dex 16, Con 14, Int 10, Wis 15, Cha 6
Skills Perception +9, Survival +17 (+19 in swamps)`;

test('a GM makes a world, brings a table and a character, and plays a day on them', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await tap(gm.getByRole('link', { name: 'Start a campaign' }));
  await inspect(gm, 'start');
  await gm.goBack();
  await begin(gm, 'Generated');
  await expectDay(gm, 1);
  await openPage(gm, 'World');
  const generated = await mapAsText(gm);
  const { x, y } = await middleOf(gm.locator('canvas'));

  await tap(button(gm, 'Terrain'));
  await choose(gm, 'Paint with', 'Jungle');
  await dragByMouse(gm, { x, y }, { x, y: y - 200 });
  const jungles = async () => (await mapAsText(gm)).match(/jungle/g)?.length ?? 0;
  const byMouse = await jungles();
  expect(byMouse).toBeGreaterThan(2);
  await drag(gm, [
    { x: x + 130, y },
    { x: x + 130, y: y + 200 },
  ]);
  expect(await jungles()).toBeGreaterThan(byMouse + 2);
  await inspect(gm, 'world-painting');
  await tap(button(gm, /^Undo/));
  await tap(button(gm, /^Undo/));
  expect(await mapAsText(gm)).toBe(generated);
  await tap(button(gm, 'Redo'));
  expect(await jungles()).toBe(byMouse);
  await tap(button(gm, 'Danger'));
  await tapAt(gm, { x, y });
  await tap(button(gm, 'Details'));
  await tapAt(gm, { x, y });
  await writeNote(gm, 'Pin a rumour for the players', 'The ferryman lies');
  await inspect(gm, 'world-hex');
  await closeDialog(gm);

  await tap(button(gm, 'Import'));
  await preview(gm, '%PDF-1.7');
  await expect(gm.getByRole('alert')).toContainText('not a text file');
  await preview(gm, TABLE);
  await expect(gm.getByText('no row for 6')).toBeVisible();
  await inspect(gm, 'world-table-preview');
  await tap(button(gm, 'Add 1 table'));
  await tap(button(gm, 'Every terrain'));
  await expect(button(gm, /otters.*60\.0%/)).toBeVisible();
  await inspect(gm, 'world-table');
  await inspectDialog(gm, /A punt with no owner/, 'world-row');

  await seat(gm, [[phone, 'Tamsin']]);
  await openPage(phone, 'Party');
  await tap(button(phone.getByRole('article', { name: 'Tamsin' }), /sheet/i));
  await tap(button(phone, 'Fill in from a stat block'));
  await preview(phone, STAT_BLOCK);
  await inspect(phone, 'stat-block');
  await tap(button(phone, 'Use these numbers'));
  await expect(phone.getByLabel('Survival', { exact: true })).toHaveValue('17');
  await tap(button(phone, 'Undo the import'));
  await expect(phone.getByLabel('Survival', { exact: true })).toHaveValue('8');
  await tap(button(phone, 'Fill in from a stat block'));
  await chooseFile(phone.getByLabel('Open a file'), {
    name: 'a.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(STAT_BLOCK),
  });
  await tap(button(phone, 'Use these numbers'));
  await closeDialog(phone);
  await openPage(phone, 'Today');

  await Promise.all([gm, phone].map(loadDice));
  await changeDie(gm, 'Weather', '10');
  await expect(gm.getByRole('listitem').filter({ hasText: 'Ysolde' })).toContainText('Navigate +17');
  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Roll'));
  await expectPhase(gm, 'camp');
  await changeDie(gm, 'Encounter dice', '1 6 6');
  await expect(gm.getByRole('heading', { name: /otters|punt/ })).toBeVisible();
  await inspect(gm, 'own-scene');
  await tap(button(gm, 'Tell and continue'));
  await tap(button(gm, 'Make camp'));
  await expectDay(phone, 2);

  await openPage(phone, 'Journal');
  await writeNote(phone, 'Add a note', '<b>Wet boots</b>');
  await openPage(gm, 'Journal');
  await writeNote(gm, 'Add a note', 'MARKER the otters are spies');
  await type(gm.getByLabel('Search'), 'wet boots');
  await expect(gm.getByRole('article')).toContainText('<b>Wet boots</b>');
  await inspect(gm, 'journal-notes');
  await type(gm.getByLabel('Search'), 'dragon');
  await expect(gm.getByRole('article')).toHaveCount(0);
  await inspectDialog(gm, 'Spring 2', 'calendar');
  await tap(button(gm, 'Export'));
  const [own, players] = await button(gm, 'Markdown').all();
  expect(String(await saved(gm, own))).toContain('MARKER');
  const shared = String(await saved(gm, players));
  expect(shared).toContain('Wet boots');
  expect(shared).not.toContain('MARKER');
  await tap(button(gm, 'Print').last());
  await gm.emulateMedia({ media: 'print' });
  await expect(gm.locator('.printed')).toContainText('<b>Wet boots</b>');
  await expect(gm.getByRole('navigation')).toBeHidden();
  expect(await storedText(phone)).toContain('The ferryman lies');
  expect(await storedText(phone)).not.toContain('MARKER');
});

test('a map is imported with a word of its own, and the import is undone', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  await begin(gm, 'Blank, or my own');
  const blank = await mapAsText(gm);
  await tap(button(gm, 'Import'));
  await preview(
    gm,
    'include http://a.test/a\n0101 forest\n0102 fungus\n0201 grass town "Eelby"\n0202 hill\n0101-0202 road',
  );
  await choose(gm, '“fungus” is', 'Swamp');
  await inspect(gm, 'world-map-preview');
  await tap(button(gm, 'Use these 4 hexes'));
  expect(await mapAsText(gm)).toContain('0102 dark-grey swamp');
  await tap(button(gm, 'Undo: Import map'));
  expect(await mapAsText(gm)).toBe(blank);
});

test('each of the editor’s tools changes the world, and the phones see what they should', async ({
  launch,
}) => {
  const [{ page: gm, context }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await begin(gm, 'Blank, or my own', 'Red Hack');
  const { x, y } = await middleOf(gm.locator('canvas'));
  const count = async (pattern: RegExp) => (await mapAsText(gm)).match(pattern)?.length ?? 0;
  const known = async () =>
    Object.keys((await storedDocument(phone)).view).filter((key) => key.startsWith('hex/')).length;

  await tap(button(gm, 'Terrain'));
  await choose(gm, 'Brush', 'Fill');
  await tapAt(gm, { x, y });
  expect(await count(/green forest/g)).toBe(300);
  await tap(button(gm, 'Grow the map'));
  expect(await count(/^\d{4} empty$/gm)).toBeGreaterThan(60);

  await tap(button(gm, 'Paths'));
  const pen = await context.newCDPSession(gm);
  for (const [type, down] of [
    ['mousePressed', 0],
    ['mouseMoved', 145],
    ['mouseReleased', 145],
  ] as const)
    // Not a finger: a pen must draw too.
    await pen.send('Input.dispatchMouseEvent', {
      type,
      x,
      y: y + down,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
    });
  expect(await mapAsText(gm)).toContain('1008-1007 road\n1009-1008 road');
  await tap(button(gm, 'Numbering'));
  await type(gm.getByLabel('The party’s hex is number'), '2417');
  await enter(gm);
  await closeDialog(gm);
  expect(await mapAsText(gm)).toContain('2418-2417 road');

  await openPage(gm, 'Journey');
  await seat(gm, [[phone, 'Tamsin']]);
  await openPage(gm, 'World');
  await expect.poll(known).toBe(7);
  for (const [tool, hexes] of [
    ['Reveal', 8],
    ['Hide', 7],
  ] as const) {
    await tap(button(gm, tool));
    await tapAt(gm, { x, y: y - 218 });
    await expect.poll(known).toBe(hexes);
  }
  await tap(button(gm, 'Sub-hexes'));
  await choose(gm, 'Paint with', 'Swamp');
  await tapAt(gm, { x, y });
  await expect.poll(() => storedText(phone)).toContain('swamp');
  await inspect(gm, 'world-sub-hexes');

  await openPage(phone, 'Map');
  await tap(phone.locator('canvas'));
  await writeNote(phone, 'Pin a note', 'We buried the spade here');
  await openPage(gm, 'Journey');
  await tap(gm.locator('canvas'));
  await expect(gm.getByText('We buried the spade here')).toBeVisible();
  await openPage(gm, 'World');
  await tap(button(gm, 'Place the party'));
  await tapAt(gm, { x, y: y - 218 });
  await tap(button(gm, 'Numbering'));
  await expect(gm.getByLabel('The party’s hex is number')).toHaveValue('2414');
});

test('a table is written by hand, and its nested row plays', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  await begin(gm, 'Generated');
  await openPage(gm, 'World');
  await choose(gm, 'Edit', 'Tables');
  await tap(button(gm, 'New'));
  await tick(gm.getByLabel('Desert', { exact: true }));
  await tap(button(gm, 'Every terrain'));
  await tap(button(gm, 'Add a row'));
  await type(gm.getByLabel(/^Read aloud/), '2d6×10 geese');
  await tick(gm.getByLabel('It is different by night'));
  await type(gm.getByLabel(/^Read aloud by night/), 'Geese call in the dark');
  await choose(gm, 'Effect', 'Provisions');
  await inspect(gm, 'world-row-night');
  await closeDialog(gm);
  await type(gm.getByLabel('Table’s name'), 'Birds');
  await enter(gm);
  await tap(button(gm, 'New'));
  await tap(button(gm, 'Every terrain'));
  await tap(button(gm, 'Add a row'));
  await choose(gm, 'Then roll on', 'Birds');
  await closeDialog(gm);

  await openPage(gm, 'Journey');
  await loadDice(gm);
  await changeDie(gm, 'Weather', '10');
  await tap(button(gm, 'Set out'));
  await tap(button(gm, 'Make camp'));
  await expectDay(gm, 2);
  await tap(button(gm, 'Set out'));
  await changeDie(gm, 'Encounter dice', '1 1 6');
  await expect(gm.getByText('80 geese')).toBeVisible();
  await tap(button(gm, 'Unseen'));
  await tap(button(await todaysRoll(gm, 'Hide the camp'), 'Make it fail'));
  await expect(gm.getByText('Geese call in the dark')).toBeVisible();
});
