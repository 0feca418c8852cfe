import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { drag, enter, reach, tap, tapAt, tick, type } from './support/finger';
import { expectToFit, photograph } from './support/inspect';
import { RADIUS, tapHex } from './support/map';
import {
  button,
  closeDialog,
  expectDay,
  expectHeld,
  expectPhase,
  openPage,
  openPairing,
  order,
  pairByText,
  seat,
  startCalmSample,
  startSample,
  todaysRoll,
} from './support/table';
import { middleOf, writeNote } from './support/world';

const UPRIGHT = [{ width: 320, height: 568 }, PHONE, { width: TABLET.height, height: TABLET.width }];

const card = (page: Page) => page.getByRole('region', { name: 'The chosen hex' });

/** All of it, with no scrolling, and clear of the tabs. */
async function expectCardOnScreen(page: Page) {
  await expect(card(page)).toBeInViewport({ ratio: 1, timeout: 5000 });
  const [{ y, height }, tabs] = [
    await card(page).boundingBox(),
    await page.getByRole('navigation').boundingBox(),
  ];
  expect(y + height).toBeLessThanOrEqual(tabs.y);
}

for (const size of UPRIGHT)
  test(`upright at ${size.width} px, a tapped hex’s card opens on the screen`, async ({ launch }) => {
    const [{ page: gm }, { page: phone }] = [await launch(size), await launch(size)];
    await startSample(gm);
    await seat(gm, [[phone, 'Pike']]);
    await openPage(phone, 'Map');
    for (const [who, page, pin, take] of [
      ['phone', phone, 'Pin a note', 'Propose to the GM'],
      ['gm', gm, 'Pin a rumour', 'Take this route'],
    ] as const) {
      await tapHex(page, 0, 0);
      await expectCardOnScreen(page);
      await photograph(page, `card-${who}-${size.width}`);
      await reach(card(page).getByText(/^A market town of tarred timber/));
      await writeNote(page, pin, `Pinned from the ${who}`);
      await expectCardOnScreen(page);
      await tap(button(card(page), 'Close'));

      await tapHex(page, 0, -2);
      await expectCardOnScreen(page);
      await expect(card(page)).toContainText('2 hexes north');
      await tap(button(page, 'Plan a route'));
      await tick(page.getByRole('radio', { name: /^Slow/ }));
      await photograph(page, `route-${who}-${size.width}`);
      await tap(button(page, take));
    }
    await openPage(phone, 'Today');
    await expect(phone.getByText(/2 hexes by the route.*Pace: slow/)).toBeVisible();
  });

test('the map keeps its zoom and place while another tab is open', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await startCalmSample(gm);
  await seat(gm, [[phone, 'Pike']]);
  await openPage(phone, 'Map');

  /** What the middle of the map shows, and a point well above it, which depends on the zoom. */
  async function view(page: Page) {
    const { x, y } = await middleOf(page.getByRole('application'));
    const bearings = [];
    for (const up of [0, 210]) {
      await tapAt(page, { x, y: y - up });
      bearings.push(await card(page).locator('header small').innerText());
      await tap(button(card(page), 'Close'));
    }
    return bearings;
  }

  for (const [page, home, away] of [
    [gm, 'Journey', 'World'],
    [phone, 'Map', 'Today'],
  ] as const) {
    await tap(button(page, 'In'));
    const { x, y } = await middleOf(page.getByRole('application'));
    // Far enough to leave the party off the screen.
    for (let count = 0; count < 2; count++)
      await drag(page, [
        { x, y: y - 150 },
        { x, y: y + 155 },
      ]);
    const left = await view(page);
    expect(left).toEqual([expect.stringMatching(/^6 hexes north/), expect.stringMatching(/^8 hexes north/)]);
    await openPage(page, away);
    await openPage(page, home);
    expect(await view(page)).toEqual(left);
  }

  await test.step('but it follows a party that has moved meanwhile', async () => {
    await openPage(phone, 'Today');
    await tap(button(gm, 'Set out'));
    await tap(button(gm, 'Roll for everyone left'));
    await tap(button(gm, 'Make camp'));
    await expectDay(phone, 2);
    await openPage(phone, 'Map');
    expect(await view(phone)).toEqual([
      expect.stringMatching(/^The party is here/),
      expect.stringMatching(/^2 hexes north/),
    ]);
  });
});

