import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { TABLET, test } from './support/devices';
import { chooseFile, tap, type } from './support/finger';
import { expectRollCountedOnce, pause, tableForTwo } from './support/outages';
import { storedText } from './support/secrets';
import {
  button,
  closeDialog,
  expectDay,
  expectLinked,
  expectPhase,
  loadDice,
  openPage,
  openPairing,
  paste,
  shownCode,
  startCalmSample,
} from './support/table';

async function playDay(gm: Page, phone: Page, day: number) {
  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Roll'));
  await expectRollCountedOnce(gm, phone, day);
}

async function backUp(gm: Page) {
  await openPage(gm, 'Settings');
  const [download] = await Promise.all([gm.waitForEvent('download'), tap(button(gm, 'Back up'))]);
  await expect(gm.getByText('Last backup:')).toBeVisible();
  await openPage(gm, 'Journey');
  return readFileSync(await download.path());
}

const choose = (page: Page, content: string | Buffer) =>
  chooseFile(page.getByLabel('Choose the file'), {
    name: 'backup.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(content),
  });

/** From the phone's first screen, whether or not it is linked to another device. */
async function scanAcross(gm: Page, phone: Page) {
  await phone.evaluate(() => (location.hash = '#/seat/new'));
  await paste(phone, await shownCode(gm));
  await paste(gm, await shownCode(phone));
}

test('a backup restores on another device, which takes over; bad files change nothing', async ({
  launch,
}) => {
  const [{ page: old }, { page: phone }] = await tableForTwo(launch);
  await playDay(old, phone, 1);
  const file = await backUp(old);

  const { page: gm } = await launch(TABLET);
  await tap(gm.getByRole('link', { name: 'Restore a campaign' }));
  const empty = await storedText(gm);
  const json = strFromU8(unzipSync(file)['campaign.json']);
  for (const [text, message] of [
    [file.subarray(0, -500), 'cut short or damaged'],
    [json.replace('"rations":30', '"rations":99'), 'changed after it was made'],
    [json.replace(/"format":\d+/, '"format":99'), 'newer Hexfare'],
    ['name,level', 'not a Hexfare backup'],
  ]) {
    await choose(gm, text);
    await expect(gm.getByRole('alert')).toContainText(message);
  }
  expect(await storedText(gm)).toBe(empty);

  await choose(gm, file);
  await tap(button(gm, 'Restore it'));
  await expectDay(gm, 2);
  await loadDice(gm);
  await openPairing(gm);
  await tap(button(phone, /^Linked/));
  await paste(phone, await shownCode(gm));
  await expect(phone.getByText('2. Show this')).toBeVisible();
  await paste(gm, await shownCode(phone));
  await expect(old.getByText('This device has stepped down')).toBeVisible();
  await closeDialog(gm);
  await playDay(gm, phone, 2);
  await old.reload();
  await expect(old.getByText('This device has stepped down')).toBeVisible();
});

test('an old backup does not wipe out later days, and nothing is overwritten silently', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = await tableForTwo(launch);
  const file = await backUp(gm);
  for (const day of [1, 2]) await playDay(gm, phone, day);
  await pause(2);

  await tap(gm.getByRole('link', { name: 'Home' }));
  await tap(gm.getByRole('link', { name: 'Restore a campaign' }));
  await choose(gm, file);
  await expect(gm.getByText('already has it, at day 3, which is later')).toBeVisible();
  await tap(button(gm, 'Replace it'));
  // The phone comes back on its ticket, and the restored campaign sees that it is behind.
  await expect(button(gm, 'Catch up to day 3 from the phone')).toBeVisible();
  await expectDay(phone, 3);
  await tap(button(gm, 'Catch up to day 3 from the phone'));
  await expectDay(gm, 3);
  await expectLinked(phone);
  await playDay(gm, phone, 3);
});

test('a phone restores the campaign with the phrase, and only with it', async ({ launch }) => {
  const [{ page: old, context }, { page: phone }] = await tableForTwo(launch);
  await openPage(old, 'Settings');
  await tap(button(old, 'Show the phrase'));
  const words = await old.getByRole('dialog').getByRole('listitem').allInnerTexts();
  await closeDialog(old);
  await openPage(old, 'Journey');
  await playDay(old, phone, 1);
  await pause(2);
  await context.close();
  expect(await storedText(phone)).toContain('"sealed"');
  expect(await storedText(phone)).not.toMatch(new RegExp(`Hollow Crown|${words.join(' ')}`));

  const { page: gm } = await launch(TABLET);
  await tap(gm.getByRole('link', { name: 'Restore a campaign' }));
  await tap(button(gm, 'Pair a phone'));
  await scanAcross(gm, phone);
  for (const [typed, message] of [
    [words.toReversed().join(' '), 'opens no copy'],
    [`${words.join(' ')}x`, 'not a word'],
  ]) {
    await type(gm.getByLabel('Your recovery phrase'), typed);
    await tap(button(gm, 'Fetch the campaign'));
    await expect(gm.getByRole('alert')).toContainText(message);
  }
  await type(
    gm.getByLabel('Your recovery phrase'),
    words.map((word, index) => `${index + 1}. ${word.toUpperCase()}`).join('\n'),
  );
  await tap(button(gm, 'Fetch the campaign'));
  await tap(button(gm, 'Restore it'));
  await expectDay(gm, 2);
  expect(await storedText(gm)).toContain('Hollow Crown');
  await loadDice(gm);
  await openPairing(gm);
  await scanAcross(gm, phone);
  await expectLinked(phone);
  await closeDialog(gm);
  await playDay(gm, phone, 2);
});

test('a full disk is shown at once and loses nothing; a deleted campaign comes back; the screen stays awake', async ({
  launch,
}) => {
  const { page: gm, context } = await launch(TABLET);
  await context.grantPermissions(['screen-wake-lock']);
  await gm.evaluate(() => {
    window.asked = [];
    for (const [owner, name] of [
      [navigator.wakeLock, 'request'],
      [navigator.storage, 'persist'],
    ]) {
      const real = owner[name].bind(owner);
      owner[name] = (...given) => (window.asked.push(name), real(...given));
    }
  });
  await startCalmSample(gm);
  expect(await gm.evaluate(() => window.asked)).toEqual(['persist', 'request']);

  await gm.evaluate(() => {
    for (const name of ['put', 'add']) {
      const real = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...given) {
        if (window.full) throw new DOMException('No space', 'QuotaExceededError');
        return real.apply(this, given);
      };
    }
    window.full = true;
  });
  await tap(button(gm, 'Set out'));
  await expect(gm.getByRole('alert')).toContainText('Not saved: this device’s storage is full');
  await tap(button(gm, 'Make camp'));
  await expectDay(gm, 2);
  await gm.evaluate(() => (window.full = false));
  await tap(button(gm, 'Set out'));
  await expect(gm.getByText('Saved', { exact: true })).toBeVisible();
  await gm.reload();
  await expectDay(gm, 2);
  await expect(gm.getByRole('heading', { name: 'The Surveyors’ Camp' })).toBeVisible();
  await tap(button(gm, 'Reveal and continue'));
  await expectPhase(gm, 'camp');

  await tap(gm.getByRole('link', { name: 'Home' }));
  await tap(button(gm, 'Delete'));
  await tap(button(gm, 'Delete it'));
  await expect(gm.getByText('gone in 30 days')).toBeVisible();
  await tap(button(gm, 'Bring back'));
  await tap(button(gm, 'Bring it back'));
  await tap(gm.getByRole('link', { name: 'You are the GM · day 2' }));
  await expectPhase(gm, 'camp');
});
