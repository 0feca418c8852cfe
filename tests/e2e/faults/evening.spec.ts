import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from '../support/devices';
import { tap } from '../support/finger';
import { unfoldDays } from '../support/journal';
import { inspect } from '../support/inspect';
import { RADIUS, tapHex } from '../support/map';
import { button, closeDialog, dayPanel, expectDay, openPage, seat } from '../support/table';
import { begin } from '../support/world';

const DAYS = 8;

async function planSomewhere(gm: Page, trip: number, radius: number) {
  const goals: [number, number][] = [
    [3, -1],
    [0, 3],
    [-3, 2],
    [0, -3],
  ];
  for (let attempt = trip; !(await button(gm, 'Take this route').isVisible()); attempt++) {
    await tapHex(gm, ...goals[attempt % 4], radius);
    await tap(button(gm, 'Plan a route'));
    await expect(gm.getByRole('region', { name: 'The route' })).toHaveAttribute('aria-busy', 'false');
    if (await gm.getByText(/There is no way/).isVisible()) await tap(button(gm, 'Cancel'));
  }
  await tap(button(gm, 'Take this route'));
  await expect(button(gm, 'Set out')).toBeVisible();
}

for (const rules of ['Half the Fun', 'Red Hack', 'HitDice']) {
  test(`an evening of ${rules} on a new map, with whatever the dice bring`, async ({ launch }) => {
    test.slow();
    const [{ page: gm }, { page: one }, { page: two }] = [
      await launch(TABLET),
      await launch(PHONE),
      await launch(PHONE),
    ];
    const seen = new Set<string>();
    const look = (page: Page, state: string) =>
      seen.has(state) ||
      (seen.add(state), inspect(page, `evening-${rules.split(' ')[0].toLowerCase()}-${state}`));
    await begin(gm, 'Generated', rules);
    await seat(gm, [
      [one, 'Tamsin'],
      [two, 'Borrec'],
    ]);
    await tap(button(gm, 'Suggest roles'));
    await tap(button(gm, 'Use these roles').or(gm.getByText('already has these roles')));
    if (await gm.getByRole('dialog').isVisible()) await closeDialog(gm);
    let trips = 0;
    await planSomewhere(gm, trips++, RADIUS[rules]);
    while ((await gm.getByRole('heading', { level: 1 }).innerText()) !== `Day ${DAYS + 1}`) {
      const phase = await dayPanel(gm).getAttribute('data-phase');
      await look(gm, `gm-${phase}`);
      if (phase === 'rolls') {
        for (const phone of [one, two]) {
          if (!(await button(phone, 'Roll').isVisible())) continue;
          await look(phone, 'phone-roll');
          await tap(button(phone, 'Roll'));
        }
      } else if (phase === 'orders' && !(await button(gm, 'Set out').isVisible()))
        await planSomewhere(gm, trips++, RADIUS[rules]);
      else {
        if (phase === 'scene' && (await button(gm, 'Tell the players').isVisible())) {
          await tap(button(gm, 'Tell the players'));
          await look(one, 'phone-scene');
        }
        await tap(gm.locator('.panel-actions > .primary'));
      }
      await gm.waitForTimeout(250);
    }
    for (const phone of [one, two]) await expectDay(phone, DAYS + 1);
    await look(one, 'phone-morning');
    await openPage(one, 'Map');
    await look(one, 'phone-map');
    await openPage(two, 'Journal');
    await unfoldDays(two);
    await expect(two.getByRole('heading', { name: /^Day \d+$/ })).toHaveCount(DAYS);
    await tap(button(two, /^Spring/));
    await tap(button(two, '3'));
    await unfoldDays(two);
    await expect(two.getByRole('heading', { name: /^Day \d+$/ })).toHaveText(['Day 3', 'Day 2', 'Day 1']);
  });
}
