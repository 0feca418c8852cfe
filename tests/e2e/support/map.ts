import type { Page } from '@playwright/test';
import { hexToPoint } from '../../../src/hex/layout';
import { button } from './table';
import { middleOf } from './world';

/** Centres the map on the party, and gives where each hex, counted from the party's, then is on the screen. */
export async function hexesOnScreen(page: Page, radius = 42) {
  await button(page, 'Party').click();
  const middle = await middleOf(page.getByRole('application'));
  return (q: number, r: number): [number, number] => {
    const { x, y } = hexToPoint({ q, r }, false);
    return [middle.x + x * radius, middle.y + y * radius];
  };
}

export async function pressOnMap(page: Page, ...keys: string[]) {
  for (const key of keys) await page.getByRole('application').press(key);
}
