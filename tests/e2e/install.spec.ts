import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { PHONE, test } from './support/devices';
import { SERVER_ADDRESS } from './support/machines';
import { startSample } from './support/table';

test('the app installs from a sub-path, and runs offline with its fonts', async ({ launch }) => {
  const files = sirv('dist/app');
  const host = createServer((request, response) => {
    if (!request.url.startsWith('/games/hexfare/')) return void response.writeHead(404).end();
    request.url = request.url.replace('/games/hexfare', '');
    files(request, response);
  }).listen(0, SERVER_ADDRESS);
  await once(host, 'listening');
  const url = `http://${SERVER_ADDRESS}:${host.address().port}/games/hexfare/`;
  const { page, context } = await launch(PHONE, { url });
  await expect(page.getByText('Ready to play offline')).toBeVisible();

  const browser = await context.newCDPSession(page);
  expect((await browser.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const manifest = JSON.parse((await browser.send('Page.getAppManifest')).data);
  expect(manifest.icons.filter(({ purpose }) => purpose === 'maskable').map(({ sizes }) => sizes)).toEqual([
    '192x192',
    '512x512',
  ]);

  host.close().closeAllConnections();
  await browser.send('Network.clearBrowserCache');
  await page.reload();
  await startSample(page);
  const fonts = await page.evaluate(() =>
    Promise.all([...document.fonts].map(async (font) => (await font.load()).status)),
  );
  expect(fonts).toEqual(Array(5).fill('loaded'));
});
