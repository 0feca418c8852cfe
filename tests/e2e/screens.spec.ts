import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { reach, tap } from './support/finger';
import { inspect, inspectDialog } from './support/inspect';
import { tapHex } from './support/map';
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
  await tap(gm.getByText('Today’s dice'));
  await reach(gm.locator('.panel-body > :visible').first());
  await inspect(gm, 'gm-orders');
  await inspectDialog(gm, 'Travel on', 'gm-travel-on');
  await tapHex(gm, 0, -2);
  await inspect(gm, 'gm-hex');
  await inspectDialog(gm, 'Edit hex', 'gm-hex-editor');
  await tap(button(gm, 'Close'));

  await openPairing(gm);
  await inspect(gm, 'gm-pairing');
  await tap(phone.getByRole('link', { name: 'Join a table' }));
  await inspect(phone, 'phone-scan');
  await paste(phone, await shownCode(gm));
  const reply = await shownCode(phone);
  await inspect(phone, 'phone-reply');
  await paste(gm, reply);
  await expectLinked(phone);
  await closeDialog(gm);
  await inspect(phone, 'phone-claim');
  await tap(button(phone, 'Play Borrec'));
  await expectHeld(gm, ['Borrec']);
  await inspect(phone, 'phone-morning');
  await inspectDialog(phone, 'Change role', 'phone-roles');
  await inspectDialog(phone, 'Suggest', 'phone-suggest');

  await order(gm, 'Mount');

  await tap(button(gm, 'Set out'));
  await expectPhase(gm, 'rolls');
  await inspect(gm, 'gm-rolls');
  await inspect(phone, 'phone-roll');
  await inspectDialog(phone, 'Type real dice', 'phone-real-dice');
  await tap(button(phone, 'Roll'));
  // Riders reach the surveyors' camp on the first day.
  await tap(button(gm, 'Unseen'));
  await expectPhase(gm, 'camp');
  await inspect(gm, 'gm-camp');
  await tap(button(gm, 'Make camp'));
  await expectDay(gm, 2);

  await head(gm, 'NW');
  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Roll'));
  await expectPhase(gm, 'camp');
  await changeDie(gm, 'Encounter dice', '1 6 6');
  await pickEncounter(gm, 'Briar hounds');
  await reach(gm.locator('.panel-body > :visible').first());
  await tap(button(gm, 'Tell the players'));
  await inspect(gm, 'gm-scene');
  await tap(phone.getByText('Keep watch'));
  await inspect(phone, 'phone-scene');
  await inspectDialog(gm, 'Pick another', 'gm-pick');
  await inspectDialog(gm, 'Saves', 'gm-saves');
  await inspectDialog(gm, 'Flee', 'gm-flee');
  await tap(button(gm, 'Continue'));
  await expectPhase(gm, 'camp');
  await tap(button(await todaysRoll(gm, 'Navigate'), 'Make it fail'));
  await expect(gm.getByText('Lost', { exact: true })).toBeVisible();
  await todaysRoll(gm, 'Navigate');
  await inspect(gm, 'gm-lost');
  while (await button(gm, 'Carry on').isVisible()) {
    await tap(button(gm, 'Carry on'));
    await gm.waitForTimeout(300);
  }
  await tap(button(gm, 'Make camp'));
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
  await tap(button(gm, 'This server’s'));
  await tap(button(gm, 'Turn the relay on'));
  const link = await gm.getByLabel('Link for joining').inputValue();
  await reach(gm.getByLabel('Link for joining'));
  await inspect(gm, 'gm-relay');
  await tap(gm.getByRole('link', { name: 'Home' }));
  await inspect(gm, 'home-shelf');
  await tap(gm.getByRole('link', { name: 'Restore a campaign' }));
  await inspect(gm, 'restore');
  await openPage(phone, 'Today');
  await tap(button(phone, 'Roll'));
  await inspect(phone, 'phone-cut-off');
  await tap(button(phone, /Not linked/));
  await inspect(phone, 'phone-relink');
  await tap(button(phone, 'No network? Pass by camera'));
  await inspect(phone, 'phone-by-camera');
  await phone.goto(link);
  await inspect(phone, 'phone-join-link');
});
