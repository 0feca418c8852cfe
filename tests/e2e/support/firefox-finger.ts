import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Page } from 'puppeteer-core';
import { look, type Point } from './sight';

/** Longer than the two halves of a double tap lie apart. */
const BETWEEN_TAPS_MS = 450;

/**
 * The nearest to a finger that Puppeteer gets in Firefox, whose made-up touches neither scroll nor click. It looks as the
 * finger does, but turns the wheel where that would drag, and presses the mouse where that would tap.
 */
export function firefoxFinger(page: Page) {
  async function tapOn(selector: string, offset: Point = { x: 0, y: 0 }) {
    await pause(BETWEEN_TAPS_MS);
    await expect(async () => {
      const sight = await (await page.waitForSelector(selector)).evaluate(look, true);
      if ('point' in sight) return page.mouse.click(sight.point.x + offset.x, sight.point.y + offset.y);
      if ('drag' in sight) {
        const [from, to] = sight.drag;
        await page.mouse.move(from.x, from.y);
        await page.mouse.wheel({ deltaX: Math.round(from.x - to.x), deltaY: Math.round(from.y - to.y) });
      }
      throw new Error(`A finger cannot reach ${selector}: ${JSON.stringify(sight)}`);
    }).toPass({ intervals: [200], timeout: 30_000 });
  }
  async function typeIn(selector: string, text: string) {
    await tapOn(selector);
    await page.keyboard.type(text);
  }
  return { tapOn, typeIn };
}
