import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import {
  button,
  changeDie,
  closeDialog,
  dayPanel,
  expectDay,
  expectPhase,
  head,
  openPage,
  order,
  pickEncounter,
  seat,
  startCalmSample,
  unfold,
} from './support/table';

async function fill(page: Page, label: string, value: string) {
  const input = page.getByRole('dialog').last().getByLabel(label, { exact: true }).last();
  await input.fill(value);
  await input.blur();
}

test('one device is enough: real dice, a forced march, cooking, scenes, undo and Travel on', async ({
  launch,
}) => {
  const { page: gm } = await launch(TABLET);
  await startCalmSample(gm);

  await test.step('the GM types a character’s real die', async () => {
    await openPage(gm, 'Settings');
    await gm.getByLabel('Roll at once').uncheck();
    await openPage(gm, 'Journey');
    await button(gm, 'Set out').click();
    await button(gm.getByRole('listitem', { name: 'Borrec' }), 'Type dice').click();
    await fill(gm, 'Keep watch (d20)', '0');
    await button(gm, 'Enter').click();
    await expect(gm.getByRole('alert')).toContainText('cannot be 0');
    await fill(gm, 'Keep watch (d20)', '3');
    await button(gm, 'Enter').click();
    await expect(gm.getByRole('listitem', { name: 'Borrec' })).toContainText('Rolled');
    await button(gm, 'Roll for everyone left').click();
    await openPage(gm, 'Settings');
    await gm.getByLabel('Roll at once').check();
    await openPage(gm, 'Journey');
  });

  await test.step('a forced march, undone; then cooking', async () => {
    await gm.getByLabel('Forced march').click();
    await expect(gm.getByText('Travelled 24 miles north')).toBeVisible();
    await button(gm, 'Undo: Forced march').click();
    await button(gm, 'Make camp').click();
    await expectDay(gm, 2);
    await button(gm, 'Set out').click();
    await gm.getByLabel('Wren cooks').selectOption({ index: 3 });
    await expect(gm.getByText('game stew came out well')).toBeVisible();
    await button(gm, 'Make camp').click();
    await expect(gm.getByText('Temporary HP 4')).toHaveCount(5);
  });

  await test.step('a disease calls for saves; the orders change; the party flees', async () => {
    await button(gm, 'Set out').click();
    await changeDie(gm, 'Encounter dice', '1 6 6');
    await pickEncounter(gm, 'A sweet-tasting spring');
    await button(gm, 'Call for the saves').click();
    await expect(gm.getByText('Fortitude save 17 against DC 17: passed')).toBeVisible();
    await button(gm, 'Change orders').click();
    await head(gm, 'NW');
    await button(gm, 'Go on with these orders').click();
    await expect(gm.getByText('Travelled 12 miles north-west')).toBeVisible();
    await button(gm, 'Undo: New orders').click();
    await button(gm, /^Undo: A sweet/).click();
    await button(gm, 'Flee').click();
    await button(gm, /^S:/).click();
    await expect(gm.getByText('fled south')).toBeVisible();
    await button(gm, 'Make camp').click();
    await expectDay(gm, 4);
  });

  await test.step('whole days are undone, and Travel on stops at a destination', async () => {
    await openPage(gm, 'Journal');
    await button(gm, 'Go back to here').last().click();
    await button(gm, 'Erase from day 1 on').click();
    await expect(gm.getByText('The pages are blank')).toBeVisible();
    await openPage(gm, 'Journey');
    for (let step = 0; step < 4; step++) await gm.getByRole('application').press('ArrowRight');
    await button(gm, 'Travel here').click();
    await expect(gm.getByText('To Alderby, 4 hexes')).toBeVisible();
    await button(gm, 'Travel on').click();
    await button(gm, 'Roll up to 7 days').click();
    await expect(gm.getByText('has reached its destination')).toBeVisible();
    await expectDay(gm, 4);
    await gm.getByLabel('Rations bought in town').fill('12');
    await gm.getByLabel('Rations bought in town').blur();
    await expect(dayPanel(gm)).toContainText('Rations 42');
    await button(gm, 'Make camp').click();
    await expect(gm.getByRole('alert')).toContainText('The party has arrived');
    await order(gm, 'Stay');
    await button(gm, 'Set out').click();
    await expect(gm.getByText('8 HP and 2 to each damaged ability')).toBeVisible();
  });
});

test('a player makes a character, picks a role, suggests orders and edits by hand', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await startCalmSample(gm);
  await seat(gm, [[phone, 'Pike']]);

  await openPage(phone, 'Party');
  await button(phone, 'Make a character').click();
  await fill(phone, 'Name', '<b>Odo</b>');
  await button(phone, 'Next: their numbers').click();
  await fill(phone, 'Survival', '9');
  await button(phone, 'Add a modifier').click();
  await fill(phone, 'What it is', 'lodestone');
  await phone.getByLabel('Navigating').check();
  await button(phone, 'Add it').click();
  await expect(phone.getByText('+2 to navigating')).toBeVisible();
  await closeDialog(phone);
  await button(phone, '+1 Rations').click();
  await button(phone.getByRole('article', { name: 'Odo' }), 'Conditions').click();
  await unfold(phone.locator('details', { hasText: 'Add a condition' }));
  await button(phone, 'Sickened').click();
  await closeDialog(phone);

  await openPage(phone, 'Today');
  await button(phone, 'Pick a role').click();
  await button(phone, /^Navigator/).click();
  await expect(gm.getByRole('listitem').filter({ hasText: '<b>Odo</b>' })).toContainText(
    'Sickened · until dawnNavigate +9',
  );
  await expect(dayPanel(gm)).toContainText('Rations 31');

  await button(phone, 'Suggest').click();
  await order(phone, 'Slow');
  await button(phone, 'Send to the GM').click();
  await button(gm, 'Use it').click();
  await expect(phone.getByText('Navigate +13')).toBeVisible();

  await button(gm, 'Set out').click();
  await expectPhase(gm, 'rolls');
  await button(phone, 'Roll').click();
  await expect(phone.locator('.ask .die')).toHaveCount(3);
  await expectPhase(gm, 'camp');
});

test('the map pans and pinches', async ({ launch }) => {
  const { page: gm, context } = await launch(TABLET);
  await startCalmSample(gm);
  const box = await gm.getByRole('application').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const screen = await context.newCDPSession(gm);
  async function gesture(fingers: (share: number) => { x: number; y: number }[]) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(0) });
    for (const share of [0.25, 0.5, 0.75, 1])
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(share) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  async function expectAt(down: number, text: string) {
    await gm.mouse.click(x + 20, y + down);
    await expect(gm.getByRole('region', { name: 'The chosen hex' })).toContainText(text);
    await button(gm, 'Close').click();
  }

  await expectAt(-146, '2 hexes north');
  await gesture((share) => [
    { x: x - 50 - 50 * share, y },
    { x: x + 50 + 50 * share, y },
  ]);
  await expectAt(-146, '1 hex north');
  await gesture((share) => [{ x, y: y - 150 + 291 * share }]);
  await expectAt(-146, '3 hexes north');
});
