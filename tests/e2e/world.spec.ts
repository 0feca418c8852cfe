import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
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
  const [{ page: gm, context }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await gm.getByRole('link', { name: 'Start a campaign' }).click();
  await inspect(gm, 'start');
  await gm.goBack();
  await begin(gm, 'Generated');
  await expectDay(gm, 1);
  await openPage(gm, 'World');
  const generated = await mapAsText(gm);
  const { x, y } = await middleOf(gm.locator('canvas'));

  await button(gm, 'Terrain').click();
  await choose(gm, 'Paint with', 'Jungle');
  await gm.mouse.move(x, y);
  await gm.mouse.down();
  await gm.mouse.move(x, y - 200, { steps: 4 });
  await gm.mouse.up();
  const jungles = async () => (await mapAsText(gm)).match(/jungle/g)?.length ?? 0;
  const byMouse = await jungles();
  expect(byMouse).toBeGreaterThan(2);
  const fingers = await context.newCDPSession(gm);
  for (const [type, touchPoints] of [
    ['touchStart', [{ x: x + 130, y }]],
    ['touchMove', [{ x: x + 130, y: y + 200 }]],
    ['touchEnd', []],
  ] as const)
    await fingers.send('Input.dispatchTouchEvent', { type, touchPoints });
  expect(await jungles()).toBeGreaterThan(byMouse + 2);
  await inspect(gm, 'world-painting');
  await button(gm, /^Undo/).click();
  await button(gm, /^Undo/).click();
  expect(await mapAsText(gm)).toBe(generated);
  await button(gm, 'Redo').click();
  expect(await jungles()).toBe(byMouse);
  await button(gm, 'Danger').click();
  await gm.mouse.click(x, y);
  await button(gm, 'Details').click();
  await gm.mouse.click(x, y);
  await writeNote(gm, 'Pin a rumour for the players', 'The ferryman lies');
  await inspect(gm, 'world-hex');
  await closeDialog(gm);

  await button(gm, 'Import').click();
  await preview(gm, '%PDF-1.7');
  await expect(gm.getByRole('alert')).toContainText('not a text file');
  await preview(gm, TABLE);
  await expect(gm.getByText('no row for 6')).toBeVisible();
  await inspect(gm, 'world-table-preview');
  await button(gm, 'Add 1 table').click();
  await button(gm, 'Every terrain').click();
  await expect(button(gm, /otters.*60\.0%/)).toBeVisible();
  await inspect(gm, 'world-table');
  await inspectDialog(gm, /A punt with no owner/, 'world-row');

  await seat(gm, [[phone, 'Tamsin']]);
  await openPage(phone, 'Party');
  await button(phone.getByRole('article', { name: 'Tamsin' }), /sheet/i).click();
  await button(phone, 'Fill in from a stat block').click();
  await preview(phone, STAT_BLOCK);
  await inspect(phone, 'stat-block');
  await button(phone, 'Use these numbers').click();
  await expect(phone.getByLabel('Survival', { exact: true })).toHaveValue('17');
  await button(phone, 'Undo the import').click();
  await expect(phone.getByLabel('Survival', { exact: true })).toHaveValue('8');
  await button(phone, 'Fill in from a stat block').click();
  await phone
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(STAT_BLOCK) });
  await button(phone, 'Use these numbers').click();
  await closeDialog(phone);
  await openPage(phone, 'Today');

  await Promise.all([gm, phone].map(loadDice));
  await changeDie(gm, 'Weather', '10');
  await expect(gm.getByRole('listitem').filter({ hasText: 'Ysolde' })).toContainText('Navigate +17');
  await button(gm, 'Set out').click();
  await button(phone, 'Roll').click();
  await expectPhase(gm, 'camp');
  await changeDie(gm, 'Encounter dice', '1 6 6');
  await expect(gm.getByRole('heading', { name: /otters|punt/ })).toBeVisible();
  await inspect(gm, 'own-scene');
  await button(gm, 'Continue').click();
  await button(gm, 'Make camp').click();
  await expectDay(phone, 2);

  await openPage(phone, 'Journal');
  await writeNote(phone, 'Add a note', '<b>Wet boots</b>');
  await openPage(gm, 'Journal');
  await writeNote(gm, 'Add a note', 'MARKER the otters are spies');
  await gm.getByLabel('Search').fill('wet boots');
  await expect(gm.getByRole('article')).toContainText('<b>Wet boots</b>');
  await inspect(gm, 'journal-notes');
  await gm.getByLabel('Search').fill('dragon');
  await expect(gm.getByRole('article')).toHaveCount(0);
  await inspectDialog(gm, 'Spring 2', 'calendar');
  await button(gm, 'Export').click();
  const [own, players] = await button(gm, 'Markdown').all();
  expect(String(await saved(gm, own))).toContain('MARKER');
  const shared = String(await saved(gm, players));
  expect(shared).toContain('Wet boots');
  expect(shared).not.toContain('MARKER');
  await button(gm, 'Print').last().click();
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
  await button(gm, 'Import').click();
  await preview(
    gm,
    'include http://a.test/a\n0101 forest\n0102 fungus\n0201 grass town "Eelby"\n0202 hill\n0101-0202 road',
  );
  await choose(gm, '“fungus” is', 'Swamp');
  await inspect(gm, 'world-map-preview');
  await button(gm, 'Use these 4 hexes').click();
  expect(await mapAsText(gm)).toContain('0102 dark-grey swamp');
  await button(gm, 'Undo: Import map').click();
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

  await button(gm, 'Terrain').click();
  await choose(gm, 'Brush', 'Fill');
  await gm.mouse.click(x, y);
  expect(await count(/green forest/g)).toBe(300);
  await button(gm, 'Grow the map').click();
  expect(await count(/^\d{4}$/gm)).toBeGreaterThan(60);

  await button(gm, 'Paths').click();
  const pen = await context.newCDPSession(gm);
  for (const [type, down] of [
    ['mousePressed', 0],
    ['mouseMoved', 145],
    ['mouseReleased', 145],
  ] as const)
    await pen.send('Input.dispatchMouseEvent', {
      type,
      x,
      y: y + down,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
    });
  expect(await mapAsText(gm)).toContain('1008-1007 road\n1009-1008 road');
  await button(gm, 'Numbering').click();
  await gm.getByLabel('The party’s hex is number').fill('2417');
  await gm.keyboard.press('Enter');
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
    await button(gm, tool).click();
    await gm.mouse.click(x, y - 218);
    await expect.poll(known).toBe(hexes);
  }
  await button(gm, 'Sub-hexes').click();
  await choose(gm, 'Paint with', 'Swamp');
  await gm.mouse.click(x, y);
  await expect.poll(() => storedText(phone)).toContain('swamp');
  await inspect(gm, 'world-sub-hexes');

  await openPage(phone, 'Map');
  await phone.locator('canvas').click();
  await writeNote(phone, 'Pin a note', 'We buried the spade here');
  await openPage(gm, 'Journey');
  await gm.locator('canvas').click();
  await expect(gm.getByText('We buried the spade here')).toBeVisible();
  await openPage(gm, 'World');
  await button(gm, 'Place the party').click();
  await gm.mouse.click(x, y - 218);
  await button(gm, 'Numbering').click();
  await expect(gm.getByLabel('The party’s hex is number')).toHaveValue('2414');
});

