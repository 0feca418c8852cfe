import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { enter, tap, type } from './support/finger';
import { unfoldDays } from './support/journal';
import { MARKER, plantMarkers, storedDocument, storedText, wiretap } from './support/secrets';
import {
  button,
  changeDie,
  closeDialog,
  dayPanel,
  expectDay,
  expectHeld,
  expectLinked,
  expectPhase,
  head,
  loadDice,
  openPage,
  openPairing,
  order,
  pairByCamera,
  pairByText,
  pickEncounter,
  startCalmSample,
  todaysRoll,
} from './support/table';

async function typeDie(phone: Page, label: string, face: string) {
  await type(phone.getByLabel(label), face);
  await enter(phone);
}

test('a tablet and three phones play seven days with the web server stopped', async ({ server, launch }) => {
  const tablet = await launch(TABLET);
  const devices = [await launch(PHONE), await launch(PHONE), await launch(PHONE)];
  const gm = tablet.page;
  const phones = devices.map(({ page }) => page);
  const [tamsin, borrec, wren] = phones;
  const everyone = [gm, ...phones];
  const taps = await Promise.all(devices.map(({ context }) => wiretap(context)));

  const rollAll = (some = phones) => Promise.all(some.map((phone) => tap(button(phone, 'Roll'))));
  async function makeCamp(nextDay: number) {
    await tap(button(gm, 'Make camp'));
    for (const page of everyone) await expectDay(page, nextDay);
  }
  const positionOn = async (page: Page) => (await storedDocument(page)).view.standing.position;

  await test.step('install, stop the server, reload', async () => {
    for (const page of everyone) await expect(page.getByText('Ready to play offline')).toBeVisible();
    await startCalmSample(gm);
    await plantMarkers(gm);
    await server.stop();
    await expect(fetch(server.url)).rejects.toThrow();
    for (const page of everyone) await page.reload();
    await expectDay(gm, 1);
    await loadDice(gm);
  });

  await test.step('pair: one phone through both cameras, two by pasting', async () => {
    await openPairing(gm);
    await pairByCamera(tablet, devices[0]);
    await pairByText(gm, borrec);
    await pairByText(gm, wren);
    await closeDialog(gm);
    for (const [index, name] of ['Tamsin', 'Borrec', 'Wren'].entries())
      await tap(button(phones[index], `Play ${name}`));
    await expectHeld(gm, ['Tamsin', 'Borrec', 'Wren']);
    await expect(button(gm, '3 of 3 linked')).toBeVisible();
  });

  await test.step('day 1 is quiet: two taps on the tablet and one on each phone', async () => {
    for (const page of everyone) {
      await page.evaluate(() => {
        window.taps = 0;
        for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window.taps++, true);
      });
    }
    await tap(button(gm, 'Set out'));
    for (const phone of phones) await tap(button(phone, 'Roll'));
    await tap(button(gm, 'Make camp'));
    for (const page of everyone) await expectDay(page, 2);
    expect(await Promise.all(everyone.map((page) => page.evaluate(() => window.taps)))).toEqual([2, 1, 1, 1]);
  });

  await test.step('day 2: the party forages, with a real die, and overlooks the rumoured camp', async () => {
    await tap(button(gm, 'Set out'));
    await tap(button(wren, 'Type real dice'));
    await typeDie(wren, 'Wren: Forage', '25');
    await expect(wren.getByRole('alert')).toContainText('A d20 shows 1 to 20');
    await typeDie(wren, 'Wren: Forage', '15');
    await tap(wren.locator('.ask > summary', { hasText: 'Forage 15+6= 21' }));
    await expect(wren.getByText('21 = die 15, Survival +10, normal pace −4')).toBeVisible();
    await rollAll([tamsin, borrec]);
    await expect(dayPanel(gm).getByRole('heading', { name: 'The Surveyors’ Camp' })).toBeVisible();
    await tap(button(gm, 'Unseen'));
    await makeCamp(3);
    await tap(borrec.getByText('The rolls', { exact: true }));
    await expect(borrec.getByText('Wren foraged enough for everyone.')).toBeVisible();
  });

  await test.step('day 3: it explores the hex', async () => {
    await order(gm, 'Explore', 'Slow');
    await tap(button(gm, 'Set out'));
    await tap(button(borrec, 'Type real dice'));
    await typeDie(borrec, 'Borrec: Search the area', '18');
    await expect(borrec.getByRole('dialog')).toBeHidden();
    await rollAll();
    await expect(dayPanel(gm).getByRole('heading', { name: 'The Surveyors’ Camp' })).toBeVisible();
    expect(await storedText(tamsin)).not.toContain('Surveyors');
    await tap(button(gm, 'Unseen'));
    await makeCamp(4);
    await openPage(tamsin, 'Map');
    await tap(tamsin.getByRole('application'));
    await expect(tamsin.getByRole('heading', { name: 'The Surveyors’ Camp' })).toBeVisible();
    await openPage(tamsin, 'Today');
  });

  await test.step('day 4: it gets lost, and nothing tells the phones', async () => {
    await order(gm, 'Travel', 'Normal');
    await head(gm, 'N');
    await tap(button(gm, 'Set out'));
    await rollAll();
    await expectPhase(gm, 'camp');
    await changeDie(gm, 'Navigate', '1');
    await expect(gm.getByText('Lost', { exact: true })).toBeVisible();
    await changeDie(gm, 'Lost: which way', '6');
    await expect(gm.getByText('They are really 1 hex south-west of where they think')).toBeVisible();
    await makeCamp(5);
    for (const phone of phones) {
      await expect(phone.getByText('The party went 12 miles north')).toBeVisible();
      await expect.poll(() => positionOn(phone)).toEqual({ q: 0, r: -3 });
      expect(await storedText(phone)).not.toMatch(/\blost\b|astray|really/i);
    }
  });

  await test.step('day 5: it finds its way', async () => {
    await tap(button(gm, 'Set out'));
    await rollAll();
    await expect(gm.getByRole('heading', { name: 'The way is found' })).toBeVisible();
    await tap(button(gm, 'Continue'));
    await makeCamp(6);
    await expect(wren.getByText('The party had gone astray')).toBeVisible();
    await expect.poll(() => positionOn(wren)).toEqual({ q: -1, r: -3 });
  });

  await test.step('day 6: it meets an encounter, and the GM reloads in the middle of it', async () => {
    await tap(button(gm, 'Set out'));
    await rollAll();
    await expectPhase(gm, 'camp');
    await changeDie(gm, 'Encounter dice', '1 6 6');
    await pickEncounter(gm, 'Briar hounds');
    await expect(borrec.getByText('The GM is telling the day.')).toBeVisible();
    expect(taps[1]()).not.toContain('hounds');
    await tap(button(gm, 'Tell the players'));
    for (const phone of phones)
      await expect(phone.getByRole('dialog').getByText('Six lean hounds')).toBeVisible();
    const scene = await gm.locator('.scene').innerText();
    await gm.reload();
    await expect(gm.locator('.scene')).toHaveText(scene, { useInnerText: true });
    await loadDice(gm);
    await expect(button(gm, '3 of 3 linked')).toBeVisible();
    await tap(button(gm, 'Saves'));
    await tap(button(gm, 'Ask for the saves'));
    await rollAll();
    await expect(gm.getByText(/Fortitude save \d+ against DC 15/)).toHaveCount(5);
    await tap(button(gm, 'Continue'));
    await makeCamp(7);
  });

  await test.step('day 7: a phone reloads after rolling', async () => {
    await tap(button(gm, 'Set out'));
    await rollAll([borrec]);
    const total = await borrec.locator('.ask .total').innerText();
    await borrec.reload();
    await expect(borrec.locator('.ask .total')).toHaveText(total);
    await expectLinked(borrec);
    await rollAll([tamsin, wren]);
    await expectPhase(gm, 'camp');
    const face = /die (\d+)/.exec(await (await todaysRoll(gm, 'Keep watch')).innerText())[1];
    await expect(borrec.locator('.ask .die')).toHaveText(face);
    await makeCamp(8);
  });

  await test.step('all four agree', async () => {
    await expect.poll(async () => (await storedDocument(gm)).view.today.day).toBe(8);
    const truth = await storedDocument(gm);
    expect(Object.keys(truth.view).filter((key) => key.startsWith('turn/'))).toHaveLength(7);
    for (const phone of phones) await expect.poll(() => storedDocument(phone)).toEqual(truth);
    for (const page of everyone) {
      await openPage(page, 'Party');
      await expect(page.getByLabel('Rations', { exact: true })).toHaveValue(
        String(truth.view.standing.supplies.rations),
      );
      await openPage(page, 'Journal');
      await unfoldDays(page);
      await expect(page.getByRole('article')).toHaveCount(7);
    }
  });

  await test.step('no secret reached a phone', async () => {
    expect(await storedText(gm)).toContain(MARKER);
    for (const [index, phone] of phones.entries()) {
      for (const text of [taps[index](), await storedText(phone)]) {
        // What was told is found, so the search can see.
        expect(text).toContain('Six lean hounds');
        expect(text).not.toContain(MARKER);
        expect(text).not.toMatch(/"dc"|navigationDc|resourceHex|Hollow Crown/);
      }
    }
  });
});
