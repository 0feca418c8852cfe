import { expect } from '@playwright/test';
import { TABLET, test } from './support/devices';
import { tap, type } from './support/finger';
import { photograph } from './support/inspect';
import { MARKER, plantMarkers, storedText, wiretap } from './support/secrets';
import {
  button,
  closeDialog,
  expectDay,
  expectPhase,
  loadDice,
  openPage,
  paste,
  playToCamp,
  shownCode,
  startCalmSample,
} from './support/table';

const TELEVISION = { width: 1280, height: 720 };
const SIGHT = 'A ferryman waits in the reeds, and his lantern is the wrong colour.';

test('a paired display and a window follow the day, come back, and are told no secret', async ({
  launch,
}) => {
  const [{ page: gm }, { page: tv }] = await Promise.all([launch(TABLET), launch(TELEVISION)]);
  const heard = await wiretap(tv.context());
  await tv.reload();
  await startCalmSample(gm);
  await expect(gm.locator('.saving')).toHaveAttribute('data-state', 'saved');
  await plantMarkers(gm);
  await gm.reload();
  await openPage(gm, 'Table');
  const displays = gm.getByRole('region', { name: 'Displays' });

  await tap(button(gm, 'Pair a display'));
  await tap(tv.getByRole('link', { name: 'Join a table' }));
  await expect(tv.getByLabel(/^Or paste/)).toBeVisible();
  await tap(tv.getByText('This is a table display'));
  await paste(tv, await shownCode(gm));
  await paste(gm, await shownCode(tv));
  await expectDay(tv, 1);
  await closeDialog(gm);
  const [window] = await Promise.all([gm.context().waitForEvent('page'), tap(button(gm, 'Open a display'))]);
  await expectDay(window, 1);
  await expect(displays.getByText('Showing')).toHaveCount(2);
  await expect(button(gm, 'Add phones')).toBeVisible();
  await expect(tv.locator('a, button, input, summary')).toHaveCount(0);

  await gm.reload();
  await expect(displays.getByText('Showing')).toHaveCount(2);
  await loadDice(gm);
  await openPage(gm, 'Journey');
  await tap(button(gm, 'Set out'));
  for (const each of [tv, window]) await expect(each.locator('.die').first()).toHaveText('?');
  await expect(tv.locator('.die', { hasText: '16' }).first()).toBeVisible();
  await photograph(tv, 'display');
  await tap(button(gm, 'Step in'));
  await tap(gm.getByRole('radio', { name: /scene/i }));
  await type(gm.getByLabel('Read aloud'), SIGHT);
  await type(gm.getByRole('dialog').getByLabel('For the GM'), MARKER);
  await tap(gm.getByRole('dialog').locator('button.primary'));
  await expectPhase(gm, 'scene');
  expect(heard()).not.toContain(SIGHT);
  await tap(button(gm, /^Tell/).first());
  await expect(tv.getByRole('region', { name: 'The scene' })).toContainText(SIGHT);
  await playToCamp(gm);
  await tap(button(gm, 'Make camp'));
  for (const each of [tv, window]) {
    await expectDay(each, 2);
    await each.reload();
    await expect(each.getByRole('heading', { name: 'Yesterday' })).toBeVisible();
  }

  await expect(tv.getByRole('region', { name: 'Deeds' })).toContainText('Wren');
  expect(heard()).toContain('Travelled');
  expect(heard() + (await storedText(tv))).not.toMatch(new RegExp(`${MARKER}|"sealed"`));

  await openPage(gm, 'Table');
  await tap(button(displays, 'Remove').first());
  await tap(button(gm, 'Remove the display'));
  await expect(tv.getByRole('status')).toContainText('The GM removed this display.');
  await gm.close();
  await expect(window.getByRole('status')).toContainText('Not linked to the GM');
  await expectDay(window, 2);
});
