import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { PHONE, TABLET } from '../support/devices';
import { test } from '../support/firefox';
import { firefoxFinger } from '../support/firefox-finger';
import { inChromium, inFirefox, type Screen } from '../support/firefox-screen';
import { loadDice } from '../support/table';

/** Firefox gives up on a ticket that it holds after 5 s. */
const TICKETS_LAPSE_MS = 7000;
/** A player has to cross the room. Firefox gives up on a call that nobody answers after 11 s. */
const LATE_REPLY_MS = 13_000;

async function startCalmSample(gm: Screen) {
  await gm.shows('Ready to play offline');
  await gm.tapNamed('Try the sample journey');
  await gm.shows('Day 1');
  await loadDice(gm.page);
  await gm.tapOn('//summary[contains(., "Today’s dice")]');
  await gm.tapOn('//details//details/summary[contains(., "Weather")]');
  await gm.typeUnder('Change the die', '10');
  await gm.tapNamed('Change');
  await gm.shows('Changed die');
}

async function passCode(from: Screen, to: Screen) {
  await to.typeUnder('Or paste', await from.value('Or send it as text'));
  await to.tapNamed('Use code');
}

/** Both pairing screens are open. */
async function scanBothWays(gm: Screen, phone: Screen, replyAfter = 0) {
  await phone.shows('1. Scan the GM’s code');
  await passCode(gm, phone);
  await phone.shows('2. Show this');
  await pause(replyAfter);
  await passCode(phone, gm);
  await gm.shows('is at the table');
}

async function seatPike(gm: Screen, phone: Screen) {
  await gm.tapNamed('Add phones');
  await phone.tapNamed('Join a table');
  await scanBothWays(gm, phone, LATE_REPLY_MS);
  await phone.tapNamed('Play Pike');
  await gm.shows('Pike: linked');
  await gm.tapNamed('Close');
}

async function playDay(gm: Screen, phone: Screen, day: number) {
  for (const { page } of [gm, phone]) await loadDice(page);
  await gm.shows('1 of 1 linked');
  await phone.shows('Waiting for the GM to set out');
  await gm.tapNamed('Set out');
  await expect.poll(gm.phase).toBe('rolls');
  await phone.tapNamed('Roll');
  if (day === 2) {
    await gm.shows('The Surveyors’ Camp');
    await gm.tapNamed('Unseen');
  }
  await expect.poll(gm.phase).toBe('camp');
  await gm.tapNamed('Make camp');
  await phone.shows(`Day ${day + 1}`);
}

/** For when the side that is not Firefox has reloaded. Its tickets are dead, and both screens must ask for a scan. */
async function scanAgain(gm: Screen, phone: Screen) {
  await phone.tapNamed('Not linked: scan');
  await gm.tapNamed('0 of 1 linked: scan');
  await scanBothWays(gm, phone);
  await gm.tapNamed('Close');
}

async function reload(screen: Screen) {
  await pause(TICKETS_LAPSE_MS);
  await screen.page.reload();
}

test('a player in Firefox joins, plans, rolls, and comes back after either side reloads', async ({
  launch,
  launchFirefox,
}) => {
  const firefox = await launchFirefox(PHONE);
  const [gm, phone] = [inChromium((await launch(TABLET)).page), inFirefox(firefox)];
  await phone.shows('Ready to play offline');
  await startCalmSample(gm);
  await seatPike(gm, phone);
  await phone.photograph('firefox-morning');

  await phone.tapNamed('Map');
  await firefox.waitForSelector('[data-painted=true]');
  await firefoxFinger(firefox).tapOn('canvas', { x: 0, y: -3 * 42 * Math.sqrt(3) });
  await phone.tapNamed('Plan a route');
  await phone.shows(/From [\d,]+ journeys/);
  await phone.photograph('firefox-planner');
  await phone.tapNamed('Propose to the GM');
  await gm.tapNamed('Use it');
  await phone.tapNamed('Today');

  await playDay(gm, phone, 1);
  await reload(phone);
  await playDay(gm, phone, 2);
  await reload(gm);
  await scanAgain(gm, phone);
  await playDay(gm, phone, 3);
  for (const name of ['Map', 'Party', 'Journal']) {
    await phone.tapOn(`//nav/a[contains(., "${name}")]`);
    await firefox.waitForSelector(name === 'Map' ? '[data-painted=true]' : 'main h1');
    await phone.photograph(`firefox-${name.toLowerCase()}`);
  }
});

test('a GM in Firefox checks the device, seats a phone, and plays on after either side reloads', async ({
  launch,
  launchFirefox,
}) => {
  const [gm, phone] = [inFirefox(await launchFirefox(TABLET)), inChromium((await launch(PHONE)).page)];
  await gm.shows('Ready to play offline');
  await gm.tapNamed('Check this device');
  expect(await gm.value('For a bug report')).toMatch(
    /Firefox.*Camera: Good.*WebRTC: Good.*Offline files: Good/,
  );
  await gm.photograph('firefox-device-check');
  await gm.tapNamed('Close');
  await startCalmSample(gm);
  await seatPike(gm, phone);
  await playDay(gm, phone, 1);
  await gm.photograph('firefox-gm');
  await reload(phone);
  await scanAgain(gm, phone);
  await playDay(gm, phone, 2);
  await reload(gm);
  await playDay(gm, phone, 3);
});
