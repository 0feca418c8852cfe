import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { button, closeDialog } from './table';

export async function begin(gm: Page, map: string, rules = 'Half the Fun') {
  await gm.getByRole('link', { name: 'Start a campaign' }).click();
  await choose(gm, 'Rules', rules);
  await choose(gm, 'Size', '20×15');
  await gm.getByLabel('Seed').fill('12');
  await gm.getByLabel('Seed').blur();
  await choose(gm, 'Map', map);
  await button(gm, 'Begin').click();
}

export async function choose(within: Page | Locator, label: string, option: string) {
  const radio = within.getByRole('radio', { name: option, exact: true });
  const select = within.getByRole('combobox', { name: label });
  await radio.or(select).first().waitFor();
  await ((await radio.count()) > 0 ? radio.click() : select.selectOption({ label: option }));
}

export async function saved(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

export async function mapAsText(gm: Page) {
  await button(gm, 'Export').click();
  const text = String(await saved(gm, button(gm, /Text Mapper/)));
  await closeDialog(gm);
  return text;
}

export async function middleOf(canvas: Locator) {
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

export async function preview(page: Page, text: string) {
  await page.getByLabel('Or paste the text').fill(text);
  await button(page, 'Preview').click();
}

export async function writeNote(page: Page, opener: string, text: string) {
  await button(page, opener).click();
  await page.getByLabel(/^Your note\b/).fill(text);
  await button(page, 'Save the note').click();
  await expect(page.getByText(text)).toBeVisible();
}
