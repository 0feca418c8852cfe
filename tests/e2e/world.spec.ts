import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { inspect, inspectDialog } from './support/inspect';
import { storedText } from './support/secrets';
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

const TABLE = 'Fen meetings (d6)\n1-3 <img src=x> 1d4 otters\n4-5 A punt with\nno owner';
const STAT_BLOCK = `Ysolde CR 5
Female dwarf ranger 6
Init +3; Senses darkvision 60 ft.; Perception +9
Fort +7, Ref +10, Will +3
Str 14, Dex 16, Con 14, Int 10, Wis 15, Cha 6
Skills Perception +9, Survival +17 (+19 in swamps)`;

async function begin(gm: Page, map: string) {
  await gm.getByRole('link', { name: 'Start a campaign' }).click();
  await choose(gm, 'Size', '20×15');
  await gm.getByLabel('Seed').fill('12');
  await gm.getByLabel('Seed').blur();
  await choose(gm, 'Map', map);
  await inspect(gm, `start-${map.slice(0, 5)}`);
  await button(gm, 'Begin').click();
}

async function choose(within: Page | Locator, label: string, option: string) {
  const radio = within.getByRole('radio', { name: option, exact: true });
  const select = within.getByRole('combobox', { name: label });
  await radio.or(select).first().waitFor();
  await ((await radio.count()) > 0 ? radio.click() : select.selectOption({ label: option }));
}

