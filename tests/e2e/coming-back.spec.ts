import { expect, type Locator } from '@playwright/test';
import { type Device, holdUp, lowerCamera, PHONE, test } from './support/devices';
import { tap, type } from './support/finger';
import {
  after,
  armed,
  expectRollCountedOnce,
  pause,
  playThrough,
  reloadBoth,
  reloadGm,
  tableForTwo,
} from './support/outages';
import { storedDocument } from './support/secrets';
import {
  button,
  closeDialog,
  expectDay,
  expectLinked,
  expectPhase,
  loadDice,
  openPage,
  openPairing,
  pairByText,
  shownCode,
} from './support/table';

test('no scan is needed after a freeze or a reload of either side', async ({ launch }) => {
  const table = await tableForTwo(launch);
  const [tablet, phone] = table;
  await playThrough('Phone frozen for 5 s', table, 1, {
    begin: () => phone.machine.signal('SIGSTOP'),
    end: after(5, () => phone.machine.signal('SIGCONT')),
  });
  for (const day of [2, 4]) {
    await playThrough('Phone reloaded', table, day, { end: after(0, () => phone.page.reload()) });
    await playThrough('GM reloaded', table, day + 1, { end: after(0, () => reloadGm(tablet.page)) });
  }

  // Each reloads at the very moment when its screen says that the other is back.
  for (const day of [6, 7]) {
    const [first, second] = day === 6 ? [phone.page, tablet.page] : [tablet.page, phone.page];
    await second.evaluate(() => {
      let wasAway = false;
      new MutationObserver(() => {
        const isAway = !!document.querySelector('.status.bad');
        if (wasAway && !isAway) location.reload();
        wasAway = isAway;
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    const [address, reloaded] = [first.url(), second.waitForEvent('load')];
    await first.goto('about:blank');
    await expect(second.locator('.status.bad')).toBeVisible();
    await first.goto(address);
    await reloaded;
    await expect(button(tablet.page, '1 of 1 linked')).toBeVisible();
    await loadDice(tablet.page);
    await playThrough('Both reloaded, one straight after the other', table, day, { end: () => undefined });
  }
  await expect(tablet.page.getByText('An evening’s play is not backed up.')).toBeVisible();
});

test('with SDP editing forbidden, a reload needs one scan', async ({ launch }) => {
  const [tablet, device] = await tableForTwo(launch, { forbidSdpEditing: true });
  const [gm, phone] = [tablet.page, device.page];

  const before = await armed(gm);
  await phone.reload();
  await tap(button(phone, 'Not linked: scan'));
  await tap(button(gm, '0 of 1 linked: scan'));
  await holdUp(phone.getByAltText('Reply code'), tablet);
  await expectLinked(phone);
  lowerCamera(tablet);
  await armed(gm, before);

  await reloadGm(gm);
  await tap(button(gm, '0 of 1 linked: scan'));
  await tap(button(phone, 'Not linked: scan'));
  await expect(gm.getByText('Borrec: one scan')).toBeVisible();
  await expect.poll(() => shownCode(gm)).toContain('+');
  await holdUp(gm.getByAltText('Pairing code'), device);
  await expectLinked(phone);
  await closeDialog(gm);
  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Roll'));
  await expectRollCountedOnce(gm, phone, 1);
});

test('a phone that is cut off picks a role, rolls and edits; after two scans it all merges once', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = await tableForTwo(launch);
  await reloadBoth(gm, phone);
  await tap(button(phone, 'Change role'));
  await tap(button(phone, /^Forager/));
  await tap(button(phone, 'Roll'));
  await expect(button(phone, 'Change role')).toBeHidden();
  const face = await phone.locator('.ask .die').innerText();
  await openPage(phone, 'Party');
  await tap(button(phone, '+1 Rations'));
  await tap(button(phone, 'Sheet'));
  await type(phone.getByLabel('Notes'), 'Owes Pike a knife.');
  await closeDialog(phone);
  await expect(
    phone.getByText('Waiting to be sent: your dice, your character and supplies or conditions.'),
  ).toBeVisible();
  await openPage(phone, 'Today');

  await tap(button(gm, 'Set out'));
  await expect(gm.getByText('Phone not linked')).toBeVisible();
  await openPage(gm, 'Table');
  await expect(gm.getByText('News is waiting')).toBeVisible();
  await openPairing(gm);
  await pairByText(gm, phone);
  await closeDialog(gm);
  await expect(phone.getByText('Waiting to be sent')).toBeHidden();
  await expect(phone.locator('.ask > summary')).toHaveText(`Forage ${face}+7= ${Number(face) + 7}`);
  await openPage(gm, 'Party');
  await expect(gm.getByText('Owes Pike a knife.')).toBeVisible();
  await expect(gm.getByLabel('Rations', { exact: true })).toHaveValue('31');
  await openPage(gm, 'Journey');
  await expectPhase(gm, 'camp');
});

async function holdUpUntil(image: Locator, to: Device, done: Locator) {
  const deadline = Date.now() + 60_000;
  while (!(await done.isVisible()) && Date.now() < deadline) {
    await holdUp(image, to);
    await pause(0.25);
  }
  await expect(done).toBeVisible();
  lowerCamera(to);
}

test('with no link, a turn passes both ways by animated codes', async ({ launch }) => {
  const [tablet, device] = await tableForTwo(launch);
  const [gm, phone] = [tablet.page, device.page];
  await reloadBoth(gm, phone);

  async function pass() {
    await openPairing(gm);
    await tap(button(phone, /Not linked/));
    for (const page of [gm, phone]) await tap(button(page, 'No network? Pass by camera'));
    await holdUpUntil(
      phone.getByAltText('This phone’s news'),
      tablet,
      gm.getByText('Got everything from Borrec'),
    );
    await tap(button(phone, 'Next: read the GM’s'));
    await holdUpUntil(gm.getByAltText('The GM’s news'), device, phone.locator('body:not(:has(dialog))'));
    await closeDialog(gm);
  }

  await tap(button(phone, 'Roll'));
  const face = Number(await phone.locator('.ask .die').innerText());
  await tap(button(gm, 'Set out'));
  await pass();
  await expect(phone.getByText('Waiting to be sent')).toBeHidden();
  await tap(button(gm, 'Make camp'));
  await pass();
  await expectDay(phone, 2);
  expect((await storedDocument(phone)).view['turn/0'].lines).toContainEqual(
    expect.objectContaining({ who: 'Borrec', faces: [face] }),
  );
});

test('by relay: one link to join, a way back after both reload, and none once removed', async ({
  launch,
}) => {
  const [{ page: gm }, { page: first }] = await tableForTwo(launch);
  const { page: phone } = await launch(PHONE);
  const [sockets, frames] = [[], []];
  for (const page of [gm, first, phone])
    page.on('websocket', (socket) =>
      sockets.push(socket.on('framereceived', ({ payload }) => frames.push(payload))),
    );
  await reloadGm(gm);
  await openPage(gm, 'Settings');
  await tap(button(gm, 'Turn the relay on'));
  await expect(gm.getByRole('alert')).toContainText('looks like wss://');
  await tap(button(gm, 'This server’s'));
  expect(sockets).toEqual([]);
  await tap(button(gm, 'Turn the relay on'));
  await expect(gm.getByText('The relay is connected')).toBeVisible();
  const link = await gm.getByLabel('Link for joining').inputValue();

  async function ask() {
    await phone.goto('about:blank');
    await phone.goto(link);
    await type(phone.getByLabel('Your name'), 'Robin');
    await tap(button(phone, 'Ask to join'));
  }
  await ask();
  await expect(phone.getByText('Waiting for the GM to let you in')).toBeVisible();
  const sign = await phone.locator('.card strong').innerText();
  await expect(gm.getByText(`Robin asks to join. Their screen shows ${sign}.`)).toBeVisible();
  expect((await storedDocument(phone)).view).toEqual({});
  await tap(button(gm, 'Let in'));
  await tap(button(phone, 'Play Wren'));
  expect(frames.length).toBeGreaterThan(2);
  expect(frames.map((frame) => atob(JSON.parse(frame).data ?? '')).join()).not.toMatch(/Robin|fingerprint/);

  await openPage(gm, 'Journey');
  await reloadBoth(gm, phone);
  await expect(button(gm, '2 of 2 linked')).toBeVisible();

  await openPage(gm, 'Table');
  await tap(button(gm.getByRole('listitem', { name: 'Robin’s phone' }), 'Remove'));
  const address = phone.url();
  // It is away when it is removed, so it still has its key, its tickets and the link.
  await phone.goto('about:blank');
  await tap(button(gm, 'Remove the device'));
  await phone.goto(address);
  await openPage(gm, 'Journey');
  await tap(button(gm, 'Set out'));
  await tap(button(first, 'Roll'));
  await expectRollCountedOnce(gm, first, 1);
  await pause(5);
  await expectDay(phone, 1);
  await ask();
  await expect(phone.getByText('or the link is an old one')).toBeVisible();
  await pause(3);
  await expect(button(gm, 'Let in')).toBeHidden();
  expect((await storedDocument(phone)).view.today).toMatchObject({ day: 1, phase: 'orders' });
});
