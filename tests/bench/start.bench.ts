import type { Device } from '../e2e/support/devices';
import { PLAYERS } from './campaigns';
import { largeBackup, usualBackup } from './kept-campaigns';
import { seatedAt } from './seating';
import { playUntil, report, slow, test, watchFor } from './support';

const STARTS = 11;
const TODAY = '.today .prompt';
const JOURNEY = '.journey:has([data-painted=true]) .panel-actions';

interface Start {
  device: Device;
  address: string;
  awaited: string;
}

/** Closes the browser, to be started again where it was. */
async function putAway(device: Device, awaited: string): Promise<Start> {
  const address = device.page.url();
  await device.page.evaluate(() => navigator.serviceWorker.ready);
  await device.context.close();
  return { device, address, awaited };
}

/** On the same profile as the app. */
async function barePage({ device }: Start, url: string) {
  await device.start(`${url}bare/start.html`);
  await device.page.locator('h1').waitFor();
  return putAway(device, 'h1');
}

/** A new browser process, from the start of the navigation until the awaited element is painted. */
async function coldStart({ device, address, awaited }: Start) {
  await device.start('about:blank');
  await device.page.addInitScript(watchFor, [awaited]);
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

/** By turns, so that whatever else the machine does falls on both. */
async function compare(name: string, limit: number, measured: Start, baseline: Start) {
  const times = [[], []];
  for (let round = 0; round < STARTS; round++)
    for (const [index, start] of [measured, baseline].entries()) times[index].push(await coldStart(start));
  report(name, limit, 'ms', times[0], times[1]);
}

async function gmOf(launch, url: string, backup: Buffer) {
  return putAway((await seatedAt(launch, url, backup, [])).gm, JOURNEY);
}

test('start', async ({ launch, server }) => {
  const { gm, phones } = await seatedAt(launch, server.url, await usualBackup(), PLAYERS.slice(0, 1));
  // A phone that has played has updates to read as well as the document that it was first sent.
  const day = Number((await gm.page.locator('.day h1').innerText()).slice(4));
  await gm.page.evaluate(playUntil, { lastDay: day + 1 });
  await phones[0].page.getByRole('heading', { name: `Day ${day + 2}` }).waitFor();
  await gm.context.close();
  const phone = await putAway(phones[0], TODAY);
  const bare = await barePage(phone, server.url);
  await server.stop();
  await compare('start', 2, phone, bare);
});

test('gm-start', async ({ launch, server }) => {
  const usual = await gmOf(launch, server.url, await usualBackup());
  const bare = await barePage(usual, server.url);
  await server.stop();
  await compare('gm-start', 3, usual, bare);
});

test('start-large', async ({ launch, server }) => {
  const usual = await gmOf(launch, server.url, await usualBackup());
  const large = await gmOf(launch, server.url, await largeBackup());
  await server.stop();
  await compare('start-large', 1.2, large, usual);
});
