import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { tap } from './support/finger';
import { inspect } from './support/inspect';
import { layPicture } from './support/picture';
import { MARKER, storedText } from './support/secrets';
import {
  button,
  changeDie,
  clearRoles,
  dayPanel,
  expectDay,
  loadDice,
  openPage,
  seat,
} from './support/table';
import { begin, preview } from './support/world';

const two = (number: number) => String(number).padStart(2, '0');
const KEY = [
  'THE BRACKEN MARCHES',
  '',
  ...Array.from({ length: 48 }, (_, index) => {
    const label = `${two(5 + Math.floor(index / 6))}${two(5 + (index % 6))}`;
    return label === '1006'
      ? `${label} [Hills] Owl Tower. A hermit keeps the only ladder,\nand asks 2d6 ${MARKER} for it.`
      : `${label} [Plains] ${MARKER} Croft ${index}. Nobody has lived here for years.`;
  }),
].join('\n');
const TABLE = `Heath Encounters

Bog Lights: Lanterns bob far off, a mirage. Each traveller makes a DC 14 Will save or follows the ${MARKER}.

Old Fort: Fallen walls shelter 2d4 goats. A DC 15 Perception check finds the ${MARKER}.

Reavers: 1d6 bandits (CR 2) attack from the gorse, for the ${MARKER}.`;

test('a pasted key and a book’s table go onto a map image, and both are met in play', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = await Promise.all([launch(TABLET), launch(PHONE)]);
  const scene = dayPanel(gm).getByRole('article');
  await begin(gm, 'Blank, or my own');
  await layPicture(gm);

  await tap(button(gm, 'Import'));
  await preview(gm, KEY);
  await expect(gm.getByText('48 of 48 hexes matched your map.')).toBeVisible();
  await inspect(gm, 'key-preview');
  await tap(button(gm, 'Merge into the map'));

  await tap(button(gm, 'Import'));
  await preview(gm, TABLE);
  await expect(button(gm, 'Add 1 table')).toBeInViewport({ ratio: 1 });
  await tap(button(gm, /^Take all/));
  await tap(button(gm, 'Every terrain'));
  await inspect(gm, 'table-preview');
  await tap(button(gm, 'Add 1 table'));

  await openPage(gm, 'Journey');
  await seat(gm, [[phone, 'Tamsin']]);
  await loadDice(gm);
  await changeDie(gm, 'Weather', '10');
  await clearRoles(gm, 'Pike');
  await tap(button(gm, 'Set out'));
  await tap(button(phone, 'Roll'));
  await expect(scene).toContainText(/Owl Tower.*A hermit keeps the only ladder, and asks 8/);

  await changeDie(gm, 'Encounter dice', '1 6 6');
  await expect(scene).toContainText('Bog Lights');
  await expect(scene).toContainText('DC 14 Will save');
  await tap(button(gm, 'Dismiss'));
  await expect(scene).toContainText('Owl Tower');
  // A hidden site has nothing to tell, so no hint speaks of telling.
  await expect(dayPanel(gm)).not.toContainText('Unseen');
  await tap(button(gm, 'Continue'));
  await tap(button(gm, 'Make camp'));
  await expectDay(phone, 2);
  expect(await storedText(phone)).not.toMatch(new RegExp(`${MARKER}|Owl Tower|hermit`));
});
