import { expect } from '@playwright/test';
import { holdUp, test } from '../support/devices';
import { tap } from '../support/finger';
import {
  after,
  armed,
  expectRollCountedOnce,
  pause,
  playThrough,
  reloadBoth,
  tableForTwo,
} from '../support/outages';
import { button, expectLinked, expectPhase, openPairing, shownCode } from '../support/table';

for (const forbidSdpEditing of [false, true]) {
  test(`no scan after a long freeze, a new address or a partition (SDP editing forbidden: ${forbidSdpEditing})`, async ({
    launch,
  }) => {
    const table = await tableForTwo(launch, { forbidSdpEditing });
    const [{ page: gm }, { page: phone, machine }] = table;
    const [freeze, thaw] = [() => machine.signal('SIGSTOP'), () => machine.signal('SIGCONT')];
    await playThrough('Phone frozen for 60 s', table, 1, { begin: freeze, end: after(60, thaw) });
    await pause(3);
    await playThrough('Phone’s address changed', table, 2, { end: after(0, machine.changeAddress) });
    await pause(3);
    await playThrough('Phone frozen for 10 s while its address changed', table, 3, {
      begin: () => [freeze(), machine.changeAddress()],
      end: after(10, thaw),
    });
    await pause(3);
    await playThrough('Partition of 10 s', table, 4, {
      begin: machine.partition,
      end: after(10, machine.rejoin),
    });

    await pause(3);
    await tap(button(gm, 'Set out'));
    await expect(button(phone, 'Roll')).toBeVisible();
    machine.partition();
    await tap(button(phone, 'Roll'));
    await expect(phone.getByText('Waiting to be sent: your dice.')).toBeVisible();
    await pause(8);
    await expectPhase(gm, 'rolls');
    machine.rejoin();
    await expectLinked(phone);
    await expectRollCountedOnce(gm, phone, 5);
  });
}

test('an evening of waking does not use up the browser’s 500 connections', async ({ launch }) => {
  const table = await tableForTwo(launch);
  const [{ page: gm }, { page: phone }] = table;
  let stored = await armed(phone);
  // Each waking renews nine connections on each side.
  for (let waking = 0; waking < 70; waking++) {
    await phone.evaluate(() => dispatchEvent(new Event('online')));
    stored = await armed(phone, stored);
  }
  await playThrough('Phone reloaded after 70 wakings', table, 1, { end: after(0, () => phone.reload()) });
  await expect(button(gm, '1 of 1 linked')).toBeVisible();
});

test('with no Wi-Fi, and on one that keeps devices apart, each scan ends in a next step that works', async ({
  launch,
}) => {
  const [tablet, device] = await tableForTwo(launch);
  const [gm, phone] = [tablet.page, device.page];

  // With no Wi-Fi the phone says so. Once it is back, the code that its camera has never left is read again.
  await reloadBoth(gm, phone);
  await openPairing(gm);
  await tap(button(phone, 'Not linked: scan'));
  device.machine.leaveWifi();
  await holdUp(gm.getByAltText('Pairing code'), device);
  await expect(phone.getByText('This device shows no network address')).toBeVisible();

  // But this Wi-Fi keeps its devices apart, and both screens say so.
  device.machine.partition();
  device.machine.changeAddress();
  await holdUp(phone.getByAltText('Reply code'), tablet);
  for (const page of [gm, phone]) {
    await expect(page.getByText('The devices cannot reach each other')).toBeVisible({ timeout: 12_000 });
    await expect(button(page, 'Check this device')).toBeVisible();
  }

  device.machine.rejoin();
  await holdUp(gm.getByAltText('Pairing code'), device);
  const failed = await shownCode(phone);
  await tap(button(phone, 'Scan the GM’s code again'));
  await expect(phone.getByLabel('Or send it as text')).not.toHaveValue(failed);
  await holdUp(phone.getByAltText('Reply code'), tablet);
  await expectLinked(phone);
});
