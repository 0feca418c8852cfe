import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { choose, tap, type } from './support/finger';
import { inspect } from './support/inspect';
import { button, expectPhase, seat, startCalmSample } from './support/table';

test('the table picks the way, the cook picks supper, and the GM sees who wants to press on', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await startCalmSample(gm);
  await seat(gm, [[phone, 'Wren']]);
  const [asked, heard] = [
    gm.getByRole('region', { name: 'Your question' }),
    phone.getByRole('region', { name: 'The GM asks' }),
  ];

  await tap(button(gm, 'Ask'));
  await tap(button(gm, 'Which way?'));
  await expect(asked).toContainText('No answer yet from Wren.');
  await tap(button(heard, /^North-?west/));
  await expect(button(asked, /^North-?west/)).toContainText('Wren');
  await Promise.all([inspect(gm, 'question'), inspect(phone, 'answering')]);
  await tap(button(asked, /^North-?west/));
  await expect(heard).toContainText(/Decided: North-?west/);
  await expect(button(gm, /^NW:/)).toHaveAttribute('aria-pressed', 'true');

  await tap(button(gm, 'Ask'));
  await type(gm.getByLabel('Or your own question'), 'Who keeps the key?');
  await tap(button(gm, 'Ask this'));
  await type(heard.getByLabel('Wren’s answer'), '<b>I do</b>');
  await tap(button(heard, 'Send'));
  await expect(asked).toContainText('Everyone has answered.');
  await tap(button(asked, /^<b>I do<\/b>/));
  await expect(heard).toContainText('Decided: <b>I do</b>');

  const menu = phone.getByLabel('Wren cooks');
  await choose(menu, await menu.locator('option').nth(2).innerText());
  await tap(button(phone.getByRole('region', { name: 'Forced march' }), /^For/));
  await tap(button(gm, 'Set out'));
  await expect(phone.getByRole('article', { name: 'Wren' })).toContainText('Cook');
  await tap(button(phone, 'Roll'));
  await expectPhase(gm, 'camp');
  await expect(gm.getByRole('region', { name: 'Choices' })).toContainText('For: Wren.');
  await expect(gm.getByText('Unless you change it, it is no.')).toBeVisible();
});