test('a drag is not undone by a zoom that is still under way', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  await order(gm, 'HitDice');
  await startSample(gm);
  const { x, y } = await middleOf(gm.getByRole('application'));
  await tapHex(gm, 0, -2, RADIUS.HitDice);
  await tap(button(gm, 'Plan a route'));
  await expect(button(gm, 'Take this route')).toBeEnabled();
  // The map now zooms back in to the party's sub-hexes.
  await tap(button(gm, 'Cancel'));
  await drag(gm, [
    { x, y: y - 150 },
    { x, y: y + 150 },
  ]);
  await expect(gm.getByRole('application')).toHaveAttribute('data-painted', 'true');
  await tapAt(gm, { x, y });
  await expect(card(gm)).toContainText(/hex(es)? north/, { timeout: 5000 });
});

test('names of one long word widen no screen', async ({ launch }) => {
  test.slow();
  const [campaign, character, site] = ['C', 'H', 'S'].map((letter) => letter.padEnd(60, 'w'));
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  const look = (page: Page, name: string) => expectToFit(page, `long-${name}`);
  async function lookInto(page: Page, opener: string | RegExp, name: string) {
    await tap(button(page, opener).first());
    await look(page, name);
    await closeDialog(page);
  }
  await startCalmSample(gm);

  await openPage(gm, 'Settings');
  await type(gm.getByLabel('Name', { exact: true }), campaign);
  await enter(gm);
  await openPage(gm, 'Party');
  await tap(button(gm.getByRole('article', { name: 'Borrec' }), 'Sheet'));
  await type(gm.getByLabel('Name', { exact: true }), character);
  await enter(gm);
  await look(gm, 'sheet');
  await closeDialog(gm);
  await openPage(gm, 'Journey');
  await tapHex(gm, 0, 0);
  await tap(button(gm, 'Edit hex'));
  await type(gm.getByLabel('Entry’s name'), site);
  await enter(gm);
  await closeDialog(gm);
  await look(gm, 'gm-hex');
  await tap(button(card(gm), 'Close'));
  await look(gm, 'gm-orders');
  await lookInto(gm, 'Suggest roles', 'gm-suggested-roles');

  await openPairing(gm);
  await pairByText(gm, phone);
  await closeDialog(gm);
  await look(phone, 'phone-claim');
  await tap(button(phone, `Play ${character}`));
  await expectHeld(gm, [character]);
  await look(phone, 'phone-morning');
  await phone.setViewportSize(UPRIGHT[0]);
  const heading = await phone.getByRole('heading', { name: 'Day 1' }).boundingBox();
  expect(heading.width, 'the day is not squeezed into a column').toBeGreaterThan(heading.height);
  await lookInto(phone, 'Change role', 'phone-roles');
  await tap(button(gm, 'Set out'));
  await expectPhase(gm, 'rolls');
  await look(gm, 'gm-rolls');
  await look(phone, 'phone-roll');
  await lookInto(phone, 'Type real dice', 'phone-real-dice');
  await tap(button(phone, 'Roll'));
  await expectPhase(gm, 'camp');
  await todaysRoll(gm, 'Keep watch');
  await look(gm, 'gm-camp');
  await look(phone, 'phone-camp');
  await tap(button(gm, 'Make camp'));
  await expectDay(phone, 2);

  await openPage(phone, 'Map');
  await tapHex(phone, 0, 1);
  await expect(card(phone)).toContainText(site);
  await look(phone, 'phone-hex');
  await tap(button(phone, 'Plan a route'));
  await look(phone, 'phone-planner');
  await tap(button(phone, 'Propose to the GM'));
  await expect(button(gm, 'Weigh it')).toBeVisible();
  await look(gm, 'gm-proposal');
  await tap(button(gm, 'Use it'));
  for (const [who, page, tabs] of [
    ['gm', gm, ['Journey', 'Party', 'Journal', 'Table', 'Settings']],
    ['phone', phone, ['Today', 'Party', 'Journal']],
  ] as const) {
    for (const tab of tabs) {
      await openPage(page, tab);
      await look(page, `${who}-${tab.toLowerCase()}`);
    }
    await tap(page.getByRole('link', { name: 'Home' }));
    await look(page, `${who}-home`);
  }
  await lookInto(gm, 'Delete', 'gm-delete');
});
