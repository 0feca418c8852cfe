import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { tap } from './support/finger';
import { inspect } from './support/inspect';
import { button, closeDialog, openPairing, pairByText, paste, startSample } from './support/table';

const row = (page: Page, name: string) => page.getByRole('listitem', { name });

test('Check this device tries each part for real, and mends a cache that has lost files', async ({
  launch,
}) => {
  const { page, context } = await launch(PHONE);
  await context.grantPermissions(['camera', 'screen-wake-lock']);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await page.evaluate(() => {
    const real = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wish) => (window.stream = await real(wish));
  });
  const cached = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    );
  const built = (await cached()).filter((url) => /index\.html|\/assets\//.test(url));

  await tap(button(page, 'Check this device'));
  await expect(page.getByText('No problems were found.')).toBeVisible();
  for (const name of ['Camera', 'Addresses', 'WebRTC', 'Wake Lock'])
    await expect(row(page, name)).toContainText('Good');
  await expect(row(page, 'Storage')).toContainText(/saved and read back. The browser allows \d+ [MG]B more/);
  await expect(row(page, 'Offline files')).toContainText(`All ${built.length} files`);
  await expect(row(page, 'Installed')).toContainText('Add to Home Screen');
  expect(await page.evaluate('stream.active')).toBe(false);
  const report = await page.getByLabel('For a bug report').inputValue();
  expect(report).toMatch(/^Hexfare \d.* Browser: Linux.* WebRTC: Good/);
  expect(report).not.toMatch(/\d+\.\d+\.\d+\.\d+|\.local|http/);
  await tap(button(page, 'Copy'));

  // A script that this page has never loaded.
  const lost = built.find((url) => url.includes('WorldPage'));
  await page.evaluate(async (url) => (await caches.open((await caches.keys())[0])).delete(url), lost);
  await tap(button(page, 'Check again'));
  await expect(page.getByText('There is a problem with: Offline files.')).toBeVisible();
  await inspect(page, 'device-check');
  await Promise.all([page.waitForEvent('load'), tap(button(page, 'Reload and save them again'))]);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  expect(await cached()).toContain(lost);

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect(page.getByText('The offline files are gone')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  expect(await cached()).toEqual(expect.arrayContaining(built));
  await expect(page.getByText('A new version')).toBeHidden();
});

test('pairing outlives a check; a GM with phones is told when the screen may sleep, and any tap asks again', async ({
  launch,
}) => {
  const [{ page: gm, context }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await gm.evaluate(() => {
    const real = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = (type) =>
      window.willing ? real(type) : Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  });
  await context.grantPermissions(['camera', 'screen-wake-lock']);
  await startSample(gm);
  await expect(button(gm, 'Screen may sleep')).toBeHidden();
  await openPairing(gm);
  await paste(gm, 'not a code');
  await tap(button(gm, 'Check this device'));
  await expect(row(gm, 'WebRTC')).toContainText('Good');
  await closeDialog(gm);
  await pairByText(gm, phone);
  await closeDialog(gm);
  await inspect(gm, 'screen-may-sleep');
  await tap(button(gm, 'Screen may sleep'));
  await expect(gm.getByRole('dialog')).toContainText('Auto-Lock to Never');
  await closeDialog(gm);
  await gm.evaluate(() => (window.willing = true));
  await tap(gm.getByRole('heading', { level: 1 }));
  await expect(button(gm, 'Screen may sleep')).toBeHidden();
});
