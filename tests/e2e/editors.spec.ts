import { writeFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { chooseFile, drag, enter, tap, tapAt, tick, type } from './support/finger';
import { inspect } from './support/inspect';
import { hexesOnScreen } from './support/map';
import { button, closeDialog, expectDay, openPage } from './support/table';
import { begin, choose, mapAsText, middleOf, preview, saved, writeNote } from './support/world';

async function openHex(gm: Page, q: number, r: number) {
  await tap(button(gm, 'Details'));
  await tapAt(gm, (await hexesOnScreen(gm))(q, r));
}

test('what is typed in the editors counts, for the hex or table that it was typed for', async ({
  launch,
}) => {
  const { page: gm } = await launch(PHONE);
  await begin(gm, 'Generated');
  await expectDay(gm, 1);
  await openPage(gm, 'World');
  await tap(button(gm, 'Danger'));
  const at = await hexesOnScreen(gm);
  await type(gm.getByRole('spinbutton', { name: 'Danger' }), '5');
  await drag(gm, [at(0, 0), at(1, 0)]);

  await choose(gm, 'Edit', 'Tables');
  await tap(button(gm, 'New'));
  await expect(gm.getByLabel('Table’s name')).toHaveValue('New table');
  await type(gm.getByLabel('Table’s name'), 'Perils');
  await type(gm.getByLabel('From Danger'), '4');
  await tick(gm.getByLabel('Desert', { exact: true }));
  await type(gm.getByLabel('Dice', { exact: true }), 'd6');
  await tap(button(gm, 'Every terrain'));
  await tap(button(gm, 'Add a row'));
  await tick(gm.getByLabel('It is different by night'));
  await type(gm.getByLabel(/^Read aloud by night/), 'Eyes in the dark');
  await tick(gm.getByLabel('Creatures that can be a threat').last());
  await closeDialog(gm);
  await type(gm.getByLabel('Dice', { exact: true }), 'dice');
  await enter(gm);
  await expect(gm.getByRole('alert')).toContainText('is not dice');

  await tap(button(gm, 'New'));
  await expect(gm.getByLabel('Table’s name')).toHaveValue('New table');
  await expect(gm.getByRole('alert')).toHaveCount(0);
  await tap(button(gm, 'Every terrain'));
  await expect(gm.getByText('In some of these hexes it gives way to Perils.')).toBeVisible();
  await inspect(gm, 'table-gives-way');
  await choose(gm, 'Table', 'Perils (any terrain, Danger 4–5)');
  await expect(gm.getByLabel('Dice', { exact: true })).toHaveValue('1d6');
  await tap(button(gm, /New row/));
  await expect(gm.getByLabel(/^Read aloud by night/)).toHaveValue('Eyes in the dark');
  await closeDialog(gm);

  await choose(gm, 'Edit', 'Map');
  await openHex(gm, 1, 0);
  await expect(gm.getByRole('dialog').getByLabel('Danger', { exact: true })).toHaveValue('5');
  await expect(gm.getByText('Encounters here are rolled on Perils.')).toBeVisible();
  await choose(gm, 'Table', 'Perils');
  await type(gm.getByLabel('Entry’s name'), 'Barrow');
  await enter(gm);
  await tap(button(gm, 'Add an entry'));
  await expect(gm.getByLabel('Entry’s name').last()).toHaveValue('');
  await type(gm.getByLabel('Entry’s name').last(), 'Well');
  await type(gm.getByLabel('Read aloud').first(), 'Bones');
  await tap(button(gm, 'Remove this entry').first());
  await expect(gm.getByLabel('Entry’s name')).toHaveCount(1);
  await expect(gm.getByLabel('Entry’s name')).toHaveValue('Well');
  await expect(gm.getByLabel('Read aloud')).toHaveValue('');
  await closeDialog(gm);

  await choose(gm, 'Edit', 'Tables');
  await tap(button(gm, 'Remove this table'));
  await expect(gm.getByRole('dialog')).toContainText(/Hex \d{4} names this table/);
  await inspect(gm, 'table-named');
  await tap(button(gm, 'Remove it'));
  await choose(gm, 'Edit', 'Map');
  await openHex(gm, 1, 0);
  await expect(gm.getByText('Encounters here are rolled on New table.')).toBeVisible();
});

/** Lays a red image of some 5 by 4 hexes, numbered from 0101. */
async function laySmallImage(gm: Page) {
  const png = await gm.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
    Object.assign(canvas.getContext('2d'), { fillStyle: '#f88' }).fillRect(0, 0, 400, 400);
    return canvas.toDataURL().split(',')[1];
  });
  await tap(button(gm, 'Map image'));
  await chooseFile(gm.getByRole('region', { name: 'Your map' }).getByLabel('Choose an image'), {
    name: 'small.png',
    mimeType: 'image/png',
    buffer: Buffer.from(png, 'base64'),
  });
  const { x, y } = await middleOf(gm.getByRole('dialog').locator('canvas'));
  await tapAt(gm, { x: x - 126, y: y - 72 });
  await tapAt(gm, { x: x + 126, y: y + 73 });
  await type(gm.getByLabel('First hex’s number'), '0102');
  await type(gm.getByLabel('Second hex’s number'), '0504');
  await enter(gm);
  await tap(button(gm, 'Preview the grid'));
  await tap(button(gm, 'Lay it under the grid'));
}

