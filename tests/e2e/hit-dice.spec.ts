import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { choose, enter, tap, type } from './support/finger';
import { inspect } from './support/inspect';
import { button, closeDialog, head, loadDice, openPage, order, seat, startSample } from './support/table';

test('HitDice: a Leader plans the night, follows progress, and goes down', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await order(gm, 'HitDice');
  await startSample(gm);
  await loadDice(gm);
  await seat(gm, [[phone, 'Borrec']]);
  await head(gm, 'NW');
  const progress = phone.getByRole('region', { name: 'Progress' });
  await expect(progress).toContainText(/Next stepCosts \d/);

  await tap(button(phone, 'Change role'));
  await tap(phone.getByText('At camp'));
  await choose(phone.getByLabel('Night, March Turn 4'), 'Crafting');
  await inspect(phone, 'night-picks');
  await closeDialog(phone);
  await expect(phone.getByText(/^At night: Crafting, /)).toBeVisible();

  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Type real dice'));
  await type(phone.getByLabel('Borrec: Travel'), '6 6 4 2 5 4');
  await enter(phone);
  await expect(progress).toContainText(/Earned\w+’s 5 Hits.*Progress 10 = speed 4/);
  await expect(phone.getByText(/With 0: \d steps? and/)).toBeVisible();
  await expect(gm.getByText('Borrec has yet to choose.')).toBeVisible();
  await expect(async () => {
    const [confirm, prompt] = await Promise.all(
      [button(phone, /^Confirm: /), phone.locator('.prompt')].map((each) => each.boundingBox()),
    );
    expect(confirm.y + confirm.height).toBeLessThanOrEqual(prompt.y);
  }).toPass({ timeout: 5000 });
  await inspect(phone, 'progress');
  await inspect(gm, 'pending');
  await tap(button(phone, /^Confirm: /));
  await expect(gm.getByText('Borrec has yet to choose.')).toBeHidden();
  await tap(button(gm, 'End the turn'));

  const openConditions = async () => {
    await openPage(gm, 'Party');
    await tap(button(gm.getByRole('article', { name: 'Borrec' }), 'Conditions'));
  };
  for (const state of ['Down', 'Dead']) {
    await openConditions();
    await tap(gm.getByText('Add a condition'));
    await tap(button(gm, state));
    await closeDialog(gm);
    await openPage(gm, 'Journey');
    await expect(gm.getByText(`${state}: no role`)).toBeVisible();
    await expect(phone.getByRole('heading', { name: state })).toBeVisible();
    await expect(button(phone, 'Change role')).toBeHidden();
    if (state === 'Down') await Promise.all([inspect(phone, 'down'), inspect(gm, 'down-gm')]);
    await openConditions();
    await tap(button(gm.getByRole('dialog'), 'Remove'));
    await closeDialog(gm);
    await expect(phone.getByRole('heading', { name: 'Leader' })).toBeVisible();
  }
});
