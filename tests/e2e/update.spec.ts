import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { PHONE, TABLET, test } from './support/devices';
import { tap } from './support/finger';
import { inspect } from './support/inspect';
import { SERVER_ADDRESS } from './support/machines';
import {
  button,
  dayPanel,
  expectDay,
  expectLinked,
  playToCamp,
  seat,
  startCalmSample,
} from './support/table';

test('a new version offered in the middle of a day waits to be asked, and loses nothing', async ({
  launch,
}) => {
  const files = sirv('dist/app');
  let version = 1;
  const host = createServer((request, response) => {
    if (request.url !== '/sw.js') return files(request, response);
    response
      .writeHead(200, { 'content-type': 'text/javascript' })
      .end(`${readFileSync('dist/app/sw.js', 'utf8')}\n// ${version}`);
  }).listen(0, SERVER_ADDRESS);
  await once(host, 'listening');
  const url = `http://${SERVER_ADDRESS}:${host.address().port}/`;
  const [{ page: gm }, { page: one }, { page: two }] = [
    await launch(TABLET, { url }),
    await launch(PHONE, { url }),
    await launch(PHONE, { url }),
  ];
  for (const page of [gm, one]) await expect(page.getByText('Ready to play offline')).toBeVisible();
  await startCalmSample(gm);
  await seat(gm, [
    [one, 'Borrec'],
    [two, 'Pike'],
  ]);
  await tap(button(gm, 'Set out'));
  await tap(button(one, 'Roll'));
  await expect(gm.getByRole('listitem', { name: 'Borrec' })).toContainText('Rolled');
  const [day, card] = [
    await dayPanel(gm).innerText(),
    await one.getByRole('article', { name: 'Borrec' }).innerText(),
  ];

  version = 2;
  async function update(page: Page, name: string) {
    await page.evaluate(() => {
      window.isOld = true;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await inspect(page, name);
    expect(await page.evaluate(() => window.isOld)).toBe(true);
    await Promise.all([page.waitForEvent('load'), tap(button(page, 'Update'))]);
    await expectDay(page, 1);
    await expect(button(gm, '2 of 2 linked')).toBeVisible();
    await expectLinked(one);
    await expect(page.getByText('A new version is ready')).toBeHidden();
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  }
  await update(gm, 'gm-update');
  await expect(dayPanel(gm)).toHaveText(day, { useInnerText: true });
  await update(one, 'phone-update');
  await expect(one.getByRole('article', { name: 'Borrec' })).toHaveText(card, { useInnerText: true });

  await tap(button(two, 'Roll'));
  await expect(dayPanel(gm)).not.toHaveAttribute('data-phase', 'rolls');
  await playToCamp(gm);
  await tap(button(gm, 'Make camp'));
  await expectDay(one, 2);
  host.close().closeAllConnections();
});
