import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { drag, dragByMouse, tap, tapAt, tick } from './support/finger';
import { inspect } from './support/inspect';
import { hexesOnScreen, RADIUS, tapHex } from './support/map';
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
  await tap(button(gm, 'Suggest roles'));
  await expect(gm.getByText('Wren: Chaplain')).toBeVisible();
  await inspect(gm, 'gm-suggested-roles');
  await tap(button(gm, 'Use these roles'));
  await expect(gm.getByLabel('Wren’s role')).toHaveValue('Chaplain');

  let at = await hexesOnScreen(gm);
  await tapAt(gm, at(4, -2));
  await tap(button(gm, 'Plan a route'));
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
  await drag(gm, [at(4, -2), at(2, -2)]);
  await expect(gm.getByRole('heading', { level: 1 })).not.toHaveText('To Alderby');
  await dragByMouse(gm, at(2, -2), at(0, -1));
  await expect(planner(gm).getByRole('radio', { name: /^Quickest and safest 1 hex/ })).toBeVisible();
  await tapAt(gm, at(-1, 0));
  await expect(planner(gm).getByRole('radio', { name: /^Quickest and safest 2 hexes/ })).toBeVisible();
  await tap(button(gm, /^Drop waypoint 1/));
  await tap(button(gm, 'Cancel'));

  await tapAt(gm, at(4, -2));
  await tap(button(gm, 'Plan a route'));
  await expect(way(gm, 'Fast')).toBeVisible();
  at = await hexesOnScreen(gm);
  await drag(gm, [at(1, 0), at(0, 1)]);
  await expect(button(gm, /^Drop waypoint 1/)).toBeVisible();
  await tick(way(gm, 'Fast'));
  await expectSharp(gm);
  await inspect(gm, 'gm-planner');
  await tap(button(gm, 'Take this route'));
  await expect(gm.getByRole('radio', { name: 'Fast', exact: true })).toBeChecked();
  await expect(dayPanel(gm)).toContainText(/To Alderby, 5 hexes by the route/);

  await tap(button(gm, 'Set out'));
  await expect(dayPanel(gm)).toContainText('Travelled 24 miles south, then north-east');
  await tap(button(gm, 'Make camp'));
  await expect(dayPanel(gm)).toContainText(/To Alderby, 3 hexes by the route/);
  await inspect(gm, 'gm-on-route');
  await tap(button(gm, 'Travel on'));
  await tap(button(gm, /^Roll up to/));
  await expect(dayPanel(gm).getByRole('heading', { name: 'Alderby' })).toBeVisible();
  await tap(button(gm, 'Tell and continue'));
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
  await tap(button(phone, 'Change role'));
  await tap(button(phone, 'Suggest roles'));
  await expect(phone.getByText('Pike: Scout')).toBeVisible();
  await inspect(phone, 'phone-suggested-roles');
  await closeDialog(phone);
  await closeDialog(phone);

  await openPage(phone, 'Map');
  await tapHex(phone, 0, -5);
  await tap(button(phone, 'Plan a route'));
  await expect(planner(phone)).toContainText('An estimate from your map');
  await tick(way(phone, 'Slow'));
  await inspect(phone, 'phone-planner');
  await tap(button(phone, 'Propose to the GM'));
  await expect(dayPanel(gm)).toContainText(/Pike suggests.*5 hexes by the route.*Pace: slow/);
  await inspect(gm, 'gm-proposal');
  await tap(button(gm, 'Weigh it'));
  await expect(planner(gm).getByRole('radio', { name: /^Proposed/ })).toBeChecked();
  await expect(way(gm, 'Slow')).toBeChecked();
  await expect(planner(gm)).not.toContainText('An estimate');
  await tap(button(gm, 'Take this route'));
  await openPage(phone, 'Today');
  await expect(phone.getByText(/5 hexes by the route.*Pace: slow/)).toBeVisible();

  await openPage(gm, 'Settings');
  await tap(gm.getByLabel('Show players their odds'));
  await expect(phone.getByRole('article', { name: 'Pike' })).not.toContainText('%');
  await openPage(phone, 'Map');
  await tapHex(phone, 0, -2);
  await tap(button(phone, 'Plan a route'));
  await expect(planner(phone).getByRole('radio', { name: /^Quickest/ })).toBeVisible();
  await expect(planner(phone)).not.toContainText(/%|Usually/);
  const at = await hexesOnScreen(phone);
  await drag(phone, [at(0, -1), at(1, -1)]);
  await expect(button(phone, /^Drop waypoint 1/)).toBeVisible();
  await openPage(gm, 'Journey');
  await tap(button(gm, 'Set out'));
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
    await tapHex(gm, -1, -3, RADIUS[rules]);
    await tap(button(gm, 'Plan a route'));
    await tick(way(gm, name));
    await tick(gm.getByLabel(/^What if/));
    await expect(planner(gm)).toHaveAttribute('aria-busy', 'false');
    await inspect(gm, `gm-planner-${name.toLowerCase()}`);
    await tap(button(gm, 'Take this route'));
    await expect(gm.getByLabel(`${who}’s role`)).toHaveValue(role);
    await inspect(gm, `gm-odds-${name.toLowerCase()}`);
    await tap(gm.getByRole('link', { name: 'Home' }));
  }
  await startSample(gm);
  await choose(gm, 'Tamsin’s role', 'No role');
  await tapHex(gm, 4, -9);
  await tap(button(gm, 'Plan a route'));
  await expect(planner(gm)).toContainText(/of journeys had not arrived after \d+ days/);
  await inspect(gm, 'gm-planner-hopeless');
  await tap(button(gm, 'Cancel'));
  await head(gm, 'S');
  await expect(dayPanel(gm)).toContainText('Nobody is navigating');
});
