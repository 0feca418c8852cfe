import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { tap, type } from './support/finger';
import { inspect } from './support/inspect';
import {
  button,
  changeDie,
  dayPanel,
  expectDay,
  loadDice,
  openPage,
  pickEncounter,
  seat,
  startSample,
} from './support/table';

test('a scene is told as it ends, leaves an outcome and a lair, and can be told late', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = await Promise.all([launch(TABLET), launch(PHONE)]);
  await startSample(gm);
  await seat(gm, [[phone, 'Tamsin']]);
  await expect(button(gm, /^N:/)).toBeInViewport();
  await loadDice(gm);
  await changeDie(gm, 'Weather', '10');
  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Roll'));
  await changeDie(gm, 'Encounter dice', '1 6 6');
  await pickEncounter(gm, 'Footpads');
  await expect(gm.locator('.scene .facts')).toContainText(/^Up close[A-Z].*Reaction/);

  await tap(button(gm, 'Talked'));
  await tap(button(gm, 'Pin a lair'));
  await type(gm.getByLabel('What the players call it'), 'The toll hut');
  await tap(button(gm, 'Mark the lair'));
  await expect(gm.getByText('Marked: The toll hut')).toBeVisible();
  await inspect(gm, 'scene-outcome');
  await tap(button(gm, 'Tell and continue'));
  await expect(phone.getByText('ragged toughs').first()).toBeVisible();
  await tap(button(gm, 'Undo: Footpads'));
  await expect(phone.getByText('ragged toughs')).toHaveCount(0);

  await tap(button(gm, 'Unseen'));
  await expect(dayPanel(gm)).toContainText('Footpads (untold)');
  await tap(button(gm, 'Make camp'));
  await expectDay(phone, 2);
  await openPage(phone, 'Journal');
  await expect(phone.getByText('The party talked.')).toBeVisible();
  await expect(phone.getByText('ragged toughs')).toHaveCount(0);
  await openPage(gm, 'Journal');
  await tap(button(gm, 'Tell late: Footpads'));
  await tap(button(gm, 'Tell them this'));
  await expect(phone.getByText('ragged toughs').first()).toBeVisible();
  await expect(gm.getByText('(untold)')).toHaveCount(0);
});
