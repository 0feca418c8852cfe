import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { choose, enter, tap, type } from './support/finger';
import { inspect } from './support/inspect';
import {
  button,
  changeDie,
  closeDialog,
  dayPanel,
  expectDay,
  expectPhase,
  loadDice,
  openPage,
  openRules,
  playToCamp,
  seat,
  startCalmSample,
  startSample,
} from './support/table';

test('the GM copies a preset, changes it, tries it and plays by it', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  const form = gm.getByRole('dialog');
  await startCalmSample(gm);
  await openRules(gm);
  await tap(button(gm, 'Copy a preset'));
  await tap(button(gm, /^5E compatible/));

  await tap(gm.getByRole('heading', { name: 'Terrain and look-ups' }));
  await tap(button(gm, /^Speeds/));
  await type(form.getByLabel('Normal: Miles a day'), 'twelve');
  await enter(gm);
  await expect(form.getByRole('alert')).toContainText('Give a number');
  await type(form.getByLabel('Normal: Miles a day'), '12');
  await tap(button(form, 'Done'));

  await tap(button(gm, 'A supply used up daily'));
  await tap(button(form, 'Add it'));
  await type(form.getByLabel('Amount', { exact: true }), '3');
  await tap(button(form, 'Only if…'));
  await choose(form.getByLabel('What is tested'), 'the party is not lost');
  await expect(form).toContainText('At camp, if the party is not lost, lose 3 Torches.');
  await inspect(gm, 'rule-form');
  await tap(button(form, 'Done'));
  await inspect(gm, 'rules-page');

  await tap(button(gm, 'Try it'));
  await expect(form.getByRole('status')).toContainText('From 1200 days');
  await expect(form.getByRole('row', { name: /^Miles/ }).getByRole('cell')).toHaveText(['12.0', '24.0']);
  await expect(form.getByRole('region', { name: 'A sample day' })).toContainText('12 miles');
  await inspect(gm, 'rules-try-it');
  await closeDialog(gm);

  await tap(button(gm, 'Put in force'));
  await tap(button(form, 'Change the rules'));
  await expect(gm.getByText('These rules are in force.')).toBeVisible();
  await openPage(gm, 'Journey');
  await playToCamp(gm);
  await expect(dayPanel(gm)).toContainText('12 miles');
  await tap(button(gm, 'Make camp'));
  await openPage(gm, 'Party');
  await expect(gm.getByRole('spinbutton', { name: 'Torches' })).toHaveValue('7');
});

test('the GM adds a Hunter and Torches to Half the Fun, and a phone rolls for it', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = await Promise.all([launch(TABLET), launch(PHONE)]);
  const form = gm.getByRole('dialog');
  await startSample(gm);
  await seat(gm, [[phone, 'Wren']]);
  await Promise.all([loadDice(gm), loadDice(phone)]);
  await changeDie(gm, 'Weather', '10');
  await openRules(gm);
  for (const job of ['A role that rolls and gains', 'A supply used up daily']) {
    await tap(button(gm, job));
    await tap(button(form, 'Add it'));
    await tap(button(form, 'Done'));
  }
  await tap(button(gm, 'Put in force'));
  await expect(gm.getByText('These rules are in force.')).toBeVisible();

  await openPage(gm, 'Journey');
  await choose(gm.getByLabel('Wren’s role'), 'Hunter');
  await expect(phone.getByText('Hunter’s roll').first()).toBeVisible();
  await inspect(phone, 'house-role');
  await tap(button(gm, 'Set out'));
  await expectPhase(gm, 'rolls');
  await tap(button(phone, 'Roll'));
  await expectPhase(gm, 'camp');
  await expect(dayPanel(gm)).toContainText('Wren gathered 4 rations');
  await tap(button(gm, 'Make camp'));
  await expectDay(phone, 2);
  await openPage(phone, 'Party');
  await expect(phone.getByRole('spinbutton', { name: 'Torches' })).toHaveValue('9');
});
