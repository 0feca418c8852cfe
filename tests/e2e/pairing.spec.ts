import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import {
  button,
  closeDialog,
  expectDay,
  expectHeld,
  expectLinked,
  expectPhase,
  loadDice,
  openPage,
  openPairing,
  paste,
  shownCode,
  startCalmSample,
} from './support/table';

test('a refused camera and wrong, damaged and stale codes get clear messages, and pairing still works', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE, { refuseCamera: true })];
  await startCalmSample(gm);
  await button(gm, 'Set out').click();
  await openPairing(gm);
  const first = await shownCode(gm);
  await phone.getByRole('link', { name: 'Join a table' }).click();
  await expect(phone.getByText('The camera was refused')).toBeVisible();

  await paste(phone, 'https://example.org/menu');
  await expect(phone.getByText('not a Hexfare pairing code')).toBeVisible();
  await paste(phone, first.slice(0, -6));
  await expect(phone.getByText('damaged or cut short')).toBeVisible();
  await paste(gm, first);
  await expect(gm.getByText('That is the GM’s own code')).toBeVisible();

  await closeDialog(gm);
  await openPairing(gm);
  await paste(phone, first);
  await paste(gm, await shownCode(phone));
  await expect(gm.getByText('That reply answers an older code')).toBeVisible();

  await button(phone, 'Scan the GM’s code again').click();
  await paste(phone, await shownCode(gm));
  await paste(gm, await shownCode(phone));
  await expectLinked(phone);
  await closeDialog(gm);
  await expectPhase(gm, 'camp');

  await openPage(gm, 'Table');
  await button(gm, 'Remove').click();
  await button(gm, 'Remove the device').click();
  await expect(phone.getByText('The GM removed this device')).toBeVisible();
});

test('a GM who refuses the camera is told, and a second window is a seat that outlives reloads', async ({
  launch,
}) => {
  const { page: gm, context } = await launch(TABLET, { refuseCamera: true });
  await startCalmSample(gm);
  await button(gm, 'Add phones').click();
  await expect(gm.getByText('The camera was refused')).toBeVisible();
  await closeDialog(gm);

  await openPage(gm, 'Table');
  const [player] = await Promise.all([
    context.waitForEvent('page'),
    button(gm, 'Open a player’s screen').click(),
  ]);
  await button(player, 'Play Borrec').click();
  await expectHeld(gm, ['Borrec']);
  await button(gm, 'Set out').click();
  await expectPhase(gm, 'rolls');
  await player.reload();
  await gm.reload();
  await expectPhase(gm, 'rolls');
  await loadDice(gm);
  await button(player, 'Roll').click();
  await button(gm, 'Make camp').click();
  await expectDay(player, 2);

  const second = await context.newPage();
  await second.goto(gm.url());
  await expect(second.getByRole('alert')).toContainText('open in another tab');
});
