import type { Page } from '@playwright/test';
import { SOON_MS } from '../../src/link/backup/backup-sender';
import { dayPanel } from '../e2e/support/table';
import { PLAYERS } from './campaigns';
import { largeBackup, usualBackup } from './kept-campaigns';
import { seatedAt, type Table } from './seating';
import { playUntil, report, slow, test, timeFromTap } from './support';

const DAYS = 5;
/** The Navigator's die is thrown on the GM's device, and the last phone's roll ends the step. */
const ROLLERS = [1, 2, 3, 4];

const pagesOf = ({ gm, phones }: Table): [Page, Page[]] => [gm.page, phones.map(({ page }) => page)];

async function slowed<T>(pages: Page[], measure: () => Promise<T>) {
  await slow(pages);
  const result = await measure();
  await slow(pages, 1);
  return result;
}

const timeRoll = (phone: Page, gm: Page, awaited: string) =>
  slowed([phone, gm], () => timeFromTap(phone, 'Roll', [gm], [awaited]));

async function rolls(table: Table) {
  const [[gm, phones], times] = [pagesOf(table), []];
  for (let day = 0; day < DAYS; day++) {
    await gm.evaluate(playUntil, { phase: 'orders' });
    // The table talks for longer than the copy from camp takes to come.
    await gm.waitForTimeout(SOON_MS + 500);
    await gm.evaluate(playUntil, { phase: 'rolls' });
    for (const index of ROLLERS)
      times.push(await timeRoll(phones[index], gm, `li[aria-label=${PLAYERS[index]}] .die`));
  }
  return times;
}

async function bareRolls(table: Table, url: string) {
  const [[gm, phones], times] = [pagesOf(table), []];
  for (const page of [gm, ...phones]) await page.goto(`${url}bare/roll.html`);
  for (const phone of phones) {
    const answer = await phone.evaluate(
      (offer) => window.describe(offer),
      await gm.evaluate(() => window.describe()),
    );
    await gm.evaluate((given) => window.accept(given), answer);
  }
  for (let roll = 1; roll <= ROLLERS.length * DAYS; roll++)
    times.push(await timeRoll(phones[roll % phones.length], gm, `[data-heard="${roll}"]`));
  return times;
}

test('roll', async ({ launch, server }) => {
  const table = await seatedAt(launch, server.url, await usualBackup());
  report('roll', 2, 'ms', await rolls(table), await bareRolls(table, server.url));
});

/** Runs in the GM's page. `window.sealing` then gives the clock time at which the pause before the next copy ends. */
function watchSealing(pause: number) {
  const real = setTimeout;
  window.sealing = new Promise((resolve) => {
    window.setTimeout = (work, delay, ...rest) => {
      if (delay !== pause) return real(work, delay, ...rest);
      window.setTimeout = real;
      return real(() => (resolve(performance.timeOrigin + performance.now()), work()), delay);
    };
  });
}

/** Runs in a phone's page. `window.copied` then gives the clock time at which its next copy is stored. */
function watchCopy() {
  const { put } = IDBObjectStore.prototype;
  window.copied = new Promise((resolve) => {
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === 'copies') {
        IDBObjectStore.prototype.put = put;
        this.transaction.addEventListener('complete', () =>
          resolve(performance.timeOrigin + performance.now()),
        );
      }
      return put.apply(this, values);
    };
  });
}

/** The new day on every phone, and then the sealed copy on every phone, without the pause between the two. */
async function timeCamp(gm: Page, phones: Page[]) {
  const tomorrow = `Day ${Number((await dayPanel(gm).locator('h1').innerText()).slice(4)) + 1}`;
  await gm.evaluate(watchSealing, SOON_MS);
  for (const phone of phones) await phone.evaluate(watchCopy);
  return slowed([gm, phones[0]], async () => {
    const painted = await timeFromTap(gm, 'Make camp', phones, ['h1', tomorrow]);
    const copied = await Promise.all(phones.map((phone) => phone.evaluate(() => window.copied)));
    return painted + Math.max(...copied) - (await gm.evaluate(() => window.sealing));
  });
}

async function camps(table: Table) {
  const [[gm, phones], times] = [pagesOf(table), []];
  for (let day = 0; day < DAYS; day++) {
    await gm.evaluate(playUntil, { phase: 'camp' });
    // So that no earlier copy is on its way, to be taken for this camp's.
    await gm.waitForTimeout(day === 0 ? 8000 : 500);
    times.push(await timeCamp(gm, phones));
  }
  await table.close();
  return times;
}

test('camp-large', async ({ launch, server }) => {
  const usual = await camps(await seatedAt(launch, server.url, await usualBackup()));
  const large = await camps(await seatedAt(launch, server.url, await largeBackup()));
  report('camp-large', 1.2, 'ms', large, usual);
});
