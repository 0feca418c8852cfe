import { expect } from '@playwright/test';
import { TABLET, test } from './support/devices';
import { choose, enter, tap, type } from './support/finger';
import { inspect } from './support/inspect';
import {
  button,
  closeDialog,
  dayPanel,
  openPage,
  openRules,
  playToCamp,
  startCalmSample,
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
