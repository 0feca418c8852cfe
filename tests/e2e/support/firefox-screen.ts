import { expect, type Page } from '@playwright/test';
import type { Page as FirefoxPage } from 'puppeteer-core';
import { tap, type } from './finger';
import { firefoxFinger } from './firefox-finger';

/** Both drivers take XPath, so that one test can put either browser in either chair. */
interface Hand {
  tapOn(path: string): Promise<void>;
  typeIn(path: string, text: string): Promise<void>;
}

export type Screen = ReturnType<typeof screenOf>;

const fieldOf = (label: string) => `//label[starts-with(normalize-space(), "${label}")]//input`;

function screenOf(page: Page, { tapOn, typeIn }: Hand) {
  const text = () => page.evaluate(() => document.body.innerText);
  const read = (path: string, property: string) =>
    page.evaluate(
      ([where, name]) => document.evaluate(where, document).iterateNext()?.[name] as string | undefined,
      [path, property],
    );
  const tapNamed = (name: string) =>
    tapOn(`(//button|//a)[starts-with(normalize-space(), "${name}")][not(@disabled)]`);
  return {
    page,
    text,
    tapOn,
    tapNamed,
    typeUnder: (label: string, value: string) => typeIn(fieldOf(label), value),
    shows: (words: string | RegExp) => expect.poll(text).toMatch(words),
    phase: () => read('//@data-phase', 'value'),
    async value(label: string) {
      await expect.poll(() => read(fieldOf(label), 'value')).toBeTruthy();
      return read(fieldOf(label), 'value');
    },
    async photograph(name: string) {
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
    },
  };
}

export function inChromium(page: Page) {
  const at = (path: string) => page.locator(`xpath=${path}`).first();
  return screenOf(page, { tapOn: (path) => tap(at(path)), typeIn: (path, text) => type(at(path), text) });
}

export function inFirefox(page: FirefoxPage) {
  const finger = firefoxFinger(page);
  const at = (path: string) => `::-p-xpath(${path})`;
  // The two pages agree on evaluate, reload and screenshot, which are all that a screen uses.
  return screenOf(page as unknown as Page, {
    tapOn: (path) => finger.tapOn(at(path)),
    typeIn: (path, text) => finger.typeIn(at(path), text),
  });
}
