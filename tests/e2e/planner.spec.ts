import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { inspect } from './support/inspect';
import { hexesOnScreen, pressOnMap } from './support/map';
import {
  button,
  closeDialog,
  dayPanel,
  expectDay,
  expectPhase,
  head,
  openPage,
  seat,
  startCalmSample,
  startSample,
} from './support/table';
import { choose } from './support/world';

const planner = (page: Page) => page.getByRole('region', { name: 'The route' });
const way = (page: Page, name: string) => planner(page).getByRole('radio', { name: new RegExp(`^${name}`) });
const wayText = (page: Page, name: string) => way(page, name).locator('..').innerText();
const expectSharp = (page: Page) =>
  expect(planner(page).locator('[data-done=true]')).toBeVisible({ timeout: 90_000 });
const usualDays = (text: string) => Number(/Usually (\d+)/.exec(text)[1]);

test('the GM plans a route, drags in a waypoint, compares paces and travels it', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  await startCalmSample(gm);
  await expect(gm.getByRole('row', { name: /^Extra distance/ })).toHaveText(/0%0%7\d%/);
  await button(gm, 'Suggest roles').click();
  await expect(gm.getByText('Wren: Chaplain')).toBeVisible();
  await inspect(gm, 'gm-suggested-roles');
  await button(gm, 'Use these roles').click();
  await expect(gm.getByLabel('Wren’s role')).toHaveValue('Chaplain');

  let at = await hexesOnScreen(gm);
  await gm.mouse.click(...at(4, -2));
  await button(gm, 'Plan a route').click();
  await expect(gm.getByRole('heading', { level: 1 })).toHaveText('To Alderby');
  await expect(planner(gm)).toContainText(/From [\d,]+ journeys played by the rules so far/);
  await expectSharp(gm);
  await expect(planner(gm)).toContainText('Left out: how fights end');
  const [slow, normal, fast] = [
    await wayText(gm, 'Slow'),
    await wayText(gm, 'Normal'),
    await wayText(gm, 'Fast'),
  ].map(usualDays);
  expect([slow > normal, normal > fast]).toEqual([true, true]);

  at = await hexesOnScreen(gm);
  await gm.mouse.move(...at(4, -2));
  await gm.mouse.down();
  await gm.mouse.move(...at(2, -2), { steps: 3 });
  await gm.mouse.up();
  await expect(gm.getByRole('heading', { level: 1 })).not.toHaveText('To Alderby');
  await gm.mouse.move(...at(2, -2));
  await gm.mouse.down();
  await gm.mouse.move(...at(0, -1), { steps: 3 });
  await gm.mouse.up();
  await expect(planner(gm).getByRole('radio', { name: /^Quickest and safest 1 hex/ })).toBeVisible();
  await gm.mouse.click(...at(-1, 0));
  await expect(planner(gm).getByRole('radio', { name: /^Quickest and safest 2 hexes/ })).toBeVisible();
  await button(gm, /^Drop waypoint 1/).click();
  await button(gm, 'Cancel').click();

  await gm.mouse.click(...at(4, -2));
  await button(gm, 'Plan a route').click();
  await expect(way(gm, 'Fast')).toBeVisible();
  at = await hexesOnScreen(gm);
  await gm.mouse.move(...at(1, 0));
  await gm.mouse.down();
  await gm.mouse.move(...at(0, 1), { steps: 3 });
  await gm.mouse.up();
  await expect(button(gm, /^Drop waypoint 1/)).toBeVisible();
  await way(gm, 'Fast').check();
  await expectSharp(gm);
  await inspect(gm, 'gm-planner');
  await button(gm, 'Take this route').click();
  await expect(gm.getByRole('radio', { name: 'Fast', exact: true })).toBeChecked();
  await expect(dayPanel(gm)).toContainText(/To Alderby, 5 hexes by the route/);

  await button(gm, 'Set out').click();
  await expect(dayPanel(gm)).toContainText('Travelled 24 miles south, then north-east');
  await button(gm, 'Make camp').click();
  await expect(dayPanel(gm)).toContainText(/To Alderby, 3 hexes by the route/);
  await inspect(gm, 'gm-on-route');
  await button(gm, 'Travel on').click();
  await button(gm, /^Roll up to/).click();
  await expect(dayPanel(gm)).toContainText('The party has reached its destination.');
  await expectDay(gm, 3);
});

