import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { inspect, inspectDialog } from './support/inspect';
import {
  button,
  changeDie,
  closeDialog,
  expectDay,
  expectHeld,
  expectLinked,
  expectPhase,
  head,
  openPage,
  openPairing,
  order,
  paste,
  pickEncounter,
  shownCode,
  startCalmSample,
  todaysRoll,
} from './support/table';

test('every screen fits 320 px and passes axe', async ({ launch }) => {
  test.slow();
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await expect(gm.getByText('Ready to play offline')).toBeVisible();
  await inspect(gm, 'home');
  await startCalmSample(gm);
  await gm.getByText('Today’s dice').click();
  await gm.locator('.panel-body').evaluate((body) => body.scrollTo(0, 0));
  await inspect(gm, 'gm-orders');
  await inspectDialog(gm, 'Travel on', 'gm-travel-on');
  await gm.getByRole('application').press('ArrowUp');
  await gm.getByRole('application').press('ArrowUp');
  await inspect(gm, 'gm-hex');
  await inspectDialog(gm, 'Edit hex', 'gm-hex-editor');
  await button(gm, 'Close').click();

  await openPairing(gm);
  await inspect(gm, 'gm-pairing');
  await phone.getByRole('link', { name: 'Join a table' }).click();
  await inspect(phone, 'phone-scan');
  await paste(phone, await shownCode(gm));
  const reply = await shownCode(phone);
  await inspect(phone, 'phone-reply');
  await paste(gm, reply);
  await expectLinked(phone);
  await closeDialog(gm);
  await inspect(phone, 'phone-claim');
  await button(phone, 'Play Borrec').click();
  await expectHeld(gm, ['Borrec']);
  await inspect(phone, 'phone-morning');
  await inspectDialog(phone, 'Change role', 'phone-roles');
  await inspectDialog(phone, 'Suggest', 'phone-suggest');

  await order(gm, 'Mount');

  await button(gm, 'Set out').click();
  await expectPhase(gm, 'rolls');
  await inspect(gm, 'gm-rolls');
  await inspect(phone, 'phone-roll');
  await inspectDialog(phone, 'Type real dice', 'phone-real-dice');
  await button(phone, 'Roll').click();
  await expectPhase(gm, 'camp');
  await inspect(gm, 'gm-camp');
  await button(gm, 'Make camp').click();
  await expectDay(gm, 2);

  await head(gm, 'NW');
  await button(gm, 'Set out').click();
  await button(phone, 'Roll').click();
  await expectPhase(gm, 'camp');
  await changeDie(gm, 'Encounter dice', '1 6 6');
  await pickEncounter(gm, 'Briar hounds');
  await gm.locator('.panel-body').evaluate((body) => body.scrollTo(0, 0));
  await button(gm, 'Tell the players').click();
  await inspect(gm, 'gm-scene');
  await phone.getByText('Keep watch').click();
  await inspect(phone, 'phone-scene');
  await inspectDialog(gm, 'Pick another', 'gm-pick');
  await inspectDialog(gm, 'Saves', 'gm-saves');
  await inspectDialog(gm, 'Flee', 'gm-flee');
  await button(gm, 'Continue').click();
  await expectPhase(gm, 'camp');
  await button(await todaysRoll(gm, 'Navigate'), 'Make it fail').click();
  await expect(gm.getByText('Lost', { exact: true })).toBeVisible();
  await todaysRoll(gm, 'Navigate');
  await inspect(gm, 'gm-lost');
  while (await button(gm, 'Carry on').isVisible()) {
    await button(gm, 'Carry on').click();
    await gm.waitForTimeout(300);
  }
  await button(gm, 'Make camp').click();
  await expectDay(phone, 3);

  for (const name of ['Journal', 'Table', 'Settings', 'Party']) {
    await openPage(gm, name);
    await inspect(gm, `gm-${name.toLowerCase()}`);
  }
  await inspectDialog(gm, 'Sheet', 'sheet');
  await inspectDialog(gm, 'Conditions', 'conditions');
  await inspectDialog(gm, 'Add a modifier', 'modifier');
  for (const name of ['Map', 'Party', 'Journal']) {
    await openPage(phone, name);
    await inspect(phone, `phone-${name.toLowerCase()}`);
  }

  await openPage(gm, 'Settings');
  await inspectDialog(gm, 'Show the phrase', 'gm-phrase');
  await button(gm, 'This server’s').click();
  await button(gm, 'Turn the relay on').click();
  const link = await gm.getByLabel('Link for joining').inputValue();
  await gm.getByLabel('Link for joining').scrollIntoViewIfNeeded();
  await inspect(gm, 'gm-relay');
  await gm.getByRole('link', { name: 'Home' }).click();
  await inspect(gm, 'home-shelf');
  await gm.getByRole('link', { name: 'Restore a campaign' }).click();
  await inspect(gm, 'restore');
  await openPage(phone, 'Today');
  await button(phone, 'Roll').click();
  await inspect(phone, 'phone-cut-off');
  await button(phone, /Not linked/).click();
  await inspect(phone, 'phone-relink');
  await button(phone, 'No network? Pass by camera').click();
  await inspect(phone, 'phone-by-camera');
  await phone.goto(link);
  await inspect(phone, 'phone-join-link');
});
