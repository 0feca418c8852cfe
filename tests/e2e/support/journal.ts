import { expect, type Page } from '@playwright/test';
import { unfold } from './table';

/** Opens each run of quiet days, so that every day has its own entry. */
export async function unfoldDays(page: Page) {
  await expect(page.getByRole('article').first()).toBeVisible();
  for (const summary of await page.getByText('Day by day').all()) await unfold(summary.locator('..'));
}