test('a player plans on the party’s map and proposes it; the GM can turn the odds off', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await startCalmSample(gm);
  await seat(gm, [[phone, 'Pike']]);
  await expect(phone.getByRole('article', { name: 'Pike' })).toContainText(/Hide the camp \+12 ≈\d+%/);
  await button(phone, 'Change role').click();
  await button(phone, 'Suggest roles').click();
  await expect(phone.getByText('Pike: Scout')).toBeVisible();
  await inspect(phone, 'phone-suggested-roles');
  await closeDialog(phone);
  await closeDialog(phone);

  await openPage(phone, 'Map');
  await pressOnMap(phone, ...Array(5).fill('ArrowUp'));
  await button(phone, 'Plan a route').click();
  await expect(planner(phone)).toContainText('An estimate from your map');
  await way(phone, 'Slow').check();
  await inspect(phone, 'phone-planner');
  await button(phone, 'Propose to the GM').click();
  await expect(dayPanel(gm)).toContainText(/Pike suggests.*5 hexes by the route.*Pace slow/);
  await inspect(gm, 'gm-proposal');
  await button(gm, 'Weigh it').click();
  await expect(planner(gm).getByRole('radio', { name: /^Proposed/ })).toBeChecked();
  await expect(way(gm, 'Slow')).toBeChecked();
  await expect(planner(gm)).not.toContainText('An estimate');
  await button(gm, 'Take this route').click();
  await openPage(phone, 'Today');
  await expect(phone.getByText(/5 hexes by the route.*Pace slow/)).toBeVisible();

  await openPage(gm, 'Settings');
  await gm.getByLabel('Show players their odds').click();
  await expect(phone.getByRole('article', { name: 'Pike' })).not.toContainText('%');
  await openPage(phone, 'Map');
  await pressOnMap(phone, 'ArrowUp', 'ArrowUp');
  await button(phone, 'Plan a route').click();
  await expect(planner(phone).getByRole('radio', { name: /^Quickest/ })).toBeVisible();
  await expect(planner(phone)).not.toContainText(/%|Usually/);
  const at = await hexesOnScreen(phone);
  const fingers = await phone.context().newCDPSession(phone);
  for (const [type, [x, y]] of [
    ['touchStart', at(0, -1)],
    ['touchMove', at(1, -1)],
    ['touchEnd', []],
  ] as const)
    await fingers.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y }] : [] });
  await expect(button(phone, /^Drop waypoint 1/)).toBeVisible();
  await openPage(gm, 'Journey');
  await button(gm, 'Set out').click();
  await expectPhase(gm, 'rolls');
  await expect(planner(phone)).toBeHidden();
});

test('Red Hack and HitDice set their travel actions side by side, and a hopeless journey says so', async ({
  launch,
}) => {
  const { page: gm } = await launch(TABLET);
  for (const [rules, name, who, role] of [
    ['Red Hack', 'Foraging', 'Wren', 'Foraging'],
    ['HitDice', 'Warily', 'Isaude', 'Defender'],
  ]) {
    await choose(gm, 'Rules', rules);
    await startSample(gm);
    await pressOnMap(gm, 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft');
    await button(gm, 'Plan a route').click();
    await way(gm, name).check();
    await gm.getByLabel(/^What if/).check();
    await expect(planner(gm)).toHaveAttribute('aria-busy', 'false');
    await inspect(gm, `gm-planner-${name.toLowerCase()}`);
    await button(gm, 'Take this route').click();
    await expect(gm.getByLabel(`${who}’s role`)).toHaveValue(role);
    await inspect(gm, `gm-odds-${name.toLowerCase()}`);
    await gm.getByRole('link', { name: 'Home' }).click();
  }
  await startSample(gm);
  await gm.getByLabel('Tamsin’s role').selectOption('No role');
  await pressOnMap(gm, ...Array(7).fill('ArrowUp'), ...Array(4).fill('ArrowRight'));
  await button(gm, 'Plan a route').click();
  await expect(planner(gm)).toContainText(/of journeys had not arrived after \d+ days/);
  await inspect(gm, 'gm-planner-hopeless');
  await button(gm, 'Cancel').click();
  await head(gm, 'S');
  await expect(dayPanel(gm)).toContainText('Nobody is navigating');
});
