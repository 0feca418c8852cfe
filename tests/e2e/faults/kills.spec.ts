import { expect, type Page } from '@playwright/test';
import { unpackArchive } from '../../../src/campaign/record/archive';
import { seededRandom } from '../../unit/support/random';
import { test } from '../support/devices';
import { pause, tableForTwo } from '../support/outages';
import { button, closeDialog, dayPanel, expectLinked, openPairing, pairByText } from '../support/table';

/** Plays as fast as a page allows, and reports each die and day the moment it is on the screen. */
function playAndWatch(page: Page) {
  return page.evaluate(() => {
    const said = new Set();
    const report = (line) => said.has(line) || (said.add(line), console.log(`shown ${line}`));
    new MutationObserver(() => {
      const day = /\d+/.exec(document.querySelector('h1')?.textContent)?.[0];
      if (!day) return;
      report(`${day}`);
      for (const row of document.querySelectorAll('.ask, .ledger[aria-label="Rolls"] .spread')) {
        const [label, face] = [
          /^[A-Za-z ]+(?= [+−\d])/.exec(row.textContent)?.[0],
          row.querySelector('.die')?.textContent,
        ];
        if (label && face) report(`${day}|${label}|${face}`);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    // Not a finger: play must outrun any hand, so that kills land in the middle of writes.
    setInterval(() => document.querySelector('.panel-actions > .primary, .prompt > .huge')?.click(), 40);
  });
}

async function savedDays(gm: Page) {
  const stored = await gm.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('hexfare'));
    const rows = await done(database.transaction('rows').objectStore('rows').getAll());
    database.close();
    return rows.filter(({ key }) => /^(turn|volume)\//.test(key));
  });
  return stored.flatMap(({ key, value }) => (key.startsWith('turn/') ? value : unpackArchive(value.truth)));
}

test('50 kills of the GM’s browser lose no roll that was shown and no finished day', async ({ launch }) => {
  test.setTimeout(1_500_000);
  const { chance } = seededRandom(50);
  const [tablet, { page: phone }] = await tableForTwo(launch);
  const address = tablet.page.url();
  const shown = new Set<string>();
  const listen = (page: Page) =>
    page.on(
      'console',
      (message) => message.text().startsWith('shown ') && shown.add(message.text().slice(6)),
    );
  const lastDay = () => Math.max(...[...shown].map((line) => Number.parseInt(line)));
  // Rolls that the record keeps as checks: in town nobody forages, and the Navigator's die is not read.
  const kept = /\|(Keep watch|Perform)\|/;
  listen(phone);
  await playAndWatch(phone);
  let scans = 0;

  for (let kill = 0; kill < 50; kill++) {
    listen(tablet.page);
    await playAndWatch(tablet.page);
    await pause((200 + chance(1300)) / 1000);
    const closed = tablet.context.waitForEvent('close');
    tablet.machine.signal('SIGKILL');
    await closed;
    const reached = lastDay();
    await tablet.start(address);
    await expect(dayPanel(tablet.page)).toBeVisible();
    expect((await savedDays(tablet.page)).length + 1).toBeGreaterThanOrEqual(reached);
    if (
      !(await button(tablet.page, '1 of 1 linked')
        .waitFor({ timeout: 10_000 })
        .then(
          () => true,
          () => false,
        ))
    ) {
      scans++;
      await openPairing(tablet.page);
      await pairByText(tablet.page, phone);
      await closeDialog(tablet.page);
    }
    await expectLinked(phone);
  }

  const rolls = [...shown].filter((line) => kept.test(line));
  const reached = lastDay();
  await playAndWatch(tablet.page);
  await expect.poll(async () => (await savedDays(tablet.page)).length).toBeGreaterThan(reached);
  const saved = (await savedDays(tablet.page)).flatMap(({ start, events }) =>
    events
      .filter(({ kind }) => kind === 'check')
      .map(({ label, faces }) => `${start.day}|${label}|${faces[0]}`),
  );
  console.log(`    ${reached} days and ${rolls.length} rolls shown; ${scans} of 50 restarts needed a scan`);
  expect(rolls.length).toBeGreaterThan(100);
  expect(rolls.filter((roll) => !saved.includes(roll))).toEqual([]);
});
