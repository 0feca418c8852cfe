import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { choose, enter, tap, type } from './support/finger';
import {
  button,
  closeDialog,
  expectDay,
  openPage,
  openRules,
  order,
  seat,
  startCalmSample,
} from './support/table';

test('Half the Fun: the GM’s own recipe is cooked on a day counted in miles', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await startCalmSample(gm);
  await seat(gm, [[phone, 'Pike']]);
  await openPage(gm, 'Settings');
  await order(gm, 'The chosen unit');
  await openRules(gm);
  await tap(button(gm, 'Recipes'));
  await tap(button(gm, 'Add a recipe'));
  for (const [label, text] of [
    ['In your words', 'Swim +2'],
    ['Name', 'Eel pie'],
  ]) {
    await type(gm.getByRole('dialog').getByLabel(label).last(), text);
    await enter(gm);
  }
  await closeDialog(gm);
  await openPage(gm, 'Journey');
  await order(gm, 'Fast');
  await tap(button(gm, 'Set out'));
  await tap(button(gm, 'Make camp'));
  await expect(phone.getByText('The party is 6 miles north of its mark on the map.')).toBeVisible();

  await order(gm, 'Normal');
  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Roll'));
  // The way leads through the surveyors' camp.
  await tap(button(gm, 'Unseen'));
  await choose(gm.getByLabel('Wren cooks'), 'Eel pie, DC 15: Swim +2');
  await tap(button(gm, 'Make camp'));
  await expectDay(phone, 3);
  await expect(phone.getByText('Tomorrow everyone has the meal’s benefit: Swim +2.')).toBeVisible();
});
