import type { Page } from '@playwright/test';
import { hexToPoint } from '../../../src/hex/layout';
import { drag, type Point, tap, tapAt } from './finger';
import { button } from './table';
import { middleOf } from './world';

/** A hex's radius in pixels, as each rule set's map opens. */
export const RADIUS = { 'Half the Fun': 42, 'Red Hack': 42, HitDice: 88 };

/** Centres the map on the party, and gives where each hex, counted from the party's, then is on the screen. */
export async function hexesOnScreen(page: Page, radius = 42) {
  await tap(button(page, 'Party'));
  const middle = await middleOf(page.getByRole('application'));
  return (q: number, r: number): Point => {
    const { x, y } = hexToPoint({ q, r }, false);
    return { x: middle.x + x * radius, y: middle.y + y * radius };
  };
}

/** Taps a hex, counted from the party's. The map is first dragged until the hex is clear of its edges and buttons. */
export async function tapHex(page: Page, q: number, r: number, radius = 42) {
  const hex = (await hexesOnScreen(page, radius))(q, r);
  const { x, y, width, height } = await middleOf(page.getByRole('application'));
  const limit = (value: number, most: number) => Math.max(-most, Math.min(most, value));
  while (Math.abs(hex.x - x) > width / 2 - 20 || Math.abs(hex.y - y) > height / 2 - 60) {
    const by = { x: limit(x - hex.x, width / 2 - 10), y: limit(y - hex.y, height / 2 - 10) };
    await drag(page, [
      { x, y },
      { x: x + by.x, y: y + by.y },
    ]);
    hex.x += by.x;
    hex.y += by.y;
  }
  await tapAt(page, hex);
}
