import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { chooseFile, enter, reach, tap, type } from './support/finger';
import { inspect } from './support/inspect';
import { pause, tableForTwo } from './support/outages';
import { storedText } from './support/secrets';
import {
  button,
  closeDialog,
  expectDay,
  expectLinked,
  openPage,
  openPairing,
  order,
  pairByText,
  startCalmSample,
  startSample,
} from './support/table';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const goHome = (page: Page) => tap(link(page, 'Home'));

async function confirm(page: Page, label: string, action: string) {
  await tap(button(page, label).last());
  await tap(button(page, action));
}

async function playQuietDay(gm: Page, day: number) {
  for (const step of ['Set out', 'Make camp']) await tap(button(gm, step));
  await expectDay(gm, day + 1);
}

const asksBeforeClosing = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('on a full disk, play outlives Home, and deleting another campaign makes room for it', async ({
  launch,
}) => {
  const { page: gm } = await launch(PHONE);
  await startSample(gm);
  await goHome(gm);
  await startCalmSample(gm);
  await order(gm, 'Stay');
  await expect(gm.getByText('Saved', { exact: true })).toBeAttached();
  expect(await asksBeforeClosing(gm)).toBe(false);
  // The disk is full until a campaign is deleted.
  await gm.evaluate(() => {
    let full = true;
    for (const name of ['put', 'add', 'delete']) {
      const real = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...given) {
        if (name === 'delete') full &&= this.name !== 'campaigns';
        else if (full) throw new DOMException('No space', 'QuotaExceededError');
        return real.apply(this, given);
      };
    }
  });
  for (const day of [1, 2]) await playQuietDay(gm, day);
  await inspect(gm, 'not-saved');
  await goHome(gm);
  await expect(gm.getByRole('alert')).toContainText('Not saved: this device’s storage is full');
  expect(await asksBeforeClosing(gm)).toBe(true);
  await inspect(gm, 'not-saved-home');
  await tap(link(gm, 'Go back to it'));
  await expectDay(gm, 3);
  await goHome(gm);

  await confirm(gm, 'Delete', 'Delete it');
  await expect(gm.getByRole('dialog')).toContainText('storage is full');
  await inspect(gm, 'delete-for-good');
  await tap(button(gm, 'Delete it for good'));
  await expect(link(gm, 'You are the GM')).toHaveText([/day 3Half the Fun · .*20\d\d/]);
  expect(await asksBeforeClosing(gm)).toBe(false);
  await gm.reload();
  await tap(link(gm, 'You are the GM'));
  await expectDay(gm, 3);

  await openPage(gm, 'Settings');
  await reach(button(gm, 'Back up'));
  await openPage(gm, 'Party');
  await expect(gm.getByRole('heading', { level: 1 })).toBeInViewport();
  expect(await gm.getByRole('main').evaluate((main) => main.scrollTop)).toBe(0);

  await goHome(gm);
  await confirm(gm, 'Delete', 'Delete it');
  await expect(gm.getByText('gone in 30 days')).toBeVisible();
  await inspect(gm, 'bin');
  await confirm(gm, 'Delete for good', 'Delete it for good');
  await expect(gm.getByText('On this device')).toBeHidden();
  expect(await storedText(gm)).not.toContain('Saltmere');
});

test('with storage out of reach, Back up works, and counts only once there is a file', async ({ launch }) => {
  const { page: gm, context } = await launch(TABLET);
  await context.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...given) {
      if (window.lost) throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      return (window.request = open.apply(this, given));
    };
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException('Refused', 'NotAllowedError'));
  });
  await gm.reload();
  await startCalmSample(gm);
  await order(gm, 'Stay');
  await gm.evaluate(() => {
    window.lost = true;
    window.request.result.close();
  });
  await playQuietDay(gm, 1);
  await expect(gm.getByRole('alert')).toContainText('Not saved');
  await openPage(gm, 'Settings');
  await tap(button(gm, 'Back up').first());
  await tap(button(gm, 'Share it'));
  await expect(gm.getByRole('dialog')).toContainText('will not share');
  await inspect(gm, 'save-the-backup');
  await closeDialog(gm);
  await expect(gm.getByText('Never backed up')).toBeVisible();
  await tap(button(gm, 'Back up').first());
  const [download] = await Promise.all([gm.waitForEvent('download'), tap(button(gm, 'Download it'))]);
  expect(download.suggestedFilename()).toBe('The-Saltmere-Reach-day-2.hexfare.zip');
  await expect(gm.getByText('Last backup:')).toBeVisible();

  await gm.evaluate(() => (window.lost = false));
  await tap(button(gm, 'Try again'));
  await expect(gm.getByText('Saved', { exact: true })).toBeVisible();
  await gm.reload();
  await goHome(gm);
  await tap(link(gm, 'Restore a campaign'));
  await chooseFile(gm.getByLabel('Choose the file'), await download.path());
  await expect(gm.getByRole('dialog')).toContainText('Reach, at day 2.This device already has it, at day 2.');
});

test('notes outlive a move to another device; a phone follows a new name, and its removal', async ({
  launch,
}) => {
  const [{ page: old, context }, { page: phone }] = await tableForTwo(launch);
  await openPage(old, 'Journal');
  await tap(button(old, 'Write about today'));
  await type(old.getByLabel('Your note'), 'The miller lied.');
  await tap(button(old, 'Save the note'));
  await openPage(old, 'Settings');
  await type(old.getByLabel('Name', { exact: true }), 'The Drowned Road');
  await enter(old);
  await expect(phone.getByRole('banner')).toContainText('The Drowned Road');
  const [download] = await Promise.all([old.waitForEvent('download'), tap(button(old, 'Back up'))]);

  const { page: gm } = await launch(TABLET);
  await tap(link(gm, 'Restore a campaign'));
  await chooseFile(gm.getByLabel('Choose the file'), await download.path());
  await tap(button(gm, 'Restore it'));
  await expectDay(gm, 1);
  // Opening the campaign again moves the old device's stamp past the backup's.
  await old.reload();
  await pause(2);
  await expectLinked(phone);
  await context.close();
  await openPairing(gm);
  await pairByText(gm, phone);
  await closeDialog(gm);
  await openPage(gm, 'Journal');
  await expect(gm.getByText('The miller lied.')).toBeVisible();

  await openPage(gm, 'Table');
  await confirm(gm, 'Remove', 'Remove the device');
  await expect(button(phone, /^Removed/)).toBeVisible();
  await phone.reload();
  await expect(phone.getByRole('alert')).toContainText('nothing that you do here reaches the GM');
  await inspect(phone, 'removed');
  await goHome(phone);
  await expect(link(phone, 'The Drowned Road')).toContainText(
    'The GM removed this device · day 1Half the Fun',
  );
  await inspect(phone, 'old-table');
  await confirm(phone, 'Remove', 'Remove it');
  await expect(phone.getByText('On this device')).toBeHidden();
  expect(await storedText(phone)).not.toMatch(/Drowned|sealed|Borrec/);
});
