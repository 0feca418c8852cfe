import { chromium, expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { tap } from './support/finger';
import {
  button,
  closeDialog,
  dayPanel,
  expectDay,
  expectHeld,
  openPage,
  playToCamp,
  startSample,
} from './support/table';

test('with no WebRTC and no navigator.storage, one device and its second window play', async ({ launch }) => {
  const { page: gm, context } = await launch(TABLET);
  await context.addInitScript(() => {
    for (const name of Object.getOwnPropertyNames(window))
      if (/^(webkit)?RTC/.test(name)) delete window[name];
    delete Navigator.prototype.storage;
  });
  await gm.reload();
  await startSample(gm);
  await tap(button(gm, 'Add phones'));
  await expect(gm.getByRole('dialog')).toContainText('This browser cannot link to other devices');
  await closeDialog(gm);

  await openPage(gm, 'Table');
  const [player] = await Promise.all([
    context.waitForEvent('page'),
    tap(button(gm, 'Open a player’s screen')),
  ]);
  await tap(button(player, 'Play Pike'));
  await expectHeld(gm, ['Pike']);
  await tap(button(gm, 'Set out'));
  await tap(button(player, 'Roll'));
  await expect(dayPanel(gm)).toHaveAttribute('data-phase', /scene|camp/);
  await playToCamp(gm);
  await tap(button(gm, 'Make camp'));
  await expectDay(player, 2);
});

test('a browser that cannot run Hexfare is told why, offline too', async ({ launch, server }) => {
  const { page: first, context } = await launch(PHONE);
  await expect(first.getByText('Ready to play offline')).toBeVisible();
  await server.stop();
  async function openWith(change: () => unknown, name: string) {
    const page = await context.newPage();
    await page.addInitScript(change);
    await page.goto(server.url);
    await page.locator('main').waitFor();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
    return page;
  }

  for (const age of [
    () => delete window.CompressionStream,
    () => delete HTMLScriptElement.prototype.noModule,
  ]) {
    const old = await openWith(age, 'too-old');
    await expect(old.getByRole('heading')).toHaveText('This browser is too old for Hexfare');
    await expect(old.getByRole('listitem')).toHaveText([/iOS.* 16\.4/, /Chrome/, /Samsung/, /Firefox/]);
  }

  const dated = await openWith(() => delete Intl['Segmenter'], 'too-old');
  await tap(dated.getByRole('link', { name: 'Try anyway' }));
  await expect(button(dated, 'Try the sample journey')).toBeVisible();

  const lockedDown = await openWith(() => {
    delete window.indexedDB;
    delete Navigator.prototype.locks;
    delete Navigator.prototype.serviceWorker;
  }, 'lockdown');
  await expect(lockedDown.getByRole('alert')).toContainText('turn off Lockdown Mode');
  await tap(button(lockedDown, 'Try the sample journey'));
  await expect(lockedDown.locator('.toast')).toContainText('turn off Lockdown Mode');
});

test('a script that does not load or parse leaves no blank page and no dead end', async ({ server }) => {
  // Not a device of the fixture's, which fails a test at any error in the page.
  const browser = await chromium.launch({
    executablePath: process.env.CHROME_PATH,
    args: [`--unsafely-treat-insecure-origin-as-secure=${new URL(server.url).origin}`],
  });
  try {
    const page = await browser.newPage({ viewport: PHONE, hasTouch: true, serviceWorkers: 'block' });
    for (const answer of [{ status: 404 }, { contentType: 'text/javascript', body: 'let new syntax' }]) {
      await page.route('**/index-*.js', (route) => route.fulfill(answer), { times: 1 });
      await page.goto(server.url);
      await expect(page.getByRole('heading')).toHaveText('Hexfare could not start');
      await expect(page.getByRole('listitem')).toHaveCount(4);
    }
    await page.route('**/Restore-*.js', (route) => route.abort());
    await page.reload();
    await tap(page.getByRole('link', { name: 'Restore a campaign' }));
    await expect(page.getByRole('alert')).toContainText('A part of Hexfare could not be loaded.');
    await tap(page.getByRole('link', { name: 'Back to the first screen' }));
    await expect(button(page, 'Try the sample journey')).toBeVisible();
  } finally {
    await browser.close();
  }
});
