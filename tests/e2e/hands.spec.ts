import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { doubleTap, drag, reach, tap, tapAt, type } from './support/finger';
import { inspect } from './support/inspect';
import { tapHex } from './support/map';
import {
  button,
  closeDialog,
  expectDay,
  expectPhase,
  openPage,
  order,
  seat,
  startCalmSample,
  unfold,
} from './support/table';
import { writeNote } from './support/world';

const fold = (page: Page, name: string) =>
  unfold(page.locator('details', { has: page.locator('> summary', { hasText: name }) }));

test('a double tap is one tap, and no main button passes a field with an error', async ({ launch }) => {
  const { page: gm } = await launch(PHONE);
  await tap(gm.getByRole('link', { name: 'Start a campaign' }));
  await type(gm.getByLabel('Seed'), '0');
  await tap(button(gm, 'Begin'));
  await tap(button(gm, 'Begin'));
  await expect(gm.getByText('Seed must be')).toBeInViewport();
  await type(gm.getByLabel('Seed'), '12');
  await doubleTap(button(gm, 'Begin'));
  await expectDay(gm, 1);
  await tap(gm.getByRole('link', { name: 'Home' }));
  await expect(gm.getByRole('link', { name: /A new campaign/ })).toHaveCount(1);

  await startCalmSample(gm);
  await tap(button(gm, 'Set out'));
  await expectPhase(gm, 'camp');
  await fold(gm, 'Supplies and conditions');
  const rations = gm.getByLabel('Rations', { exact: true });
  await type(rations, '-3');
  await tap(button(gm, 'Make camp'));
  await tap(button(gm, 'Make camp'));
  await expect(gm.getByText('Rations must be')).toBeInViewport();
  await type(rations, '12');
  await doubleTap(button(gm, '+1 Rations'));
  await expect(rations).toHaveValue('14');
  await doubleTap(button(gm, 'Make camp'));
  await expectDay(gm, 2);
  await expect(button(gm, /^Undo/)).not.toHaveText(/Set out/);
  await expectPhase(gm, 'orders');
});

test('what is typed counts before the next touch, and outlasts a reload', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  await tap(button(gm, 'Try the sample journey'));
  await openPage(gm, 'World');
  await tap(button(gm, 'Danger'));
  await type(gm.getByLabel('Danger'), '5');
  const middle = await reach(gm.getByRole('application'));
  await drag(gm, [middle, { x: middle.x + 20, y: middle.y }]);
  await tap(button(gm, 'Details'));
  await tapAt(gm, middle);
  await expect(gm.getByRole('dialog').getByLabel('Danger')).toHaveValue('5');

  await type(gm.getByLabel('For the GM'), 'A barrow, half dug');
  await expect(gm.getByText('Saved', { exact: true })).toBeHidden();
  gm.on('dialog', (question) => question.accept());
  await gm.reload();
  await tapAt(gm, await reach(gm.getByRole('application')));
  await expect(gm.getByLabel('For the GM')).toHaveValue('A barrow, half dug');
  await closeDialog(gm);
  await expect(gm.getByText('Saved', { exact: true })).toBeVisible();

  await tap(gm.getByRole('radio', { name: 'Tables' }));
  await tap(button(gm, 'New'));
  await expect(gm.getByLabel('Table’s name')).toHaveValue('New table');
  await fold(gm, 'Where it is rolled');
  await type(gm.getByLabel('From Danger'), '4');
  await tap(gm.getByRole('checkbox', { name: 'Forest', exact: true }));
  await openPage(gm, 'Settings');
  await openPage(gm, 'World');
  await tap(gm.getByRole('radio', { name: 'Tables' }));
  await expect(gm.getByLabel('From Danger')).toHaveValue('4');
  await expect(gm.getByLabel('Forest', { exact: true })).toBeChecked();

  await openPage(gm, 'Settings');
  await type(gm.getByLabel('Name', { exact: true }), '');
  await tap(gm.getByRole('link', { name: 'Edit the rules' }));
  await expect(gm.getByRole('alert')).toContainText('Name cannot be blank');
  await type(gm.getByLabel('Name', { exact: true }), 'The fen');
  await tap(gm.getByRole('link', { name: 'Edit the rules' }));
  await tap(button(gm, 'Terrain table'));
  await type(gm.getByRole('dialog').getByRole('spinbutton').first(), '-999');
  await tap(button(gm, 'Reset the table'));
  await expect(gm.getByRole('alert')).toBeInViewport();
  await tap(button(gm, 'Reset the table'));
  await tap(button(gm, 'Reset it'));
  await expect(gm.getByRole('alert')).toHaveCount(0);
});

test('a route proposed while staying, notes round a camp, and a right-to-left name', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await startCalmSample(gm);
  await seat(gm, [[phone, 'Pike']]);
  await openPage(phone, 'Party');
  await tap(button(phone.getByRole('article', { name: 'Pike' }), /sheet/i));
  await type(phone.getByLabel('Name'), 'שרה');
  await closeDialog(phone);

  await order(gm, 'Stay');
  await openPage(phone, 'Map');
  await tapHex(phone, 0, -3);
  await tap(button(phone, 'Plan a route'));
  await expect(phone.getByRole('radiogroup', { name: 'Routes' })).toContainText('Usually');
  await tap(button(phone, 'Propose to the GM'));
  await expect(gm.locator('.suggestion')).toContainText(/\u2068שרה\u2069 suggests\s*Travel/);
  await inspect(gm, 'gm-proposal-while-staying');
  await tap(button(gm, 'Dismiss'));
  await expect(gm.locator('.suggestion')).toBeHidden();
  await openPage(phone, 'Today');
  await expect(button(phone, 'Suggest')).toBeVisible();

  await order(gm, 'Travel');
  await tapHex(gm, 4, -2);
  await tap(button(gm, 'Plan a route'));
  await doubleTap(button(gm, 'Take this route'));
  await expect(button(gm, 'Route and forecast')).toBeVisible();
  await expectPhase(gm, 'orders');

  await openPage(phone, 'Journal');
  await tap(button(phone, 'Write about today'));
  await type(phone.getByLabel(/^Your note/), '3 ropes\nand slat');
  await doubleTap(button(gm, 'Set out'));
  await expect(gm.getByText('Still to roll')).toBeVisible();
  await tap(button(gm, 'Roll for everyone left'));
  await expectPhase(gm, 'camp');
  await tap(button(gm, 'Make camp'));
  await expect(phone.locator('article')).toHaveCount(1);
  await tap(button(phone, 'Save the note'));
  await tap(button(phone.getByRole('article'), 'Edit'));
  await type(phone.getByLabel(/^Your note/), '3 ropes\nand salt');
  await tap(button(phone, 'Save the note'));
  await inspect(phone, 'phone-journal-note');

  await openPage(gm, 'Journal');
  await expect(gm.getByRole('article')).toContainText('and salt');
  // Left to itself, the 3 would run on to the left of the name.
  const [author, text] = await Promise.all(
    (await gm.locator('.note bdi').all()).map((each) => each.evaluate((part) => part.getClientRects()[0].x)),
  );
  expect(author).toBeLessThan(text);
  await writeNote(gm, 'Add a note', 'Wet boots');
  await writeNote(gm, 'Write about today', 'Dry socks');
  await doubleTap(button(gm, 'Remove').first());
  await tap(button(gm, 'Remove for good'));
  await expect(gm.locator('.note')).toHaveCount(2);
  await inspect(gm, 'gm-journal-notes');
  await tap(button(gm, 'Go back to here'));
  await expect(gm.getByRole('dialog')).toContainText('2 notes');
});
