import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { chooseFile, tap, tapAt, tick, type } from './support/finger';
import { photograph } from './support/inspect';
import { tapHex } from './support/map';
import { button, openPage, seat } from './support/table';
import { begin, choose, middleOf } from './support/world';

/** One flat colour, so that whatever is drawn over it shows. */
async function chooseArt(gm: Page, whose: string) {
  const png = await gm.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 1200 });
    Object.assign(canvas.getContext('2d'), { fillStyle: '#8cf' }).fillRect(0, 0, 1600, 1200);
    return canvas.toDataURL().split(',')[1];
  });
  await tap(button(gm, 'Map image'));
  await chooseFile(gm.getByRole('region', { name: whose }).getByLabel('Choose an image'), {
    name: 'art.png',
    mimeType: 'image/png',
    buffer: Buffer.from(png, 'base64'),
  });
}

/** Of a patch of the map just below the party, which takes in known land and unknown. */
async function shareDrawnOver(page: Page) {
  await expect(page.locator('[data-painted=true]')).toBeVisible();
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const [x, y, side] = [canvas.width / 2, canvas.height / 2, 150 * devicePixelRatio];
    const { data } = canvas.getContext('2d').getImageData(x - side / 2, y + side / 4, side, side);
    return data.filter((blue, at) => at % 4 === 2 && blue < 245).length / (data.length / 4);
  });
}

test('a map with no hexes is measured by touch, and played in miles with nothing over the art', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await begin(gm, 'Blank, or my own');
  await chooseArt(gm, 'Your map');
  await choose(gm, 'Grid', 'No hexes');
  const { x, y } = await middleOf(gm.getByRole('dialog').locator('canvas'));
  // The image is shown 448 pixels wide.
  for (const across of [-112, 112, 0]) await tapAt(gm, { x: x + across, y });
  await type(gm.getByLabel('Miles from A to B'), '0');
  await expect(gm.getByText('must be more than 0 miles')).toBeVisible();
  await type(gm.getByLabel('Miles from A to B'), '100');
  await expect(gm.getByText('The map is 200 by 150 miles.')).toBeVisible();
  await photograph(gm, 'gridless-measuring');
  await tap(button(gm, 'Lay the map'));
  await tap(button(gm, 'Terrain'));
  await expect.poll(() => shareDrawnOver(gm)).toBeGreaterThan(0.02);
  await chooseArt(gm, 'The players’ map');
  await tap(button(gm, /same land as my map/));

  await openPage(gm, 'Journey');
  await expect(gm.getByRole('heading', { name: 'What is the land in the ring?' })).toBeVisible();
  await photograph(gm, 'gridless-prompt');
  await tap(button(gm, 'Hills'));
  await tick(gm.getByLabel(/The same for all/));
  await tap(button(gm, 'Plains'));
  await seat(gm, [[phone, 'Tamsin']]);
  await openPage(phone, 'Map');
  for (const [name, page] of Object.entries({ phone, gm })) {
    await expect.poll(() => shareDrawnOver(page)).toBe(0);
    await tapHex(page, 0, -2);
    await expect(page.getByRole('region', { name: 'The chosen place' })).toContainText('24 miles north');
    await photograph(page, `gridless-card-${name}`);
    await tap(button(page, 'Plan a route'));
    await expect(page.getByRole('radiogroup', { name: 'Routes' })).toContainText('24 miles');
  }
});