async function saved(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

async function mapAsText(gm: Page) {
  await button(gm, 'Export').click();
  const text = String(await saved(gm, button(gm, /Text Mapper/)));
  await closeDialog(gm);
  return text;
}

async function middleOf(canvas: Locator) {
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

async function preview(page: Page, text: string) {
  await page.getByLabel('Or paste the text').fill(text);
  await button(page, 'Preview').click();
}

async function writeNote(page: Page, opener: string, text: string) {
  await button(page, opener).click();
  await page.getByLabel(/^Your note/).fill(text);
  await button(page, 'Save the note').click();
  await expect(page.getByText(text)).toBeVisible();
}

test('a GM makes a world, brings a table and a character, and plays a day on them', async ({ launch }) => {
  const [{ page: gm, context }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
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
  await button(phone, /Tamsin/)
    .first()
    .click();
  await button(phone, 'Fill in from a stat block').click();
  await preview(phone, STAT_BLOCK);
  await inspect(phone, 'stat-block');
  await button(phone, 'Use these numbers').click();
  await expect(phone.getByLabel('Survival', { exact: true })).toHaveValue('17');
  await closeDialog(phone);
  await openPage(phone, 'Today');

  await Promise.all([gm, phone].map(loadDice));
  await changeDie(gm, 'Weather', '10');
  await button(gm, 'Set out').click();
  await button(phone, 'Roll').click();
  await expectPhase(gm, 'camp');
  await expect(await todaysRoll(gm, 'Ysolde')).toContainText('+17');
  await changeDie(gm, 'Encounter', '1');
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
  if (process.env.SCREENSHOTS) await gm.screenshot({ path: `${process.env.SCREENSHOTS}/print.png` });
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

/** Pointy-top hexes of radius 200, on paper of this colour. */
const centreOf = (column: number, row: number) => ({
  x: (column + (row % 2 === 0 ? 0.5 : 0)) * 200 * Math.sqrt(3),
  y: row * 300,
});

async function layScan(gm: Page, whose: string, paper: string) {
  const hexes = Array.from({ length: 22 * 19 }, (_, index) => [(index % 22) + 1, Math.floor(index / 22) + 1]);
  const jpeg = await gm.evaluate(
    ([colour, places]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 8000, height: 6000 });
      const context = Object.assign(canvas.getContext('2d'), { fillStyle: colour, lineWidth: 6 });
      context.fillRect(0, 0, 8000, 6000);
      Object.assign(context, { fillStyle: 'black', font: '40px serif', textAlign: 'center' });
      for (const { x, y, label } of places) {
        context.beginPath();
        for (let turn = 0.5; turn < 7; turn++)
          context.lineTo(x + 200 * Math.cos((turn * Math.PI) / 3), y + 200 * Math.sin((turn * Math.PI) / 3));
        context.stroke();
        context.fillText(label, x, y + 130);
      }
      return canvas.toDataURL('image/jpeg').split(',')[1];
    },
    [paper, hexes.map(([column, row]) => ({ ...centreOf(column, row), label: `${column}.${row}` }))] as const,
  );
  await button(gm, 'Map image').click();
  await gm
    .getByRole('region', { name: whose })
    .getByLabel('Choose an image')
    .setInputFiles({ name: 'scan.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(jpeg, 'base64') });
  const canvas = gm.getByRole('dialog').locator('canvas');
  await canvas.waitFor({ timeout: 60_000 });
  const middle = await middleOf(canvas);
  // The image is first shown 8 hex radii high, at 42 pixels each.
  const shrunk = (42 * 8) / 6000;
  for (const { x, y } of [centreOf(1, 1), centreOf(22, 19)])
    await gm.mouse.click(middle.x + (x - 4000) * shrunk, middle.y + (y - 3000) * shrunk);
  if (whose === 'Your map') await choose(gm, 'Hexes', 'Pointy-top');
  await gm.getByLabel('First hex’s number').fill('0101');
  await gm.getByLabel('Second hex’s number').fill('2219');
  await gm.getByLabel('Second hex’s number').blur();
  await inspect(gm, 'image-marks');
  await button(gm, 'Preview the grid').click();
  await inspect(gm, 'image-grid');
  await button(gm, 'Lay it under the grid').click();
}

/** The share of a canvas in which one of red, green and blue stands well out. */
const shareOf = (page: Page, channel: number) =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement, wanted) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += Number([1, 2].every((step) => data[at + wanted] > data[at + ((wanted + step) % 3)] + 60));
    return count / (data.length / 4);
  }, channel);
const [RED, BLUE] = [0, 2];

test('a published map lies under the grid, and only the players’ image reaches a phone', async ({
  launch,
}) => {
  test.slow();
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await begin(gm, 'Blank, or my own');
  await layScan(gm, 'Your map', '#f88');
  await layScan(gm, 'The players’ map', '#88f');
  await openPage(gm, 'Journey');
  await expect(gm.getByRole('heading', { name: 'What is hex 1007?' })).toBeVisible();
  await expect.poll(() => shareOf(gm, RED)).toBeGreaterThan(0.5);
  await inspect(gm, 'terrain-prompt');
  await button(gm, 'Hills').click();
  await gm.getByLabel(/The same for all/).check();
  await button(gm, 'Plains').click();
  await seat(gm, [[phone, 'Tamsin']]);
  await openPage(phone, 'Map');
  await expect.poll(() => shareOf(phone, BLUE)).toBeGreaterThan(0.5);
  expect(await shareOf(phone, RED)).toBeLessThan(0.02);
  await inspect(phone, 'phone-image');
  await inspect(gm, 'pointy-orders');

  await openPage(gm, 'World');
  await button(gm, 'Export').click();
  for (const whose of ['Your', 'The players’']) {
    const png = await saved(gm, button(gm, `${whose} map, as a PNG`));
    expect(png.readUInt32BE(16)).toBeGreaterThan(300);
    if (process.env.SCREENSHOTS)
      (await import('node:fs')).writeFileSync(`${process.env.SCREENSHOTS}/png-${whose.slice(0, 3)}.png`, png);
  }
  await closeDialog(gm);

  await openPage(gm, 'Settings');
  const backup = await saved(gm, button(gm, 'Back up'));
  const { page: next } = await launch(TABLET);
  await next.getByRole('link', { name: 'Restore a campaign' }).click();
  await next
    .getByLabel('Choose the file')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: backup });
  await button(next, 'Restore it').click();
  await expect.poll(() => shareOf(next, RED)).toBeGreaterThan(0.5);
});
