import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { tap, type } from './support/finger';
import { photograph } from './support/inspect';
import { tapHex } from './support/map';
import { MARKER, storedText } from './support/secrets';
import {
  button,
  changeDie,
  closeDialog,
  expectDay,
  expectPhase,
  head,
  openPage,
  order,
  seat,
  startCalmSample,
  todaysRoll,
} from './support/table';

test('a site that is hidden leaves the phones, and a lost party is not told that it arrived', async ({
  launch,
}) => {
  const [{ page: gm }, { page: phone }] = await Promise.all([launch(TABLET), launch(PHONE)]);
  await startCalmSample(gm);
  await seat(gm, [[phone, 'Wren']]);
  await openPage(gm, 'Journey');
  const card = (page: typeof gm) => page.getByRole('region', { name: 'The chosen hex' });

  await test.step('a site next door is shown, hidden again, and written up', async () => {
    await tapHex(gm, 0, 1);
    await tap(button(gm, 'Edit hex'));
    await type(gm.getByLabel('Entry’s name'), 'Old Well');
    await tap(button(gm, 'Landmark'));
    await openPage(phone, 'Map');
    await tapHex(phone, 0, 1);
    await expect(card(phone).getByRole('heading')).toHaveText('Old Well');
    await tap(button(gm, 'Hidden'));
    await expect(card(phone).getByRole('heading')).not.toHaveText('Old Well');
    await type(gm.getByLabel('Read aloud'), MARKER);
    await closeDialog(gm);
    await expect(card(gm)).toContainText('Old WellHidden');
    await photograph(gm, 'hidden-site');
    expect(await storedText(phone)).not.toContain(MARKER);
    await tap(button(gm, 'Edit hex'));
    await tap(button(gm, 'Landmark'));
    await expect(gm.getByRole('radio', { name: 'First visit' })).toBeChecked();
    await tap(gm.getByRole('radio', { name: 'Never' }));
    await closeDialog(gm);
    await expect(card(phone).getByRole('heading')).toHaveText('Old Well');
    // What is read aloud waits until the party comes to it.
    expect(await storedText(phone)).not.toContain(MARKER);
    await tap(button(card(gm), 'Close'));
    await tap(button(card(phone), 'Close'));
    await openPage(phone, 'Today');
  });

  await test.step('the party makes for it, strays, and is told only that it is lost', async () => {
    await head(gm, 'S');
    await tap(button(gm, 'Set out'));
    await tap(button(phone, 'Roll'));
    await expectPhase(gm, 'camp');
    await tap(button(await todaysRoll(gm, 'Navigate'), 'Make it fail'));
    await changeDie(gm, 'Lost: which way', '1');
    await tap(button(gm, 'Say only “you are lost”'));
    await expect(
      gm.getByText('They are really 2 hexes north of where they think, in the farmland.'),
    ).toBeVisible();
    await photograph(gm, 'lost-gm');
    await tap(button(gm, 'Make camp'));
    await expectDay(phone, 2);
    await expect(phone.getByText('The party went 12 miles south, still lost.')).toBeVisible();
    await photograph(phone, 'lost-phone');
  });

  await test.step('it finds its way, and its trail leads to where it is', async () => {
    await order(gm, 'Stay');
    await tap(button(gm, 'Set out'));
    await tap(button(phone, 'Roll'));
    await tap(button(gm, 'Continue'));
    await tap(button(gm, 'Make camp'));
    await expect(phone.getByText('The party had gone astray')).toBeVisible();
    await openPage(phone, 'Map');
    await tapHex(phone, 0, 2);
    await expect(card(phone)).toContainText(/We haveseen(?!, visited)/);
    await photograph(phone, 'found-phone');
  });
});
