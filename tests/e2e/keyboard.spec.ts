import { expect, type Locator, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { inspect } from './support/inspect';
import { button, dayPanel, expectDay, expectPhase, loadDice, seat } from './support/table';

async function tabTo(page: Page, control: Locator) {
  await expect(control).toBeVisible();
  for (
    let presses = 0;
    presses < 120 && !(await control.evaluate((each) => each === document.activeElement));
    presses++
  )
    await page.keyboard.press('Tab');
  await expect(control).toBeFocused();
}

async function use(page: Page, control: Locator, ...keys: string[]) {
  await tabTo(page, control);
  for (const key of keys.length > 0 ? keys : ['Enter']) await page.keyboard.press(key);
}

test('a day is played by keyboard alone, on both screens', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await use(gm, button(gm, 'Install'));
  await expect(gm.getByRole('dialog')).toContainText(/iPhone and iPad.*Android/);
  await inspect(gm, 'install');
  await gm.keyboard.press('Escape');
  await loadDice(gm);
  await use(gm, button(gm, 'Try the sample journey'));
  await expectDay(gm, 1);
  await seat(gm, [[phone, 'Borrec']]);
  await use(gm, button(gm, 'Got it'));
  await expect(gm.getByRole('note')).toBeHidden();

  await use(phone, button(phone, 'Change role'));
  await use(phone, phone.getByRole('button', { name: /^Forager/ }));
  await expect(gm.getByLabel('Borrec’s role')).toHaveValue('Forager');

  await use(gm, gm.getByRole('application'), 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await use(gm, button(gm, 'Plan a route'));
  await use(gm, gm.getByRole('application'), 'ArrowLeft', 'Enter');
  await expect(button(gm, /^Drop waypoint 1/)).toBeVisible();
  await use(gm, gm.getByRole('radio', { name: /^Normal/ }), 'ArrowUp');
  await expect(gm.getByRole('radio', { name: /^Slow/ })).toBeChecked();
  await expect(button(gm, 'Take this route')).toBeEnabled();
  await use(gm, button(gm, 'Take this route'));

  // From here each step hands the keyboard to the next one's button.
  await expect(button(gm, 'Set out')).toBeFocused();
  await gm.keyboard.press('Enter');
  await use(phone, button(phone, 'Roll'));
  await expectPhase(gm, 'camp');
  await expect(dayPanel(gm)).toContainText('Travelled 12 miles south-west');
  await expect(button(gm, 'Make camp')).toBeFocused();
  await gm.keyboard.press('Enter');
  await expectDay(phone, 2);
  await expect(button(gm, 'Set out')).toBeFocused();
});
