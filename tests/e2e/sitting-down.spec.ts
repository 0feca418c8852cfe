import { expect } from '@playwright/test';
import { closeConnections, watchConnections } from './support/connections';
import { holdUp, PHONE, TABLET, test } from './support/devices';
import { tap } from './support/finger';
import { armed, expectRollCountedOnce, pause, reloadBoth, reloadGm, tableForTwo } from './support/outages';
import {
  button,
  closeDialog,
  expectLinked,
  openPairing,
  order,
  pairByCamera,
  pairByText,
  seat,
  shownCode,
  startCalmSample,
} from './support/table';

const NAMES = ['Borrec', 'Wren', 'Isaude', 'Pike', 'Tamsin'];

test('five known phones sit down in a line, with one tap on the tablet and one on each phone', async ({
  launch,
}) => {
  const tablet = await launch(TABLET);
  const gm = tablet.page;
  const phones = await Promise.all(NAMES.map(() => launch(PHONE)));
  const pages = phones.map(({ page }) => page);
  await startCalmSample(gm);
  await seat(
    gm,
    pages.map((page, index) => [page, NAMES[index]]),
  );
  await reloadBoth(gm, ...pages);
  for (const page of [gm, ...pages])
    await page.evaluate(() => {
      window['taps'] = 0;
      addEventListener('pointerdown', () => window['taps']++, true);
    });

  await openPairing(gm);
  // Three scan before any of them shows, and they show in another order.
  for (const phone of phones.slice(0, 3)) {
    await tap(button(phone.page, 'Not linked: scan'));
    const code = await shownCode(gm);
    await holdUp(gm.getByAltText('Pairing code'), phone);
    await expect(phone.page.getByText('2. Show this')).toBeVisible();
    await expect(gm.getByLabel('Or send it as text')).not.toHaveValue(code);
  }
  for (const index of [2, 0, 1]) {
    await holdUp(pages[index].getByAltText('Reply code'), tablet);
    await expect(gm.getByText(`${NAMES[index]}: linked`)).toBeVisible();
  }
  for (const phone of phones.slice(3)) await pairByCamera(tablet, phone);

  await expect(gm.getByRole('list', { name: 'Phones' }).getByRole('listitem')).toHaveText(
    NAMES.map((name) => `${name}: linked`),
  );
  for (const [index, page] of pages.entries()) {
    await expectLinked(page);
    await expect(page.locator('.role-card')).toContainText([NAMES[index]]);
  }
  expect(await Promise.all([gm, ...pages].map((page) => page.evaluate(() => window['taps'])))).toEqual([
    1, 1, 1, 1, 1, 1,
  ]);
});

test('after both slept and lost their sockets, the code on the GM’s screen links them again', async ({
  launch,
}) => {
  const [tablet, device] = [await launch(TABLET), await launch(PHONE)];
  const [gm, phone] = [tablet.page, device.page];
  for (const page of [gm, phone]) await watchConnections(page);
  await startCalmSample(gm);
  await order(gm, 'Stay');
  await seat(gm, [[phone, 'Borrec']]);
  await Promise.all([armed(gm), armed(phone)]);

  // The GM's code is on the screen throughout, and dies with the rest.
  await openPairing(gm);
  const dead = await shownCode(gm);
  await Promise.all([gm, phone].map(closeConnections));
  for (const { machine } of [tablet, device]) machine.signal('SIGSTOP');
  await pause(3);
  for (const { machine } of [tablet, device]) machine.signal('SIGCONT');
  await expect(gm.getByLabel('Or send it as text')).not.toHaveValue(dead);
  await pairByCamera(tablet, device);
});

test('with no camera permission after a reload, devices come back, and can still pair as text', async ({
  launch,
}) => {
  const [tablet, device] = await tableForTwo(launch);
  const [gm, phone] = [tablet.page, device.page];
  for (const { context } of [tablet, device]) {
    await context.clearPermissions();
    await context.grantPermissions([]);
  }
  for (const reload of [() => phone.reload(), () => reloadGm(gm), () => phone.reload()]) {
    await reload();
    await expectLinked(phone);
    await expect(button(gm, '1 of 1 linked')).toBeVisible();
  }
  await reloadBoth(gm, phone);
  await tap(button(gm, '0 of 1 linked: scan'));
  await expect(gm.getByText('The camera was refused')).toBeVisible();
  await pairByText(gm, phone, { isCameraRefused: true });
  await closeDialog(gm);
  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Roll'));
  await expectRollCountedOnce(gm, phone, 1);
});
