import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { PHONE, TABLET } from './devices';
import { tap } from './finger';
import { button, closeDialog } from './table';

// With SCREENSHOTS set to a folder, every screen is also saved there at each size, light and dark.
const SMALLEST = { width: 320, height: 568 };
const SIZES = [SMALLEST, PHONE, { width: TABLET.height, height: TABLET.width }, TABLET];
const folder = process.env.SCREENSHOTS;

export async function photograph(page: Page, name: string) {
  if (!folder) return;
  await page.waitForTimeout(120);
  await expect(page.locator('[data-painted=false]')).toHaveCount(0);
  await page.screenshot({ path: `${folder}/${name}.png` });
}

/** On the smallest phone. */
export async function expectToFit(page: Page, name: string) {
  const own = page.viewportSize();
  await page.setViewportSize(SMALLEST);
  const spilling = await page.evaluate(() =>
    [...document.querySelectorAll('html, main, dialog, .panel-body, .hex-card')]
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map((each) => each.className || each.tagName),
  );
  await photograph(page, name);
  expect.soft(spilling, `${name} scrolls sideways`).toEqual([]);
  await page.setViewportSize(own);
}

export async function inspect(page: Page, name: string) {
  // A screen's script may still be on its way.
  await page.locator('main').first().waitFor({ state: 'attached' });
  const own = page.viewportSize();
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    for (const size of folder ? SIZES : []) {
      await page.setViewportSize(size);
      await photograph(page, `${name}-${size.width}-${colorScheme}`);
    }
  }
  await page.setViewportSize(own);
  await expectToFit(page, name);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      name,
    )
    .toEqual([]);
}

export async function inspectDialog(page: Page, opener: string | RegExp, name: string) {
  await tap(button(page, opener).first());
  await inspect(page, name);
  await closeDialog(page);
}
