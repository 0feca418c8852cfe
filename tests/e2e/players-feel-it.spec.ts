import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { tap, type } from './support/finger';
import {
  button,
  changeDie,
  expectDay,
  expectPhase,
  head,
  openPage,
  playToCamp,
  seat,
  startCalmSample,
} from './support/table';

test('a phone is called from the map, filled by a told scene once, and told what its roll did', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  const shoot = (page, name: string) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  await startCalmSample(gm);
  await seat(gm, [[phone, 'Borrec']]);
  await phone.evaluate(() => {
    let buzzes = 0;
    navigator.vibrate = () => !!(document.body.dataset.buzzes = String(++buzzes));
  });
  await openPage(phone, 'Map');
  await head(gm, 'NW');
  await tap(button(gm, 'Set out'));
  const call = phone.getByRole('link', { name: /Your roll/ });
  await expect(call).toBeVisible();
  await expect(phone.locator('body')).toHaveAttribute('data-buzzes', '1');
  await shoot(phone, '1-wanted');
  await tap(call);
  await tap(button(phone, 'Roll'));
  await expect(phone.getByText('Your dice are in.')).toBeVisible();
  await shoot(phone, '2-rolled');

  await expectPhase(gm, 'camp');
  await changeDie(gm, 'Encounter dice', '1 6 6');
  const text = await gm.locator('.scene blockquote').innerText();
  await tap(button(gm, /^Players see it as/));
  await type(gm.getByLabel('The name that the phones show'), 'Teeth in the thicket');
  await tap(button(gm, 'Use this name'));
  await shoot(gm, '0-gm');
  await tap(button(gm, /^Tell/).first());
  const tale = phone.getByRole('dialog', { name: 'Teeth in the thicket' });
  await expect(tale).toContainText(text);
  await playToCamp(gm);
  await tap(button(gm, 'Make camp'));
  await expectDay(gm, 2);
  await shoot(phone, '3-tale');
  await tap(button(tale, 'Close'));
  await phone.reload();
  await expect(phone.locator('.deeds')).toContainText(/Yesterday.*Borrec/);
  await shoot(phone, '4-deed');
  await openPage(phone, 'Party');
  const card = phone.getByRole('article', { name: 'Borrec' });
  await tap(card.getByText('The trip: 1 day'));
  await expect(card).toContainText('Watch ×1');
  await expect(tale).toBeHidden();
  await shoot(phone, '5-trip');
});
