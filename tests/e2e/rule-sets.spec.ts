import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { inspect, inspectDialog } from './support/inspect';
import { storedDocument, storedText } from './support/secrets';
import {
  button,
  dayPanel,
  expectDay,
  expectPhase,
  head,
  loadDice,
  openPage,
  order,
  seat,
  startSample,
} from './support/table';

async function sitDown(launch, rules: string, names: string[]) {
  const [{ page: gm }, ...devices] = [await launch(TABLET), await launch(PHONE), await launch(PHONE)];
  const phones = devices.map(({ page }) => page);
  await order(gm, rules);
  await startSample(gm);
  await loadDice(gm);
  await seat(
    gm,
    phones.map((phone, index) => [phone, names[index]]),
  );
  return [gm, ...phones] as Page[];
}

async function typeDice(phone: Page, ...dice: [label: string, faces: string][]) {
  await button(phone, 'Type real dice').click();
  for (const [label, faces] of dice) {
    await phone.getByLabel(label).fill(faces);
    await phone.getByLabel(label).press('Enter');
  }
}

/** Takes the big button on every screen until the turn is ready to end. */
async function playOut(gm: Page, phones: Page[]) {
  await expect(async () => {
    for (const phone of phones)
      if (await button(phone, 'Roll').isVisible()) await button(phone, 'Roll').click({ timeout: 1000 });
    if ((await dayPanel(gm).getAttribute('data-phase')) === 'scene')
      await gm.locator('.panel-actions > .primary').click({ timeout: 1000 });
    expect(await dayPanel(gm).getAttribute('data-phase')).toBe('camp');
  }).toPass({ timeout: 30_000, intervals: [150] });
}

async function expectAgreement(gm: Page, phones: Page[], day: number) {
  for (const page of [gm, ...phones]) await expectDay(page, day);
  await expect.poll(async () => (await storedDocument(gm)).view.today.day).toBe(day);
  for (const phone of phones)
    await expect
      .poll(async () => (await storedDocument(phone)).view)
      .toEqual((await storedDocument(gm)).view);
}

test('Red Hack: three days with two phones', async ({ launch }) => {
  const [gm, tamsin, pike] = await sitDown(launch, 'Red Hack', ['Tamsin', 'Pike']);

  await test.step('a plain day is a d20 and a d6', async () => {
    await inspect(gm, 'rh-orders');
    await button(gm, 'Set out').click();
    await typeDice(tamsin, ['Tamsin: Travel roll', '12']);
    await expect(gm.getByRole('row', { name: 'Traversal (STR) pass' })).toBeVisible();
    await expect(gm.getByRole('row')).toHaveCount(6);
    await typeDice(tamsin, ['Tamsin: Movement', '3']);
    await expect(gm.getByText('Speed 5 = table 6, weather −1')).toBeVisible();
    await expect(tamsin.locator('.ask')).toHaveCount(2);
    await inspect(gm, 'rh-camp');
    await inspect(tamsin, 'rh-phone');
    await button(gm, 'Make camp').click();
    await expect(pike.getByText('Travelled 25 miles north')).toBeVisible();
  });

  await test.step('a Scout helps, and a day of mishaps is one scene', async () => {
    await button(pike, 'Pick a role').click();
    await inspect(pike, 'rh-roles');
    await button(pike, /^Scouting/).click();
    await expect(gm.getByLabel('Pike’s role')).toHaveValue('Scouting');
    await button(gm, 'Set out').click();
    await typeDice(pike, ['Pike: Scout ahead', '19']);
    await typeDice(tamsin, ['Tamsin: Travel roll', '19']);
    await button(tamsin, 'Roll').click();
    await expect(gm.getByRole('heading', { name: /^Spoiled supplies and / })).toBeVisible();
    await inspect(gm, 'rh-scene');
    await playOut(gm, [tamsin, pike]);
    await button(gm, 'Make camp').click();
    await expect(pike.getByText('5 rations spoiled')).toBeVisible();
    expect(await storedText(pike)).not.toMatch(/Navigation|"Encounter"|veer/);
  });

  await test.step('a day of exploring, watch by watch', async () => {
    await order(gm, 'Explore');
    for (const ending of ['End the turn', 'Make camp']) {
      await expect(
        tamsin.getByText(ending === 'Make camp' ? 'Watch 2' : 'Watch 1', { exact: true }),
      ).toBeVisible();
      await button(gm, 'Set out').click();
      await playOut(gm, [tamsin, pike]);
      await inspect(gm, 'rh-exploring');
      await button(gm, ending).click();
    }
    await expectAgreement(gm, [tamsin, pike], 4);
  });

  await test.step('the rules and the terrain table', async () => {
    await button(tamsin, 'Rules').click();
    await expect(tamsin.locator('.reference [aria-current]')).toContainText('The travel roll');
    await expect(tamsin.getByRole('dialog')).toContainText('Valinard');
    await inspect(tamsin, 'rules');
    await openPage(gm, 'Settings');
    await button(gm, 'Terrain table').click();
    const swamp = gm.getByRole('group', { name: 'Swamp' });
    await swamp.getByLabel('Hazard').fill('25');
    await swamp.getByLabel('Hazard').blur();
    await expect(swamp.getByRole('alert')).toHaveText('Hazard must be a whole number from 0 to 19.');
    await swamp.getByLabel('Hazard').fill('9');
    await swamp.getByLabel('Hazard').blur();
    await expect(swamp).toContainText('Yours; it was 3');
    await inspect(gm, 'terrain-table');
    await button(gm, 'Reset the table').click();
    await button(gm, 'Reset it').click();
    await expect(swamp.getByLabel('Hazard')).toHaveValue('3');
  });
});

