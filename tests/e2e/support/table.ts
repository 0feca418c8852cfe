import { expect, type Locator, type Page } from '@playwright/test';
import { type Device, holdUp, lowerCamera } from './devices';
import { choose, tap, type } from './finger';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: typeof name === 'string' });
export const openPage = (page: Page, name: string) =>
  tap(page.getByRole('navigation').getByRole('link', { name }));
export async function openRules(gm: Page) {
  await openPage(gm, 'Settings');
  await tap(gm.getByRole('link', { name: 'Edit the rules' }));
}
export const closeDialog = (page: Page) => tap(button(page.getByRole('dialog').last(), 'Close').last());
export const dayPanel = (gm: Page) => gm.getByRole('region', { name: 'The day' });
export const expectPhase = (gm: Page, phase: string) =>
  expect(dayPanel(gm)).toHaveAttribute('data-phase', phase);
export const expectDay = (page: Page, day: number) =>
  expect(page.getByRole('heading', { level: 1 })).toHaveText(`Day ${day}`);

/** From now on this page's d20s show 16 and its d6s and d4s 4: fair weather, passed checks, no encounters. */
export function loadDice(page: Page) {
  return page.evaluate(() => {
    const real = crypto.getRandomValues.bind(crypto);
    // Dice are drawn a word at a time; keys and nonces stay random.
    crypto.getRandomValues = (words) => (words instanceof Uint32Array ? words.fill(15) : real(words));
  });
}

export async function startSample(gm: Page) {
  await tap(button(gm, 'Try the sample journey'));
  await expectDay(gm, 1);
}

/** Begins again with dice that are loaded from the first weather roll on. */
export async function startCalmSample(gm: Page) {
  await startSample(gm);
  await loadDice(gm);
  await changeDie(gm, 'Weather', '10');
}

export async function openPairing(gm: Page) {
  await tap(button(gm, /Add phones|\d linked/));
  await expect(gm.getByAltText('Pairing code')).toBeVisible();
}

/** The GM's is blank for a moment between one phone and the next. */
export async function shownCode(page: Page) {
  let code = '';
  await expect
    .poll(async () => (code = await page.getByLabel('Or send it as text').inputValue()))
    .not.toBe('');
  return code;
}

export async function paste(page: Page, code: string) {
  await type(page.getByLabel(/^Or paste/), code);
  await tap(button(page, 'Use code'));
}

export const expectLinked = (phone: Page) => expect(phone.getByText('Linked', { exact: true })).toBeVisible();

async function beginJoining(phone: Page) {
  await tap(phone.getByRole('link', { name: 'Join a table' }).or(button(phone, /Not linked/)));
}

/** The GM's pairing dialog is open. */
export async function pairByText(gm: Page, phone: Page, { isCameraRefused = false } = {}) {
  await beginJoining(phone);
  // The refusal takes the viewfinder's place, which moves the field from under the finger.
  if (isCameraRefused) await expect(phone.getByText('The camera was refused')).toBeVisible();
  await paste(phone, await shownCode(gm));
  await expect(phone.getByText('2. Show this')).toBeVisible();
  await paste(gm, await shownCode(phone));
  await expectLinked(phone);
}

export async function pairByCamera(gm: Device, phone: Device) {
  await beginJoining(phone.page);
  await holdUp(gm.page.getByAltText('Pairing code'), phone);
  await holdUp(phone.page.getByAltText('Reply code'), gm);
  await expectLinked(phone.page);
  lowerCamera(phone);
  lowerCamera(gm);
}

export async function seat(gm: Page, players: [Page, string][]) {
  await openPairing(gm);
  for (const [phone, name] of players) {
    await pairByText(gm, phone);
    await tap(button(phone, `Play ${name}`));
  }
  await closeDialog(gm);
  await expectHeld(
    gm,
    players.map(([, name]) => name),
  );
}

export async function expectHeld(gm: Page, names: string[]) {
  await openPage(gm, 'Table');
  for (const name of names)
    await expect(gm.getByLabel(`${name} is played from`)).not.toHaveValue('The GM’s screen');
  await openPage(gm, 'Journey');
}

export async function unfold(details: Locator) {
  if ((await details.getAttribute('open')) === null) await tap(details.locator('> summary'));
  return details;
}

export async function todaysRoll(gm: Page, label: string) {
  const dice = await unfold(
    gm.locator('details', { has: gm.locator('> summary', { hasText: 'Today’s dice' }) }),
  );
  return unfold(dice.locator('details', { has: gm.locator('> summary', { hasText: label }) }).first());
}

/** Overrules a die as a GM does. */
export async function changeDie(gm: Page, label: string, faces: string) {
  const roll = await todaysRoll(gm, label);
  await type(roll.getByLabel('Change the die'), faces);
  await tap(button(roll, 'Change'));
  await expect(button(gm, /^Undo: Changed die/)).toBeVisible();
}

export async function order(gm: Page, ...choices: string[]) {
  for (const name of choices) {
    await tap(gm.getByRole('radio', { name, exact: true }));
    await expect(gm.getByRole('radio', { name, exact: true })).toBeChecked();
  }
}

export async function clearRoles(gm: Page, ...names: string[]) {
  for (const name of names) await choose(gm.getByLabel(`${name}’s role`), 'No role');
}

export async function head(gm: Page, point: string) {
  await tap(button(gm, new RegExp(`^${point}:`)));
  await expect(button(gm, new RegExp(`^${point}:`))).toHaveAttribute('aria-pressed', 'true');
}

export async function pickEncounter(gm: Page, name: string) {
  await tap(button(gm, 'Pick another'));
  await tap(gm.getByRole('dialog').getByRole('button', { name }));
  await expect(gm.getByRole('heading', { name })).toBeVisible();
}

/** Takes whatever the dice bring by its usual button. */
export async function playToCamp(gm: Page) {
  await expect(async () => {
    if ((await dayPanel(gm).getAttribute('data-phase')) !== 'camp')
      await tap(gm.locator('.panel-actions > .large').last());
    await expect(dayPanel(gm)).toHaveAttribute('data-phase', 'camp', { timeout: 700 });
  }).toPass({ intervals: [0], timeout: 60_000 });
}
