import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { enter, tap, type } from './support/finger';
import { inspect, inspectDialog } from './support/inspect';
import { RADIUS, tapHex } from './support/map';
import { storedDocument, storedText } from './support/secrets';
import {
  button,
  clearRoles,
  dayPanel,
  expectDay,
  expectPhase,
  head,
  loadDice,
  openPage,
  openRules,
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
  await tap(button(phone, 'Type real dice'));
  for (const [label, faces] of dice) {
    await type(phone.getByLabel(label), faces);
    await enter(phone);
  }
}

/** Takes the big button on every screen until the turn is ready to end. */
async function playOut(gm: Page, phones: Page[]) {
  await expect(async () => {
    for (const phone of phones)
      if (await button(phone, 'Roll').isVisible()) await tap(button(phone, 'Roll'), { timeout: 1000 });
    if ((await dayPanel(gm).getAttribute('data-phase')) === 'scene')
      await tap(gm.locator('.panel-actions > .primary'), { timeout: 1000 });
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
  await clearRoles(gm, 'Wren', 'Pike');

  await test.step('a plain day is a d20 and a d6', async () => {
    await inspect(gm, 'rh-orders');
    await tap(button(gm, 'Set out'));
    await typeDice(tamsin, ['Tamsin: Travel roll', '12']);
    await expect(gm.getByRole('row', { name: 'Traversal (STR) pass' })).toBeVisible();
    await expect(gm.getByRole('row')).toHaveCount(6);
    await typeDice(tamsin, ['Tamsin: Movement', '3']);
    await expect(gm.getByText('Speed 5 = table 6, weather −1')).toBeVisible();
    await expect(tamsin.locator('.ask')).toHaveCount(2);
    await inspect(gm, 'rh-camp');
    await inspect(tamsin, 'rh-phone');
    await tap(button(gm, 'Make camp'));
    await expect(pike.getByText('The party went 25 miles north')).toBeVisible();
  });

  await test.step('a Scout helps, and a day of mishaps is one scene', async () => {
    await tap(button(pike, 'Pick a role'));
    await inspect(pike, 'rh-roles');
    await tap(button(pike, /^Scouting/));
    await expect(gm.getByLabel('Pike’s role')).toHaveValue('Scouting');
    await tap(button(gm, 'Set out'));
    await typeDice(pike, ['Pike: Scout ahead', '19']);
    await typeDice(tamsin, ['Tamsin: Travel roll', '19']);
    await tap(button(tamsin, 'Roll'));
    await expect(gm.getByRole('heading', { name: /^Spoiled supplies and / })).toBeVisible();
    await inspect(gm, 'rh-scene');
    await playOut(gm, [tamsin, pike]);
    await tap(button(gm, 'Make camp'));
    await expect(pike.getByText('The party had to throw away 5 rations.')).toBeVisible();
    expect(await storedText(pike)).not.toMatch(/Navigation|"Encounter"|veer/);
  });

  await test.step('a day of exploring, watch by watch', async () => {
    await order(gm, 'Explore');
    for (const ending of ['End the turn', 'Make camp']) {
      await expect(
        tamsin.getByText(ending === 'Make camp' ? 'Watch 2' : 'Watch 1', { exact: true }),
      ).toBeVisible();
      await tap(button(gm, 'Set out'));
      await playOut(gm, [tamsin, pike]);
      await inspect(gm, 'rh-exploring');
      await tap(button(gm, ending));
    }
    await expectAgreement(gm, [tamsin, pike], 4);
  });

  await test.step('the rules and the terrain table', async () => {
    await tap(button(tamsin, 'Rules'));
    await expect(tamsin.locator('.reference [aria-current]')).toContainText('The travel roll');
    await expect(tamsin.getByRole('dialog')).toContainText('Valinard');
    await inspect(tamsin, 'rules');
    await openRules(gm);
    await tap(button(gm, 'Terrain table'));
    const swamp = gm.getByRole('group', { name: 'Swamp' });
    await type(swamp.getByLabel('Hazard'), '25');
    await enter(gm);
    await expect(swamp.getByRole('alert')).toHaveText('Hazard must be a whole number from 0 to 19.');
    await type(swamp.getByLabel('Hazard'), '9');
    await enter(gm);
    await expect(swamp).toContainText('Yours; it was 3');
    await inspect(gm, 'terrain-table');
    await tap(button(gm, 'Reset the table'));
    await tap(button(gm, 'Reset it'));
    await expect(swamp.getByLabel('Hazard')).toHaveValue('3');
  });
});

test('HitDice: three days with two phones', async ({ launch }) => {
  const [gm, borrec, wren] = await sitDown(launch, 'HitDice', ['Borrec', 'Wren']);
  const phones = [borrec, wren];

  await test.step('exploding dice, and the Leader keeps a Favor', async () => {
    await head(gm, 'NW');
    await inspect(gm, 'hd-orders');
    await tap(button(wren, 'Change role'));
    await tap(wren.getByText('At camp'));
    await inspect(wren, 'hd-roles');
    await tap(button(wren, /^Crafting/));
    await tap(button(gm, 'Set out'));
    await typeDice(borrec, ['Borrec: Travel', '6 6 4 2']);
    await expect(borrec.getByRole('alert')).toContainText('one more for each 6');
    await type(borrec.getByLabel('Borrec: Travel'), '6 6 4 2 5 4');
    await enter(borrec);
    await expect(borrec.getByText('5 Hits, 2 Favors', { exact: true })).toBeVisible();
    await typeDice(wren, ['Wren: Gather', '4 hits']);
    await expect(gm.getByText('Progress 10 = speed 4, Hits +4, 2 Favors +2.')).toBeVisible();
    await order(borrec, '1');
    await expect(gm.getByText('Progress 9 = speed 4, Hits +4, 1 Favor +1.')).toBeVisible();
    await expect(dayPanel(gm)).toContainText('Tokens 1 · Favors 1');
    await inspect(borrec, 'hd-phone');
    await inspect(gm, 'hd-turn');
    await tap(button(gm, 'End the turn'));
  });

  await test.step('two more turns, and the night', async () => {
    for (const ending of ['End the turn', 'Make camp']) {
      await tap(button(gm, 'Set out'));
      await playOut(gm, phones);
      await tap(button(gm, ending));
    }
    await expect(wren.getByText(/Wren’s work gains \d+ progress/)).toBeVisible();
    await openPage(borrec, 'Map');
    await inspect(borrec, 'hd-map');
    await openPage(borrec, 'Today');
  });

  await test.step('two days of Fast Travel, the second with a new Leader', async () => {
    await openPage(gm, 'Settings');
    await tap(gm.getByLabel('Fast Travel'));
    await openPage(gm, 'Journey');
    await head(gm, 'NE');
    for (const day of [2, 3]) {
      if (day === 3) {
        await tap(button(wren, 'Change role'));
        await tap(button(wren, /^Leader/));
        await expect(gm.getByLabel('Wren’s role')).toHaveValue('Leader');
      }
      await tap(button(gm, 'Set out'));
      await playOut(gm, phones);
      await tap(button(gm, 'Make camp'));
      await expectDay(wren, day + 1);
    }
    await expect(borrec.getByText(/Borrec gave up the lead/)).toBeVisible();
    await expectAgreement(gm, phones, 4);
    await expectPhase(gm, 'orders');
    await tapHex(gm, 0, -1, RADIUS.HitDice);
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
    // Playwright sets this, and Node warns of it on stderr where NO_COLOR is set too.
    env: { ...process.env, FORCE_COLOR: undefined },
  });
  expect([refused.status, refused.stdout, refused.stderr]).toEqual([
    1,
    '',
    'hexfare: --days must be a whole number from 1 to 1000000, not “many”.\n',
  ]);
});