test('HitDice: three days with two phones', async ({ launch }) => {
  const [gm, borrec, wren] = await sitDown(launch, 'HitDice', ['Borrec', 'Wren']);
  const phones = [borrec, wren];

  await test.step('exploding dice, and the Leader keeps a Favor', async () => {
    await head(gm, 'NW');
    await inspect(gm, 'hd-orders');
    await button(wren, 'Change role').click();
    await wren.getByText('At camp').click();
    await inspect(wren, 'hd-roles');
    await button(wren, /^Crafting/).click();
    await button(gm, 'Set out').click();
    await typeDice(borrec, ['Borrec: Travel', '6 6 4 2']);
    await expect(borrec.getByRole('alert')).toContainText('one more for each 6');
    await borrec.getByLabel('Borrec: Travel').fill('6 6 4 2 5 4');
    await borrec.getByLabel('Borrec: Travel').press('Enter');
    await expect(borrec.getByText('5 Hits, 2 Favors', { exact: true })).toBeVisible();
    await typeDice(wren, ['Wren: Gather', '4 hits']);
    await expect(gm.getByText('Progress 10 = speed 4, Hits +4, 2 Favors +2.')).toBeVisible();
    await order(borrec, '1');
    await expect(gm.getByText('Progress 9 = speed 4, Hits +4, 1 Favor +1.')).toBeVisible();
    await expect(dayPanel(gm)).toContainText('Tokens 1 · Favors 1');
    await inspect(borrec, 'hd-phone');
    await inspect(gm, 'hd-turn');
    await button(gm, 'End the turn').click();
  });

  await test.step('two more turns, and the night', async () => {
    for (const ending of ['End the turn', 'Make camp']) {
      await button(gm, 'Set out').click();
      await playOut(gm, phones);
      await button(gm, ending).click();
    }
    await expect(wren.getByText(/Wren’s work gains \d+ progress/)).toBeVisible();
    await openPage(borrec, 'Map');
    await inspect(borrec, 'hd-map');
    await openPage(borrec, 'Today');
  });

  await test.step('two days of Fast Travel, the second with a new Leader', async () => {
    await openPage(gm, 'Settings');
    await gm.getByLabel('Fast Travel').click();
    await openPage(gm, 'Journey');
    await head(gm, 'NE');
    for (const day of [2, 3]) {
      if (day === 3) {
        await button(wren, 'Change role').click();
        await button(wren, /^Leader/).click();
        await expect(gm.getByLabel('Wren’s role')).toHaveValue('Leader');
      }
      await button(gm, 'Set out').click();
      await playOut(gm, phones);
      await button(gm, 'Make camp').click();
      await expectDay(wren, day + 1);
    }
    await expect(borrec.getByText('Borrec: Replaced as Leader, so Adviser for today.')).toBeVisible();
    await expectAgreement(gm, phones, 4);
    await expectPhase(gm, 'orders');
    await gm.getByRole('application').press('ArrowUp');
    await expect(gm.getByText('Useful skills')).toBeVisible();
    await inspect(gm, 'hd-hex');
    await inspectDialog(gm, 'Edit hex', 'hd-hex-editor');
  });
});

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern
test('hexfare simulate prints rates, and refuses in one line', ({}, info) => {
  const file = info.outputPath('setup.json');
  writeFileSync(
    file,
    `\uFEFF${JSON.stringify({ rules: 'red-hack', land: { terrain: 'forest' }, party: [{ role: 'leader' }] })}`,
  );
  const simulate = (seed) =>
    execFileSync(process.execPath, ['dist/cli/main.js', 'simulate', file, '--days', '200', '--seed', seed], {
      encoding: 'utf8',
    });
  expect(Object.keys(JSON.parse(simulate('1')).perDay)).toEqual(['miles', 'encounters', 'lost', 'foraged']);
  expect([simulate('1') === simulate('1'), simulate('1') === simulate('2')]).toEqual([true, false]);
  const refused = spawnSync(process.execPath, ['dist/cli/main.js', 'simulate', file, '--days', 'many'], {
    encoding: 'utf8',
  });
  expect([refused.status, refused.stdout, refused.stderr]).toEqual([
    1,
    '',
    'hexfare: --days must be a whole number from 1 to 1000000, not “many”.\n',
  ]);
});
