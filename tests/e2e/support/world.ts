import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { choose as chooseOption, reach, tap, type } from './finger';
import { button, closeDialog } from './table';

export async function begin(gm: Page, map: string, rules = 'Half the Fun') {
  await tap(gm.getByRole('link', { name: 'Start a campaign' }));
  await choose(gm, 'Rules', rules);
  await choose(gm, 'Size', '20×15');
  await type(gm.getByLabel('Seed'), '12');
  await choose(gm, 'Map', map);
  await tap(button(gm, 'Begin'));
}

export async function choose(within: Page | Locator, label: string, option: string) {
  const radio = within.getByRole('radio', { name: option, exact: true });
  const select = within.getByRole('combobox', { name: label });
  await radio.or(select).first().waitFor();
  await ((await radio.count()) > 0 ? tap(radio) : chooseOption(select, option));
}

export async function saved(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(control)]);
  return readFileSync(await download.path());
}

export async function mapAsText(gm: Page) {
  await tap(button(gm, 'Export'));
  const text = String(await saved(gm, button(gm, /Text Mapper/)));
  await closeDialog(gm);
  return text;
}

export async function middleOf(canvas: Locator) {
  await reach(canvas);
  const { x, y, width, height } = await canvas.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

export async function preview(page: Page, text: string) {
  await type(page.getByLabel('Or paste the text'), text);
  await tap(button(page, 'Preview'));
}

export async function writeNote(page: Page, opener: string, text: string) {
  await tap(button(page, opener));
  await type(page.getByLabel(/^Your note\b/), text);
  await tap(button(page, 'Save the note'));
  await expect(page.getByText(text)).toBeVisible();
}
