import { expect } from '@playwright/test';
import * as Y from 'yjs';
import { makeBackupFile } from '../../../src/campaign/backup/backup';
import { draftOrders } from '../../../src/campaign/moves/play';
import { editByHand } from '../../../src/campaign/moves/edits';
import { amended } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { Solo } from '../../unit/support/table';
import { watchConnections } from '../support/connections';
import { PHONE, TABLET, test } from '../support/devices';
import { chooseFile, tap, type } from '../support/finger';
import { armed } from '../support/outages';
import { storedDocument } from '../support/secrets';
import {
  button,
  closeDialog,
  expectDay,
  expectLinked,
  openPage,
  openPairing,
  order,
  pairByCamera,
  pairByText,
  paste,
  shownCode,
  startCalmSample,
} from '../support/table';

test('a late joiner gets a party document of over 2 MB, by scan and by relay', async ({ launch }) => {
  const solo = new Solo().play(
    draftOrders({ values: { activity: 'stay' } }),
    editByHand({ kind: 'supply', supply: 'rations', by: 1 }),
  );
  for (let day = 0; day < 3200; day++) solo.finishDay();
  // The journal alone packs down to a tenth of that.
  const notes = Array.from({ length: 1100 }, (_, index) => ({
    id: `note${index}`,
    author: 'GM',
    day: index + 1,
    text: 'Rain again. '.repeat(165),
  }));
  const { file } = await makeBackupFile({
    record: amended(solo.game.record, { history: { notes } }),
    document: Y.encodeStateAsUpdate(new Y.Doc()),
  });
  const [tablet, scanner, caller] = [await launch(TABLET), await launch(PHONE), await launch(PHONE)];
  const gm = tablet.page;
  await tap(gm.getByRole('link', { name: 'Restore a campaign' }));
  await chooseFile(gm.getByLabel('Choose the file'), {
    name: 'long.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(await file.arrayBuffer()),
  });
  await tap(button(gm, 'Restore it'));
  await expectDay(gm, 3201);

  await openPairing(gm);
  await pairByCamera(tablet, scanner);
  await tap(button(scanner.page, 'Play Wren'));
  await closeDialog(gm);

  await openPage(gm, 'Settings');
  await tap(button(gm, 'This server’s'));
  await tap(button(gm, 'Turn the relay on'));
  await caller.page.goto(await gm.getByLabel('Link for joining').inputValue());
  await type(caller.page.getByLabel('Your name'), 'Robin');
  await tap(button(caller.page, 'Ask to join'));
  await tap(button(gm, 'Let in'));
  await tap(button(caller.page, 'Play Pike'));

  const { journal } = project(solo.game);
  for (const { page } of [scanner, caller]) {
    await expectDay(page, 3201);
    await expect
      .poll(async () => (await storedDocument(page)).view[`turn/${journal.length - 1}`])
      .toEqual(journal.at(-1));
    const { bytes } = await storedDocument(page, true);
    console.log(`    Party document: ${(bytes / 1e6).toFixed(1)} MB`);
    expect(bytes).toBeGreaterThan(2 * 1024 * 1024);
  }
});

test('twelve devices play a day, and a thirteenth is refused', async ({ launch }) => {
  test.slow();
  const { page: gm } = await launch(TABLET);
  await watchConnections(gm);
  await startCalmSample(gm);
  await order(gm, 'Stay');
  await openPairing(gm);
  const phones = [];
  for (let index = 0; index < 11; index++) {
    const { page: phone } = await launch(PHONE);
    await pairByText(gm, phone);
    await tap(button(phone, 'Make a character'));
    await type(phone.getByLabel('Name'), `Lookout ${index}`);
    await tap(button(phone, 'Next: their numbers'));
    await closeDialog(phone);
    await tap(button(phone, 'Pick a role'));
    await tap(button(phone, /^Watch/));
    phones.push(phone);
  }
  const { page: extra } = await launch(PHONE);
  await tap(extra.getByRole('link', { name: 'Join a table' }));
  await paste(extra, await shownCode(gm));
  await paste(gm, await shownCode(extra));
  for (const page of [gm, extra]) await expect(page.getByText('The table is full')).toBeVisible();
  await closeDialog(gm);

  await expect(button(gm, '11 of 11 linked')).toBeVisible();
  await tap(button(gm, 'Set out'));
  await Promise.all(phones.map((phone) => tap(button(phone, 'Roll'))));
  const faces = await Promise.all(
    phones.map(async (phone) => Number(await phone.locator('.ask .die').innerText())),
  );
  await tap(button(gm, 'Make camp'));
  for (const phone of phones) await expectDay(phone, 2);
  const { lines } = (await storedDocument(gm)).view['turn/0'];
  expect(
    faces.map((_, index) =>
      lines.filter(({ who }) => who === `Lookout ${index}`).flatMap((line) => line.faces),
    ),
  ).toEqual(faces.map((face) => [face]));

  async function expectWithinSafarisLimits(when: string, before = phones.map(() => '')) {
    const stored = await Promise.all(phones.map((phone, index) => armed(phone, before[index])));
    const { mostGathering, mostHolding } = await gm.evaluate(() => window['connections']);
    console.log(`    ${when}: at most ${2 * mostHolding} sockets, with two addresses each`);
    expect(mostGathering).toBe(1);
    expect(mostHolding).toBeGreaterThanOrEqual(77);
    expect(2 * mostHolding).toBeLessThan(200);
    await expect(button(gm, '11 of 11 linked')).toBeVisible();
    return stored;
  }
  let stored = await expectWithinSafarisLimits('Eleven phones linked');
  await Promise.all([gm, ...phones].map((page) => page.evaluate(() => dispatchEvent(new Event('online')))));
  stored = await expectWithinSafarisLimits('All rearming at once', stored);
  await gm.reload();
  await expectWithinSafarisLimits('The GM reloaded', stored);
  for (const phone of phones) await expectLinked(phone);
});
