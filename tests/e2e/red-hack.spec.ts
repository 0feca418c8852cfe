import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { choose, enter, tap, type } from './support/finger';
import { photograph } from './support/inspect';
import { button, clearRoles, expectPhase, loadDice, order, seat, startSample, unfold } from './support/table';

test('Red Hack: the leader forages and declines to ride on, and the GM picks the weather', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await order(gm, 'Red Hack');
  await startSample(gm);
  await loadDice(gm);
  await seat(gm, [[phone, 'Tamsin']]);
  await clearRoles(gm, 'Wren', 'Pike');
  await order(gm, 'Mount');
  await unfold(gm.locator('details', { has: gm.locator('> summary', { hasText: /^More/ }) }));
  await tap(gm.getByLabel('The leader forages'));
  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Type real dice'));
  await type(phone.getByLabel('Tamsin: Travel roll'), '12');
  await type(phone.getByLabel('Tamsin: Forage'), '11');
  await enter(phone);
  await expect(phone.getByText('Go on for another hex: 3 in 6')).toBeVisible();
  await photograph(phone, 'rh-go-on');
  await tap(phone.getByLabel('Go on'));
  await expectPhase(gm, 'camp');
  await choose(gm.getByLabel('Kind of weather'), 'Fog');
  await tap(button(gm, 'Make camp'));
  await expect(phone.getByText(/ fog .*\(inclement\): −1 speed\./)).toBeVisible();
  await tap(phone.getByText('The rolls'));
  await expect(phone.getByText('Tamsin called a halt, with speed to spare.')).toBeVisible();
  await tap(phone.getByText('Tamsin · Traversal'));
  await expect(
    phone
      .getByText(/and over any hidden difficulty\. A 20 always passes and a 1/)
      .locator('visible=true')
      .first(),
  ).toBeVisible();
  await photograph(phone, 'rh-roll-text');
});