test('a table is written by hand, and its nested row plays', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  await begin(gm, 'Generated');
  await openPage(gm, 'World');
  await choose(gm, 'Edit', 'Tables');
  await button(gm, 'New').click();
  await gm.getByLabel('Desert', { exact: true }).check();
  await button(gm, 'Every terrain').click();
  await button(gm, 'Add a row').click();
  await gm.getByLabel(/^What the players are told/).fill('2d6×10 geese');
  await gm.getByLabel('It is different by night').check();
  await gm.getByLabel(/^What the players are told by night/).fill('Geese call in the dark');
  await choose(gm, 'Effect', 'Provisions');
  await inspect(gm, 'world-row-night');
  await closeDialog(gm);
  await gm.getByLabel('Table’s name').fill('Birds');
  await gm.keyboard.press('Enter');
  await button(gm, 'New').click();
  await button(gm, 'Every terrain').click();
  await button(gm, 'Add a row').click();
  await choose(gm, 'Then roll on', 'Birds');
  await closeDialog(gm);

  await openPage(gm, 'Journey');
  await loadDice(gm);
  await changeDie(gm, 'Weather', '10');
  await button(gm, 'Set out').click();
  await button(gm, 'Make camp').click();
  await expectDay(gm, 2);
  await button(gm, 'Set out').click();
  await changeDie(gm, 'Encounter dice', '1 1 6');
  await expect(gm.getByText('80 geese')).toBeVisible();
  await button(gm, 'Continue').click();
  await button(await todaysRoll(gm, 'Hide the camp'), 'Make it fail').click();
  await expect(gm.getByText('Geese call in the dark')).toBeVisible();
});
