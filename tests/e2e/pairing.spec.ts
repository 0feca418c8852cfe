import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { tap } from './support/finger';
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
  await tap(button(gm, 'Set out'));
  await openPairing(gm);
  const first = await shownCode(gm);
  await tap(phone.getByRole('link', { name: 'Join a table' }));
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

  // The same code answered twice: the first answer must not have spoilt it.
  const current = await shownCode(gm);
  for (let scan = 0; scan < 2; scan++) {
    await tap(button(phone, 'Scan the GM’s code again'));
    await paste(phone, current);
    await expect(gm.getByLabel('Or send it as text')).not.toHaveValue(current);
  }
  await paste(gm, await shownCode(phone));
  await expectLinked(phone);
  await closeDialog(gm);
  await expectPhase(gm, 'camp');

  await openPage(gm, 'Table');
  await tap(button(gm, 'Remove'));
  await tap(button(gm, 'Remove the device'));
  await expect(phone.getByText('The GM removed this device')).toBeVisible();
});

test('a GM who refuses the camera is told, and a second window is a seat that outlives reloads', async ({
  launch,
}) => {
  const { page: gm, context } = await launch(TABLET, { refuseCamera: true });
  await startCalmSample(gm);
  await tap(button(gm, 'Add phones'));
  await expect(gm.getByText('The camera was refused')).toBeVisible();
  await closeDialog(gm);

  await openPage(gm, 'Table');
  const [player] = await Promise.all([
    context.waitForEvent('page'),
    tap(button(gm, 'Open a player’s screen')),
  ]);
  await tap(button(player, 'Play Borrec'));
  await expectHeld(gm, ['Borrec']);
  await tap(button(gm, 'Set out'));
  await expectPhase(gm, 'rolls');
  await player.reload();
  await gm.reload();
  await expectPhase(gm, 'rolls');
  await loadDice(gm);
  await tap(button(player, 'Roll'));
  await tap(button(gm, 'Make camp'));
  await expectDay(player, 2);

  const second = await context.newPage();
  await second.goto(gm.url());
  await expect(second.getByRole('alert')).toContainText('open in another tab');
  await gm.close();
  await expectDay(second, 2);
});
