import { expect, type Page } from '@playwright/test';
import { COAST_ROAD, ORE_ROAD } from '../../src/content/saltmere';
import { hexToKey, offsetsWithin } from '../../src/hex/hex';
import { PHONE, TABLET, test } from './support/devices';
import { choose, tap, tick } from './support/finger';
import { tapHex } from './support/map';
import { HEIGHT, layPicture, offsetOf, WIDTH } from './support/picture';
import { storedText } from './support/secrets';
import { button, closeDialog, openPage, seat, startSample } from './support/table';

const KNOWN = new Set([...offsetsWithin(2), ...COAST_ROAD, ...ORE_ROAD].map(hexToKey));
const [UNKNOWN, INKED, HELD] = [0, 1, 2];

/** Green for known land, and blue for the hex to the south. The rest is red. */
const COLOURS = offsetsWithin(9)
  .filter((hex) => KNOWN.has(hexToKey(hex)))
  .map((hex) => ({ hex, colour: hexToKey(hex) === '0,1' ? '#00f' : '#0f0' }));

async function sendToPhones(gm: Page, what: string) {
  await openPage(gm, 'World');
  await tap(button(gm, 'Map image'));
  await choose(gm.getByLabel('What the phones get'), what);
}

/** The sizes of the pictures in a device's storage, and how many of their pixels lean to red, to green and to blue. */
const storedPictures = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('hexfare'));
    const rows = await done(database.transaction('tiles').objectStore('tiles').getAll());
    database.close();
    const [sizes, leaning] = [[], [0, 0, 0]];
    for (const { bytes } of rows) {
      const bitmap = await createImageBitmap(new Blob([bytes]));
      sizes.push(`${bitmap.width}×${bitmap.height}`);
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
      for (let at = 0; at < data.length; at += 4)
        for (const channel of [0, 1, 2])
          leaning[channel] += Number(
            [1, 2].every((step) => data[at + channel] > data[at + ((channel + step) % 3)] + 40),
          );
    }
    return { sizes, leaning };
  });

const shareShown = (page: Page, channel: number) =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement, wanted) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += Number([1, 2].every((step) => data[at + wanted] > data[at + ((wanted + step) % 3)] + 120));
    return count / (data.length / 4);
  }, channel);

test('a phone gets the GM’s art of the inked hexes, and no pixel of any other', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = await Promise.all([launch(TABLET), launch(PHONE)]);
  await startSample(gm);
  await layPicture(gm, COLOURS);
  await openPage(gm, 'Journey');
  await tapHex(gm, 0, 1);
  await tick(gm.getByLabel('Hold back its art'));
  await sendToPhones(gm, 'Your map, hex by hex');
  await tap(button(gm, 'Send it hex by hex'));
  await closeDialog(gm);

  await seat(gm, [[phone, 'Tamsin']]);
  await openPage(phone, 'Map');
  const onImage = [...offsetsWithin(9)].filter((hex) => {
    const { x, y } = offsetOf(hex);
    return KNOWN.has(hexToKey(hex)) && Math.abs(x) < WIDTH / 2 - 43 && Math.abs(y) < HEIGHT / 2 - 37;
  });
  await expect
    .poll(async () => (await storedPictures(phone)).sizes)
    .toEqual(onImage.slice(1).map(() => '336×336'));
  await expect.poll(() => shareShown(phone, INKED)).toBeGreaterThan(0.15);
  const { leaning } = await storedPictures(phone);
  expect([leaning[UNKNOWN], leaning[HELD], leaning[INKED] > 0]).toEqual([0, 0, true]);
  expect(await storedText(phone)).not.toMatch(new RegExp(`"(width|height|origin|scale)"|:${WIDTH}\\b`));

  await tapHex(gm, 0, 1);
  await tick(gm.getByLabel('Hold back its art'), false);
  await expect.poll(() => shareShown(phone, HELD)).toBeGreaterThan(0.005);
  await sendToPhones(gm, 'Sketches only');
  await expect.poll(async () => (await storedPictures(phone)).sizes).toEqual([]);
  await expect.poll(() => shareShown(phone, INKED)).toBe(0);
});
