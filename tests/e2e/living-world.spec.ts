import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { enter, tap, tick, type } from './support/finger';
import { inspect, inspectDialog } from './support/inspect';
import { tapHex } from './support/map';
import { MARKER, storedText } from './support/secrets';
import {
  button,
  changeDie,
  closeDialog,
  dayPanel,
  expectDay,
  expectPhase,
  head,
  loadDice,
  openPage,
  order,
  seat,
} from './support/table';
import { begin, choose } from './support/world';

test('a GM keys a region, and in a week’s play its landmark, hidden site, reminder and rival come up unasked', async ({
  launch,
}) => {
  const [gm, tamsin, wren] = [await launch(TABLET), await launch(PHONE), await launch(PHONE)].map(
    ({ page }) => page,
  );
  const [phones, dialog] = [[tamsin, wren], gm.getByRole('dialog')];
  const scene = dayPanel(gm).getByRole('article');
  const expectScene = (name: string) => expect(scene.getByRole('heading', { level: 2 })).toHaveText(name);
  async function setOut() {
    await tap(button(gm, 'Set out'));
    await Promise.all(phones.map((phone) => tap(button(phone, 'Roll'))));
  }
  async function makeCamp(nextDay: number) {
    await tap(button(gm, 'Make camp'));
    for (const page of [gm, ...phones]) await expectDay(page, nextDay);
  }
  await begin(gm, 'Blank, or my own');

  await test.step('a terrain and a region of the GM’s own', async () => {
    await tap(button(gm, 'Terrain'));
    await tap(button(gm, 'New terrain'));
    await type(dialog.getByLabel('Name'), 'Ash waste');
    await choose(dialog, 'Based on', 'Plains');
    await tap(button(gm, 'Add the terrain'));
    await order(gm, 'Fill');
    await tapHex(gm, 0, 0);
    await tap(button(gm, 'Regions'));
    await tap(button(gm, 'New region'));
    await type(dialog.getByLabel('Name', { exact: true }), 'The Cinders');
    await type(dialog.getByLabel('Danger'), '0');
    await tap(button(gm, 'Add the region'));
    await tapHex(gm, 0, 0);
  });

  await test.step('a calendar, a reminder and a rival', async () => {
    await order(gm, 'Dates');
    await tap(button(gm, 'Use a ready calendar'));
    await tap(button(gm, 'Add a reminder'));
    await type(dialog.getByLabel('Title'), 'The ransom is due');
    await type(dialog.getByLabel('Days from today'), '3');
    await type(dialog.getByLabel('For the GM'), MARKER);
    await tick(dialog.getByLabel('Show the players a countdown'));
    await tap(button(gm, 'Save the reminder'));
    await order(gm, 'Rivals');
    await tap(button(gm, 'Add a rival'));
    await tapHex(gm, 0, 4);
    await type(gm.getByLabel('Name', { exact: true }), `The ${MARKER} Band`);
    await choose(gm, 'It goes', 'After the party');
    await type(gm.getByLabel('Read aloud on meeting'), 'Riders crest the ridge.');
  });

  await test.step('forty hexes are keyed, from the top of the party’s column', async () => {
    await openPage(gm, 'Journey');
    const here = await gm.getByRole('group', { name: 'Where the party is' }).textContent();
    expect(here).toMatch(/\d{4} · ash waste · The Cinders/);
    const [column, row] = /(\d\d)(\d\d)/.exec(here).slice(1);
    await openPage(gm, 'World');
    await order(gm, 'Key');
    await type(gm.getByLabel(/go to a hex/), `${column}01`);
    await enter(gm);
    for (let index = 1; index <= 40; index++) {
      if (index === Number(row) - 1) {
        await type(dialog.getByLabel('Entry’s name'), 'The Black Gate');
        await type(dialog.getByLabel('Read aloud'), '**1d4** crows sit on the arch.');
        await type(dialog.getByLabel('For the GM'), `${MARKER}: the toll is kept at ${column}02.`);
        await tap(button(dialog, 'Landmark'));
      } else if (index === Number(row) - 2) {
        await type(dialog.getByLabel('Entry’s name'), 'The Ember Vault');
        await type(dialog.getByLabel('Read aloud'), 'A warm stair goes down.');
        await tap(button(dialog, 'Hidden'));
      } else {
        await type(dialog.getByLabel('For the GM'), `${MARKER} ${index}`);
      }
      await tap(button(dialog, 'Next hex'));
    }
    await closeDialog(gm);
    await type(gm.getByLabel(/go to a hex/), '');
    await expect(gm.getByText('40 keyed hexes')).toBeVisible();
  });

  await openPage(gm, 'Settings');
  await type(gm.getByLabel('Hex size'), '6');
  await openPage(gm, 'Journey');
  await seat(gm, [
    [tamsin, 'Tamsin'],
    [wren, 'Wren'],
  ]);
  await loadDice(gm);
  await changeDie(gm, 'Weather', '10');
  await expect(tamsin.getByText('The ransom is due: in 3 days')).toBeVisible();

  await test.step('day 1: the landmark, in a hex that is only passed through', async () => {
    await head(gm, 'N');
    await setOut();
    await expectScene('The Black Gate');
    await inspect(gm, 'key-scene');
    await tap(button(gm, 'Tell the players'));
    await expect(tamsin.getByRole('dialog').getByText('Four crows sit on the arch.')).toBeVisible();
    await tap(button(gm, /^Pin a rumour at/));
    await tap(button(gm, 'Continue'));
    await expect(dayPanel(gm).getByText(/^Travelled 12 miles north, across the ash waste/)).toBeVisible();
    await makeCamp(2);
  });

  await test.step('day 2: exploring finds the hidden site', async () => {
    await inspect(gm, 'key-morning');
    await order(gm, 'Explore');
    await setOut();
    await expectScene('The Ember Vault');
    await tap(button(gm, 'Unseen'));
    await makeCamp(3);
  });

  await test.step('days 3 to 7: passing days stops for the reminder, and then for the rival', async () => {
    await inspectDialog(gm, 'Step in', 'step-in');
    async function passDays(days: number) {
      await tap(button(gm, 'Step in'));
      await order(gm, 'Pass days');
      await type(dialog.getByLabel('Days', { exact: true }), String(days));
      await tap(button(dialog, 'Let them pass'));
    }
    await passDays(5);
    await expectScene('The ransom is due');
    await expectDay(gm, 4);
    await tap(button(gm, 'Continue'));
    await tap(button(gm, 'Pass the 4 days left'));
    await expectScene(`The ${MARKER} Band`);
    await expectDay(gm, 6);
    await inspect(gm, 'rival-scene');
    await tap(button(gm, 'Take them out of play'));
    await tap(button(gm, 'Unseen'));
    await makeCamp(7);
    await tap(button(gm, 'Step in'));
    await tap(button(dialog, 'Roll it'));
    await expectPhase(gm, 'scene');
    await tap(button(gm, 'Dismiss'));
    await setOut();
    await makeCamp(8);
  });

  await openPage(gm, 'World');
  await order(gm, 'Rivals');
  await tap(button(gm, /Band$/));
  await inspect(gm, 'rivals');

  for (const phone of phones) {
    const stored = await storedText(phone);
    expect(stored).toContain('A warm stair goes down.');
    expect(stored).not.toMatch(new RegExp(`${MARKER}|Riders|Cinders`));
  }
});