/** Saves a map as a PNG, and gives all that was written on it. */
async function letteringOf(gm: Page, whose: string) {
  const written = await gm.evaluateHandle(() => {
    const texts: [unknown, string][] = [];
    const { prototype } = CanvasRenderingContext2D;
    prototype.fillText = new Proxy(prototype.fillText, {
      apply(fillText, context, given) {
        texts.push([context, given[0]]);
        return Reflect.apply(fillText, context, given);
      },
    });
    return texts;
  });
  const png = await saved(gm, button(gm, `${whose} map, as a PNG`));
  if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/${whose} map.png`, png);
  return written.evaluate((texts) => texts.map(([, text]) => text).join('\n'));
}

const showsRed = (within: Page | Locator) =>
  within.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red > 240 && data[at + 1] < 150).length > 5000;
  });

test('a small map is made on an image, replaced, and brought back after a reload', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  await begin(gm, 'Blank, or my own');
  await laySmallImage(gm);
  await expect.poll(() => showsRed(gm)).toBe(true);
  const at = await hexesOnScreen(gm);
  await tap(button(gm, 'Reveal'));
  await tapAt(gm, at(2, -1));
  await inspect(gm, 'reveal-unpainted');
  await tap(button(gm, 'Swamp'));

  await tap(button(gm, 'Paths'));
  for (const [path, stroke] of [
    ['River', 'Draws it'],
    ['Road', 'Draws it'],
    ['Road', 'Erases it'],
  ]) {
    await choose(gm, 'Path', path);
    await choose(gm, 'A stroke', stroke);
    const now = await hexesOnScreen(gm);
    await drag(gm, [now(0, 0), now(1, 0)]);
  }
  await inspect(gm, 'erasing-paths');
  await tap(button(gm, 'Erase hexes'));
  await tapAt(gm, (await hexesOnScreen(gm))(0, 0));
  await expect(gm.getByRole('alert')).toContainText('The party stands in that hex');
  await tap(button(gm, 'OK'));
  await tapAt(gm, (await hexesOnScreen(gm))(-2, 1));

  await openHex(gm, 2, -1);
  await choose(gm, 'Kind', 'Ruin');
  await type(gm.getByLabel('Entry’s name'), 'Owl Keep');
  await writeNote(gm, 'Pin a rumour for the players', 'The ferryman lies');
  await closeDialog(gm);
  await tap(button(gm, 'Undo: Pin a rumour'));
  await expect(button(gm, 'Undo: Edit the key')).toBeVisible();
  await tap(button(gm, 'Redo'));
  await expect(button(gm, 'Undo: Pin a rumour')).toBeVisible();
  const own = await mapAsText(gm);
  expect(own).toMatch(/^0503 dark-grey swamp ruin "Owl Keep"$/m);
  expect(own).toMatch(/^0303-0403 river$/m);
  expect(own).not.toMatch(/^\d.* road|^0103/m);

  await tap(button(gm, 'Import'));
  await preview(gm, '0101 forest\n0102 hill\n0201 grass town "Eelby"');
  await tap(button(gm, 'Use these 3 hexes'));
  await expect.poll(() => showsRed(gm)).toBe(false);
  await tap(button(gm, 'Export'));
  expect(await letteringOf(gm, 'The players’')).not.toContain('ferryman');
  await gm.reload();
  await tap(button(gm, 'Earlier maps'));
  const earlier = gm.getByRole('region', { name: 'Before an import, on day 1' });
  await tap(button(earlier, 'Show it'));
  await expect.poll(() => showsRed(earlier)).toBe(true);
  await inspect(gm, 'earlier-maps');
  await tap(button(earlier, 'Bring it back'));
  await expect.poll(() => showsRed(gm)).toBe(true);
  expect(await mapAsText(gm)).toBe(own);

  await tap(button(gm, 'Export'));
  expect(await letteringOf(gm, 'Your')).toContain('Owl Keep');
  const theirs = await letteringOf(gm, 'The players’');
  expect(theirs).toContain('1. Rumour: The ferryman lies');
  expect(theirs).not.toContain('Owl Keep');
  await closeDialog(gm);
  await tap(button(gm, 'Earlier maps'));
  await tap(button(gm, 'Delete').first());
  await tap(button(gm, 'Delete it'));
  await expect(gm.getByRole('dialog').getByRole('region')).toHaveCount(1);
});
