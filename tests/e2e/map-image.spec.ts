import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { chooseFile, enter, tap, tapAt, tick, type } from './support/finger';
import { inspect } from './support/inspect';
import { button, closeDialog, openPage, seat } from './support/table';
import { begin, choose, middleOf, saved } from './support/world';

/** Of pointy-top hexes with a radius of 200 pixels. */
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
  await tap(button(gm, 'Map image'));
  await chooseFile(gm.getByRole('region', { name: whose }).getByLabel('Choose an image'), {
    name: 'scan.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from(jpeg, 'base64'),
  });
  const canvas = gm.getByRole('dialog').locator('canvas');
  await canvas.waitFor({ timeout: 60_000 });
  const middle = await middleOf(canvas);
  // The image is first shown 8 hex radii high, at 42 pixels each.
  const shrunk = (42 * 8) / 6000;
  for (const { x, y } of [centreOf(1, 1), centreOf(22, 19)])
    await tapAt(gm, { x: middle.x + (x - 4000) * shrunk, y: middle.y + (y - 3000) * shrunk });
  if (whose === 'Your map') await choose(gm, 'Hexes', 'Pointy-top');
  await type(gm.getByLabel('First hex’s number'), '0101');
  await type(gm.getByLabel('Second hex’s number'), '2219');
  await enter(gm);
  await inspect(gm, 'image-marks');
  await tap(button(gm, 'Preview the grid'));
  await inspect(gm, 'image-grid');
  await tap(button(gm, 'Lay it under the grid'));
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
  await tap(button(gm, 'Hills'));
  await tick(gm.getByLabel(/The same for all/));
  await tap(button(gm, 'Plains'));
  await seat(gm, [[phone, 'Tamsin']]);
  await openPage(phone, 'Map');
  await expect.poll(() => shareOf(phone, BLUE)).toBeGreaterThan(0.5);
  expect(await shareOf(phone, RED)).toBeLessThan(0.02);
  await inspect(phone, 'phone-image');
  await inspect(gm, 'pointy-orders');

  await openPage(gm, 'World');
  await tap(button(gm, 'Export'));
  const viewer = await phone.context().newPage();
  for (const [whose, own, other] of [
    ['Your', RED, BLUE],
    ['The players’', BLUE, RED],
  ] as const) {
    const png = await saved(gm, button(gm, `${whose} map, as a PNG`));
    expect(png.readUInt32BE(16)).toBeGreaterThan(300);
    await viewer.setContent('<canvas></canvas>');
    await viewer.locator('canvas').evaluate(async (canvas: HTMLCanvasElement, data) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
      await image.decode();
      canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
    }, png.toString('base64'));
    expect(await shareOf(viewer, own)).toBeGreaterThan(0.5);
    expect(await shareOf(viewer, other)).toBeLessThan(0.02);
  }
  await closeDialog(gm);

  await openPage(gm, 'Settings');
  const backup = await saved(gm, button(gm, 'Back up'));
  const { page: next } = await launch(TABLET);
  await tap(next.getByRole('link', { name: 'Restore a campaign' }));
  await chooseFile(next.getByLabel('Choose the file'), {
    name: 'a.zip',
    mimeType: 'application/zip',
    buffer: backup,
  });
  await tap(button(next, 'Restore it'));
  await expect.poll(() => shareOf(next, RED)).toBeGreaterThan(0.5);
});
