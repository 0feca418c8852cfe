import { expect } from '@playwright/test';
import { TABLET, test } from './support/devices';
import { tap } from './support/finger';
import { inspect } from './support/inspect';
import { unfoldDays } from './support/journal';
import {
  button,
  closeDialog,
  expectDay,
  openPage,
  order,
  playToCamp,
  startCalmSample,
} from './support/table';

test('quiet days fold, a break brings a recap, and the printed journal has the map', async ({ launch }) => {
  const { page: gm } = await launch(TABLET);
  await startCalmSample(gm);
  await order(gm, 'Stay');
  for (const day of [2, 3, 4, 5]) {
    await playToCamp(gm);
    await tap(button(gm, 'Make camp'));
    await expectDay(gm, day);
  }
  await expect(button(gm, 'Last time')).toHaveCount(0);

  await gm.clock.setFixedTime(Date.now() + 7 * 24 * 3600_000);
  await gm.reload();
  await tap(button(gm, 'Last time'));
  await expect(gm.getByRole('dialog')).toContainText('Last time, four days went by.');
  await expect(gm.getByRole('dialog')).toContainText('There is food for');
  await inspect(gm, 'last-time');
  await closeDialog(gm);
  await expect(button(gm, 'Last time')).toHaveCount(0);

  await openPage(gm, 'Journal');
  await expect(gm.getByRole('heading', { name: /^Days \d–3$/ })).toBeVisible();
  await unfoldDays(gm);
  await expect(gm.getByRole('article')).toHaveCount(4);
  await tap(button(gm, 'Export'));
  await tap(button(gm, 'Print').last());
  await gm.emulateMedia({ media: 'print' });
  await expect(gm.getByRole('img', { name: 'The map, with the party’s route' })).toBeVisible();
});
