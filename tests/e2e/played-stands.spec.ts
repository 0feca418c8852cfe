import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { tap, tick, type } from './support/finger';
import {
  button,
  changeDie,
  closeDialog,
  expectDay,
  expectPhase,
  head,
  openPage,
  seat,
  startCalmSample,
  todaysRoll,
  unfold,
} from './support/table';

test('real dice go in one form, a played scene stands, and overruling says what would go', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await startCalmSample(gm);
  // Two days out, where there is Danger and no road.
  for (const day of [2, 3]) {
    await tap(button(gm, 'Set out'));
    if (day === 3) await tap(button(gm, 'Reveal and continue'));
    await tap(button(gm, 'Make camp'));
    await expectDay(gm, day);
  }
  await head(gm, 'NW');
  await seat(gm, [[phone, 'Pike']]);
  await openPage(phone, 'Party');
  await tap(button(phone, 'Play Borrec'));
  await openPage(phone, 'Today');

  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Type real dice'));
  const fields = phone.getByRole('dialog').getByRole('textbox');
  await expect(fields).toHaveCount(3);
  for (const [index, face] of ['3', '25', '9'].entries()) await type(fields.nth(index), face);
  await tap(button(phone, 'Enter'));
  await expect(phone.getByRole('alert')).toContainText('cannot be 25');
  await type(fields.nth(1), '6');
  await phone.screenshot({ path: test.info().outputPath('dice.png') });
  await tap(button(phone, 'Enter'));
  await expectPhase(gm, 'camp');
  const faces = phone.locator('.role-card .die');
  await expect(faces).toHaveText(['3', '6', '9']);

  await tap(button(gm, /^Undo: Set out/));
  await expect(phone.getByText('You have rolled for this turn')).toHaveCount(2);
  await expect(faces).toHaveText(['3', '6', '9']);
  await phone.screenshot({ path: test.info().outputPath('kept.png') });
  await tap(button(gm, 'Set out'));

  await changeDie(gm, 'Encounter dice', '1 6 6');
  const text = await gm.locator('.scene blockquote').innerText();
  await tap(button(gm, 'Tell the players'));
  await tap(button(gm, 'Dismiss'));
  await expectPhase(gm, 'camp');
  await tap(button(await todaysRoll(gm, 'Borrec'), 'Ask again'));
  await expect(gm.getByRole('dialog')).toContainText('these scenes may go');
  await gm.screenshot({ path: test.info().outputPath('stake.png') });
  await tap(button(gm, 'Go ahead'));
  await expect(button(phone, 'Roll')).toBeVisible();
  await expect(phone.locator('.today').getByText(text)).toBeVisible();
  await tap(button(phone, 'Roll'));
  await expectPhase(gm, 'camp');

  await unfold(
    gm.locator('details', { has: gm.locator('> summary', { hasText: 'Supplies and conditions' }) }),
  );
  await type(gm.getByLabel('Rations', { exact: true }), '12');
  await tap(button(gm.getByRole('group', { name: 'Tamsin' }), 'Conditions'));
  await unfold(gm.getByRole('dialog').locator('details'));
  await tap(button(gm, 'Sickened'));
  await closeDialog(gm);
  await openPage(phone, 'Party');
  await expect(phone.getByLabel('Rations', { exact: true })).toHaveValue('12');
  await type(phone.getByLabel('Rations', { exact: true }), '20');
  await openPage(phone, 'Today');
  await expect(gm.getByLabel('Rations', { exact: true })).toHaveValue('20');

  await tick(gm.getByLabel('Forced march'));
  await tap(button(phone, 'Roll'));
  await expectPhase(gm, 'camp');
  await expect(await todaysRoll(gm, 'Tamsin')).toContainText('passed');
  await tap(button(gm, 'Make camp'));
  await expectDay(phone, 4);
  await expect(phone.getByText(text)).toBeVisible();
  await expect(gm.getByText(/^Sickened/)).toBeVisible();
  await expect(gm.getByText(/^Rations 20/)).toBeVisible();
});
