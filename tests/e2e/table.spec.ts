import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { choose, enter, gesture, tap, tapAt, tick, type } from './support/finger';
import { tapHex } from './support/map';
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
  await type(input, value);
}

test('one device is enough: real dice, a forced march, cooking, scenes, undo and Travel on', async ({
  launch,
}) => {
  const { page: gm } = await launch(TABLET);
  await startCalmSample(gm);

  await test.step('the GM types a character’s real die', async () => {
    await openPage(gm, 'Settings');
    await tick(gm.getByLabel('Roll at once'), false);
    await openPage(gm, 'Journey');
    await tap(button(gm, 'Set out'));
    await tap(button(gm.getByRole('listitem', { name: 'Borrec' }), 'Type dice'));
    await fill(gm, 'Keep watch (d20)', '0');
    await tap(button(gm, 'Enter'));
    await expect(gm.getByRole('alert')).toContainText('cannot be 0');
    await fill(gm, 'Keep watch (d20)', '3');
    await tap(button(gm, 'Enter'));
    await expect(gm.getByRole('listitem', { name: 'Borrec' })).toContainText('Rolled');
    await tap(button(gm, 'Roll for everyone left'));
    await openPage(gm, 'Settings');
    await tick(gm.getByLabel('Roll at once'));
    await openPage(gm, 'Journey');
  });

  await test.step('a forced march, undone; then cooking', async () => {
    await tap(gm.getByLabel('Forced march'));
    await tap(button(gm, 'Reveal and continue'));
    await expect(gm.getByText('Travelled 24 miles north')).toBeVisible();
    await tap(button(gm, 'Undo: The Surveyors’ Camp'));
    await tap(button(gm, 'Undo: Forced march'));
    await tap(button(gm, 'Make camp'));
    await expectDay(gm, 2);
    await tap(button(gm, 'Set out'));
    await tap(button(gm, 'Reveal and continue'));
    await choose(gm.getByLabel('Wren cooks'), { index: 3 });
    await expect(gm.getByText('game stew came out well')).toBeVisible();
    await tap(button(gm, 'Make camp'));
    await expect(gm.getByText('Temporary HP 4')).toHaveCount(5);
  });

  await test.step('a disease calls for saves; the orders change; the party flees', async () => {
    await tap(button(gm, 'Set out'));
    await changeDie(gm, 'Encounter dice', '1 6 6');
    await tap(button(gm, 'Pick another'));
    await tap(gm.getByRole('dialog').getByRole('button', { name: 'Low ground' }));
    await pickEncounter(gm, 'A sweet-tasting spring');
    await tap(button(gm, 'Tell and call for the saves'));
    await expect(gm.getByText('Fortitude save 21 against DC 17: passed')).toBeVisible();
    await tap(button(gm, 'Change orders'));
    await head(gm, 'NW');
    await tap(button(gm, 'Go on with these orders'));
    await expect(gm.getByText('Travelled 12 miles north-west')).toBeVisible();
    await tap(button(gm, 'Undo: New orders'));
    await tap(button(gm, /^Undo: A sweet/));
    await tap(button(gm, 'Flee'));
    await tap(button(gm, /^S:/));
    await expect(gm.getByText('fled south')).toBeVisible();
    await tap(button(gm, 'Make camp'));
    await expectDay(gm, 4);
  });

  await test.step('whole days are undone, and Travel on stops at a destination', async () => {
    await openPage(gm, 'Journal');
    await tap(button(gm, 'Go back to here').last());
    await tap(button(gm, 'Erase from day 1 on'));
    await expect(gm.getByText('The pages are blank')).toBeVisible();
    await openPage(gm, 'Journey');
    await tapHex(gm, 4, -2);
    await tap(button(gm, 'Travel here'));
    await expect(gm.getByText('To Alderby, 4 hexes')).toBeVisible();
    await tap(button(gm, 'Travel on'));
    await tap(button(gm, 'Roll up to 7 days'));
    await expect(dayPanel(gm).getByRole('heading', { name: 'Alderby' })).toBeVisible();
    await tap(button(gm, 'Tell and continue'));
    await expect(gm.getByText('has reached its destination')).toBeVisible();
    await expectDay(gm, 4);
    await type(gm.getByLabel('Rations bought in town'), '12');
    await enter(gm);
    await expect(dayPanel(gm)).toContainText('Rations 42');
    await tap(button(gm, 'Make camp'));
    await expect(gm.getByRole('alert')).toContainText('The party has arrived');
    await order(gm, 'Stay');
    await tap(button(gm, 'Set out'));
    // Nobody is hurt, so the night's healing lies with the dice.
    await tap(gm.getByText(/^Today’s dice \(/));
    await expect(gm.getByText('8 HP and 2 to each damaged ability')).toBeVisible();
  });
});

test('a player makes a character, picks a role, suggests orders and edits by hand', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await startCalmSample(gm);
  await seat(gm, [[phone, 'Pike']]);

  await openPage(phone, 'Party');
  await tap(button(phone, 'Make a character'));
  await fill(phone, 'Name', '<b>Odo</b>');
  await tap(button(phone, 'Next: their numbers'));
  await fill(phone, 'Survival', '9');
  await tap(button(phone, 'Add a modifier'));
  await fill(phone, 'What it is', 'lodestone');
  await tick(phone.getByLabel('Navigating'));
  await tap(button(phone, 'Add it'));
  await expect(phone.getByText('+2 to navigating')).toBeVisible();
  await closeDialog(phone);
  await tap(button(phone, '+1 Rations'));
  await tap(button(phone.getByRole('article', { name: 'Odo' }), 'Conditions'));
  await unfold(phone.locator('details', { hasText: 'Add a condition' }));
  await tap(button(phone, 'Sickened'));
  await closeDialog(phone);

  await openPage(phone, 'Today');
  await tap(button(phone, 'Pick a role'));
  await tap(button(phone, /^Navigator/));
  await expect(gm.getByRole('listitem').filter({ hasText: /^<b>Odo<\/b>/ })).toContainText(
    'Sickened · until dawnNavigate: leads, with aid from Tamsin.Navigate +9',
  );
  await expect(dayPanel(gm)).toContainText('Rations 31');

  await tap(button(phone, 'Suggest'));
  await order(phone, 'Slow');
  await tap(button(phone, 'Send to the GM'));
  await tap(button(gm, 'Use it'));
  await expect(phone.getByText('Navigate +13')).toBeVisible();

  await tap(button(gm, 'Set out'));
  await expectPhase(gm, 'rolls');
  await tap(button(phone, 'Roll'));
  await expect(phone.locator('.ask .die')).toHaveCount(3);
  await expectPhase(gm, 'camp');
});

test('the map pans and pinches', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  await startCalmSample(gm);
  const box = await gm.getByRole('application').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const move = (fingers: (share: number) => { x: number; y: number }[]) =>
    gesture(gm, [0, 0.25, 0.5, 0.75, 1].map(fingers));
  async function expectAt(down: number, text: string) {
    await tapAt(gm, { x: x + 20, y: y + down });
    await expect(gm.getByRole('region', { name: 'The chosen hex' })).toContainText(text);
    await tap(button(gm, 'Close'));
  }

  await expectAt(-146, '2 hexes north');
  await move((share) => [
    { x: x - 50 - 50 * share, y },
    { x: x + 50 + 50 * share, y },
  ]);
  await expectAt(-146, '1 hex north');
  await move((share) => [{ x, y: y - 150 + 291 * share }]);
  await expectAt(-146, '3 hexes north');
});
