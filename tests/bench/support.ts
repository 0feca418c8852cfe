import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { type Device, test as base } from '../e2e/support/devices';
import { chooseFile, tap } from '../e2e/support/finger';
import { SERVER_ADDRESS } from '../e2e/support/machines';
import { button } from '../e2e/support/table';

export const SLOWDOWN = 4;

/** The app is at `app/` and the bare pages at `bare/`. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const files = sirv('dist');
    const host = createServer((request, response) =>
      files(request, response, () => response.end('<title>Benchmarks</title>')),
    );
    await once(host.listen(0, SERVER_ADDRESS), 'listening');
    const stop = async () => host.close().closeAllConnections();
    await use({ url: `http://${SERVER_ADDRESS}:${host.address().port}/`, stop });
    await stop();
  },
});

export function quantile(numbers: number[], share: number) {
  return numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share + 0.5)];
}

export function report(name: string, limit: number, unit: string, measured: number[], baseline: number[]) {
  const result = { name, limit, unit, measured: quantile(measured, 0.5), baseline: quantile(baseline, 0.5) };
  appendFileSync(process.env.BENCH_RESULTS, `${JSON.stringify(result)}\n`);
}

const sessions = new WeakMap();

export async function devTools(page: Page) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  return sessions.get(page);
}

export async function slow(pages: Page[], rate = SLOWDOWN) {
  for (const page of pages) await (await devTools(page)).send('Emulation.setCPUThrottlingRate', { rate });
}

/** Runs in the page. `window.shown` then gives the clock time of the first paint with such an element in it. */
export function watchFor([selector, text = '']: string[]) {
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (![...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(text)))
        return;
      observer.disconnect();
      // A task posted in a frame's callback runs once that frame is painted. This one goes ahead of what the page put off until then.
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.timeOrigin + performance.now()), {
          priority: 'user-blocking',
        }),
      );
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

/** From a tap on one page until the last of the others has painted what it waits for. */
export async function timeFromTap(page: Page, name: string, watchers: Page[], awaited: string[]) {
  const control = await button(page, name).elementHandle();
  for (const watcher of watchers) await watcher.evaluate(watchFor, awaited);
  const shown = watchers.map((watcher) => watcher.evaluate(() => window.shown));
  await page.waitForTimeout(400);
  const tapped = await control.evaluate((element: HTMLElement) => {
    const now = performance.timeOrigin + performance.now();
    // Not a finger: the clock starts here, in the page.
    element.click();
    return now;
  });
  return Math.max(...(await Promise.all(shown))) - tapped;
}

export async function restore({ page }: Device, url: string, backup: Buffer) {
  await page.goto(`${url}app/`);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await tap(page.getByRole('link', { name: 'Restore a campaign' }));
  await chooseFile(page.getByLabel('Choose the file'), {
    name: 'backup.zip',
    mimeType: 'application/zip',
    buffer: backup,
  });
  await tap(button(page, 'Restore it'));
  await expect(button(page, /Add phones/)).toBeVisible();
}

/** Runs in the GM's page: taps through the day, turning aside when blocked, until `phase` is reached or the day is `lastDay` + 1. */
export async function playUntil({ phase = '', lastDay = Infinity }) {
  const find = (selector) => document.querySelector(selector);
  const day = () => Number(find('.day h1').textContent.slice(4));
  for (let taps = 0; find('.day').dataset.phase !== phase && day() <= lastDay; taps++) {
    if (taps > 100 * (lastDay < Infinity ? lastDay : 1))
      throw new Error(`Stuck at: ${find('.day').innerText}`);
    const onward = find('.panel-actions .primary') ?? find('.panel-actions .large');
    const turning = find('.day').dataset.phase === 'orders' && (!onward || taps % 23 === 22);
    const headings = document.querySelectorAll('.day .compass button');
    // Not a finger: hundreds of days are played.
    (turning ? headings[(day() * 7 + taps) % 6] : onward).click();
    do await new Promise((resolve) => setTimeout(resolve, 5));
    while (find('.saving').dataset.state !== 'saved');
  }
}
