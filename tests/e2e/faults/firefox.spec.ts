import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { PHONE, TABLET, test } from '../support/devices';
import { tap } from '../support/finger';
import { firefoxFinger } from '../support/firefox-finger';
import { SERVER_ADDRESS } from '../support/machines';
import {
  button,
  closeDialog,
  dayPanel,
  expectHeld,
  openPairing,
  paste,
  playToCamp,
  shownCode,
  startCalmSample,
} from '../support/table';

// Playwright drives only its own build of Firefox; Puppeteer drives the one that Mozilla ships. It does so over loopback,
// so this phone shares the server's address instead of having a network of its own.
test('a player in Firefox joins, plans, rolls, and comes back after either side reloads', async ({
  launch,
  server,
}) => {
  const { page: gm } = await launch(TABLET);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox',
    defaultViewport: PHONE,
    extraPrefsFirefox: {
      'dom.securecontext.allowlist': SERVER_ADDRESS,
      'dom.serviceWorkers.testing.enabled': true,
      'media.navigator.streams.fake': true,
      'media.navigator.permission.disabled': true,
    },
  });
  const faults = [];
  try {
    const phone = await browser.newPage();
    phone.on('pageerror', (error) => faults.push(error.message));
    const shows = (text: string | RegExp) =>
      expect.poll(() => phone.evaluate(() => document.body.innerText)).toMatch(text);
    const finger = firefoxFinger(phone);
    const press = (name: string) =>
      finger.tapOn(`::-p-xpath((//button|//a)[normalize-space()="${name}"][not(@disabled)])`);
    const look = (name: string) =>
      process.env.SCREENSHOTS && phone.screenshot({ path: `${process.env.SCREENSHOTS}/firefox-${name}.png` });

    await phone.goto(server.url);
    await shows('Ready to play offline');
    await startCalmSample(gm);
    await openPairing(gm);
    await press('Join a table');
    await finger.typeIn('.inline-form input', await shownCode(gm));
    await press('Use code');
    await shows('2. Show this');
    await paste(gm, await phone.$eval('input[readonly]', ({ value }) => value));
    await press('Play Pike');
    await closeDialog(gm);
    await expectHeld(gm, ['Pike']);
    await look('morning');

    await press('Map');
    await phone.waitForSelector('[data-painted=true]');
    await finger.tapOn('canvas', { x: 0, y: -3 * 42 * Math.sqrt(3) });
    await press('Plan a route');
    await shows(/From [\d,]+ journeys/);
    await look('planner');
    await press('Propose to the GM');
    await tap(button(gm, 'Use it'));
    await press('Today');

    for (const [day, reloaded] of [
      [1, null],
      [2, phone],
      [3, gm],
    ] as const) {
      await reloaded?.reload();
      await expect(button(gm, '1 of 1 linked')).toBeVisible();
      await shows('Waiting for the GM to set out');
      await tap(button(gm, 'Set out'));
      await press('Roll');
      await expect(dayPanel(gm)).not.toHaveAttribute('data-phase', 'rolls');
      await look('rolled');
      await playToCamp(gm);
      await tap(button(gm, 'Make camp'));
      await shows(`Day ${day + 1}`);
    }
    for (const name of ['Map', 'Party', 'Journal']) {
      await finger.tapOn(`nav ::-p-text(${name})`);
      await phone.waitForSelector(name === 'Map' ? '[data-painted=true]' : 'main h1');
      await look(name.toLowerCase());
    }
  } finally {
    await browser.close();
  }
  expect(faults).toEqual([]);
});
