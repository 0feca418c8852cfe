import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { choose, tap } from './support/finger';
import { inspect } from './support/inspect';
import { unfoldDays } from './support/journal';
import {
  button,
  dayPanel,
  expectDay,
  expectPhase,
  head,
  loadDice,
  openPage,
  playToCamp,
  seat,
} from './support/table';

/** One table plays them all, which also changes its rules twice with the phones linked. */
test('three days of each preset with two phones, at one tap a turn', async ({ launch }) => {
  const [{ page: gm }, { page: first }, { page: second }] = [
    await launch(TABLET),
    await launch(PHONE),
    await launch(PHONE),
  ];
  await tap(gm.getByRole('radio', { name: 'More' }));
  await expect(gm.getByText('for fifth-edition tables')).toBeVisible();
  await tap(button(gm, 'Try the sample journey'));
  await expectDay(gm, 1);
  await seat(gm, [
    [first, 'Maren Ashdown'],
    [second, 'Brother Odo'],
  ]);
  await Promise.all([gm, first, second].map(loadDice));
  const day = async () => Number(/\d+/.exec(await dayPanel(gm).locator('h1').innerText())[0]);

  async function playUntil(lastDay: number, rollers: (typeof first)[]) {
    while ((await day()) <= lastDay) {
      // To and fro, since these parties soon reach the sample's edge.
      await head(gm, (await day()) % 2 ? 'SE' : 'NW');
      // The party sleeps through a night watch, and nobody is asked for a die.
      const isNight = await dayPanel(gm).getByText('Night', { exact: true }).isVisible();
      await tap(button(gm, 'Set out'));
      for (const phone of isNight ? [] : rollers) await tap(button(phone, 'Roll'));
      await expect(dayPanel(gm)).toHaveAttribute('data-phase', /scene|camp/);
      await playToCamp(gm);
      await tap(button(gm, /^(Make camp|End the turn)$/));
      await expectPhase(gm, 'orders');
    }
    for (const phone of [first, second]) await expectDay(phone, lastDay + 1);
  }
  async function changeTo(name: string) {
    await openPage(gm, 'Settings');
    await tap(button(gm, 'Change to other rules'));
    await choose(gm.getByLabel('Other games'), name);
    await tap(button(gm, 'Play by these rules'));
    await expect(gm.getByRole('heading', { name })).toBeVisible();
    await openPage(gm, 'Journey');
  }

  await expect(second.getByRole('article', { name: 'Brother Odo' })).toContainText('Forager');
  await playUntil(3, [first, second]);
  await inspect(second, 'fifth-edition');

  await changeTo('Old school');
  await expect(second.getByRole('article', { name: 'Brother Odo' })).not.toContainText('Forager');
  await playUntil(6, []);

  await changeTo('Three watches');
  await expect(second.getByRole('article', { name: 'Brother Odo' })).toContainText('Scout');
  await playUntil(9, [first, second]);
  await inspect(second, 'watches');

  await openPage(first, 'Journal');
  await unfoldDays(first);
  await expect(first.getByRole('article')).toHaveCount(9);
  await expect(first.getByRole('article').last()).toContainText('the party went 24 miles south-east');
});
