import { expect } from '@playwright/test';
import { type Device, PHONE, TABLET } from '../e2e/support/devices';
import { tap } from '../e2e/support/finger';
import {
  button,
  closeDialog,
  dayPanel,
  expectHeld,
  expectPhase,
  openPairing,
  pairByText,
} from '../e2e/support/table';
import { largeCampaign, PLAYERS, usualCampaign } from './campaigns';
import { playUntil, report, restore, slow, test, timeFromTap, watchFor } from './support';

const DAYS = 7;
const STARTS = 7;
/** Long enough for the phones' sealed copies to have been made and sent. */
const BETWEEN_DAYS_MS = 5000;

async function seatAll(gm: Device, phones: Device[], url: string, backup: Buffer) {
  await restore(gm, url, backup);
  await openPairing(gm.page);
  for (const [index, { page }] of phones.entries()) {
    await page.goto(`${url}app/`);
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await pairByText(gm.page, page);
    await tap(button(page, `Play ${PLAYERS[index]}`));
  }
  await closeDialog(gm.page);
  await expectHeld(gm.page, PLAYERS);
}

async function playDays({ page: gm }: Device, devices: Device[]) {
  const [phones, times] = [devices.map(({ page }) => page), { rolls: [], camps: [] }];
  for (let day = 0; day < DAYS; day++) {
    await gm.waitForTimeout(BETWEEN_DAYS_MS);
    await gm.evaluate(playUntil, { phase: 'rolls' });
    await slow([gm, ...phones]);
    // The Navigator's die is thrown on the GM's device, and the last phone's roll ends the step.
    for (const index of [1, 2, 3, 4])
      times.rolls.push(
        await timeFromTap(phones[index], 'Roll', [gm], [`li[aria-label=${PLAYERS[index]}] .die`]),
      );
    await slow([gm, ...phones], 1);
    await gm.evaluate(playUntil, { phase: 'camp' });
    await expectPhase(gm, 'camp');
    const tomorrow = `Day ${Number((await dayPanel(gm).locator('h1').innerText()).slice(4)) + 1}`;
    await slow([gm, ...phones]);
    times.camps.push(await timeFromTap(gm, 'Make camp', phones, ['h1', tomorrow]));
    await slow([gm, ...phones], 1);
  }
  return times;
}

async function bareRolls({ page: gm }: Device, devices: Device[], url: string) {
  const [phones, times] = [devices.map(({ page }) => page), []];
  for (const page of [gm, ...phones]) await page.goto(`${url}bare/roll.html`);
  for (const phone of phones) {
    const answer = await phone.evaluate(
      (offer) => window.describe(offer),
      await gm.evaluate(() => window.describe()),
    );
    await gm.evaluate((given) => window.accept(given), answer);
  }
  await slow([gm, ...phones]);
  for (let roll = 1; roll <= 4 * DAYS; roll++)
    times.push(await timeFromTap(phones[roll % 6], 'Roll', [gm], [`[data-heard="${roll}"]`]));
  return times;
}

/** A new browser process, from the start of the navigation until the awaited element is painted. */
async function coldStart(device: Device, address: string, awaited: string[]) {
  await device.start('about:blank');
  await device.page.addInitScript(watchFor, awaited);
  await device.page.waitForTimeout(500);
  await slow([device.page]);
  await device.page.goto(address, { waitUntil: 'commit' });
  const time = await device.page.evaluate(async () => (await window.shown) - performance.timeOrigin);
  await slow([device.page], 1);
  // So that the browser has kept its compiled script, as it would have by anyone's next visit.
  await device.page.waitForTimeout(1000);
  await device.context.close();
  return time;
}

test('start, start-large, roll and camp-large', async ({ launch, server }) => {
  const [usualBackup, largeBackup] = [await usualCampaign(), await largeCampaign()];
  const [gm, phones] = [await launch(TABLET), []];
  for (const _ of PLAYERS) phones.push(await launch(PHONE));
  await seatAll(gm, phones, server.url, usualBackup);
  const usual = await playDays(gm, phones);
  const [usualAddress, seatAddress] = [gm.page.url(), phones[0].page.url()];
  report('roll', 2, 'ms', usual.rolls, await bareRolls(gm, phones, server.url));
  await phones[0].page.goto(`${server.url}bare/start.html`);
  await phones[0].page.evaluate(() => navigator.serviceWorker.ready);
  for (const { context } of [gm, ...phones]) await context.close();

  const [largeGm, largePhones] = [await launch(TABLET), []];
  for (const _ of PLAYERS) largePhones.push(await launch(PHONE));
  await seatAll(largeGm, largePhones, server.url, largeBackup);
  report('camp-large', 1.5, 'ms', (await playDays(largeGm, largePhones)).camps, usual.camps);
  const largeAddress = largeGm.page.url();
  for (const { context } of [largeGm, ...largePhones]) await context.close();

  await server.stop();
  const starts = { bare: [], phone: [], gm: [], large: [] };
  for (let round = 0; round < STARTS; round++) {
    starts.bare.push(await coldStart(phones[0], `${server.url}bare/start.html`, ['h1']));
    starts.phone.push(await coldStart(phones[0], seatAddress, ['.today .prompt']));
    starts.gm.push(await coldStart(gm, usualAddress, ['.journey:has([data-painted=true]) .panel-actions']));
    starts.large.push(
      await coldStart(largeGm, largeAddress, ['.journey:has([data-painted=true]) .panel-actions']),
    );
  }
  report('start', 2, 'ms', starts.phone, starts.bare);
  report('start-large', 2, 'ms', starts.large, starts.gm);
});
