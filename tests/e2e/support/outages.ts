import { expect, type Page } from '@playwright/test';
import { type Device, PHONE, TABLET } from './devices';
import { tap } from './finger';
import { storedDocument } from './secrets';
import { button, expectDay, expectPhase, loadDice, order, seat, startCalmSample } from './table';

export const pause = (seconds: number) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Waits until a device has stored a way back other than the one that it had before. */
export async function armed(page: Page, before = '') {
  let now = before;
  const read = () =>
    page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('hexfare'));
      const rows = await done(database.transaction('own').objectStore('own').getAll());
      database.close();
      return rows
        .filter(({ key }) => key.includes('way-back'))
        .map(({ value }) => value?.invitation?.serial ?? '')
        .join();
    });
  await expect.poll(async () => (now = await read())).not.toBe(before);
  return now;
}

/** A GM and Borrec's phone, staying in town so that every day is quiet. */
export async function tableForTwo(launch, options = {}): Promise<[Device, Device]> {
  const [tablet, phone] = [await launch(TABLET, options), await launch(PHONE, options)];
  await startCalmSample(tablet.page);
  await order(tablet.page, 'Stay');
  await seat(tablet.page, [[phone.page, 'Borrec']]);
  await Promise.all([armed(tablet.page), armed(phone.page)]);
  return [tablet, phone];
}

export async function reloadGm(gm: Page) {
  await gm.reload();
  await expect(gm.getByRole('region', { name: 'The day' })).toBeVisible();
  await loadDice(gm);
}

/** With all gone at once, none holds a way back for another. */
export async function reloadBoth(gm: Page, ...phones: Page[]) {
  const addresses = phones.map((phone) => phone.url());
  for (const phone of phones) await phone.goto('about:blank');
  await reloadGm(gm);
  for (const [index, phone] of phones.entries()) await phone.goto(addresses[index]);
}

/** Finishes a day whose die the phone has thrown, and checks that it counted exactly once. */
export async function expectRollCountedOnce(gm: Page, phone: Page, day: number) {
  const face = Number(await phone.locator('.ask .die').innerText());
  await expectPhase(gm, 'camp');
  await tap(button(gm, 'Make camp'));
  await expectDay(phone, day + 1);
  await expect
    .poll(async () =>
      (await storedDocument(phone)).view[`turn/${day - 1}`]?.lines
        .filter(({ who }) => who === 'Borrec')
        .map(({ faces }) => faces),
    )
    .toEqual([[face]]);
}

/**
 * The GM sets out during an outage, or just after one that is over at once. Reports the time from its end until
 * the phone is asked for its die. Nobody scans anything.
 */
export async function playThrough(
  name: string,
  [tablet, phone]: Device[],
  day: number,
  outage: { begin?: () => unknown; end: () => unknown },
) {
  await outage.begin?.();
  if (outage.begin) await tap(button(tablet.page, 'Set out'));
  const ending = outage.end();
  const from = await (typeof ending === 'object' ? (ending as Promise<number>) : Date.now());
  if (!outage.begin) await tap(button(tablet.page, 'Set out'));
  await phone.page.waitForFunction(
    () => document.querySelector('.huge') && !document.querySelector('.role-card header button, .status.bad'),
    null,
    { timeout: 40_000 },
  );
  console.log(`    ${name}: back in sync in ${((Date.now() - from) / 1000).toFixed(1)} s`);
  await tap(button(phone.page, 'Roll'));
  await expectRollCountedOnce(tablet.page, phone.page, day);
}

/** For an outage that lasts: waits, ends it, and gives the moment at which it did. */
export const after = (seconds: number, end: () => unknown) => async () => {
  await pause(seconds);
  const at = Date.now();
  await end();
  return at;
};
