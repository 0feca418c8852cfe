import { expect, type Page } from '@playwright/test';
import { PHONE, test } from './support/devices';
import { choose, chooseFile, doubleTap, tap, type } from './support/finger';
import { button } from './support/table';

const BRIEFLY = { timeout: 200 };
const GAP = '<div style="height: 2000px"></div>';
const GO = '<button style="height: 44px">Go</button>';

async function show(page: Page, html: string) {
  await page.goto('about:blank');
  await page.setContent(`<!doctype html><body style="margin: 0">${html}
    <script>
      const heard = [];
      for (const type of ['click', 'change'])
        addEventListener(type, ({ target, timeStamp }) => heard.push({ what: type + ' ' + target.localName, timeStamp }));
    </script>`);
}
const events = (page: Page) => page.evaluate<{ what: string; timeStamp: number }[]>('heard');
const heard = async (page: Page) => (await events(page)).map(({ what }) => what);

test('the finger fails where a hand would', async ({ launch }) => {
  const { page } = await launch(PHONE);
  for (const [html, problem] of [
    [`${GO}<div id="veil" style="position: fixed; inset: 0"></div>`, /covered .* by <div id="veil"/],
    [`<div style="height: 100vh; overflow: hidden">${GAP}${GO}</div>`, /off the screen/],
    [`<div style="touch-action: none">${GAP}${GO}</div>`, /off the screen/],
    [`${GAP}<div style="position: fixed; top: 100%">${GO}</div>`, /off the screen/],
    ['<button disabled>Go</button>', /disabled/],
    ['<button aria-busy="true">Go</button>', /busy/],
  ] as const) {
    await show(page, html);
    await expect(tap(button(page, 'Go'), BRIEFLY), html).rejects.toThrow(problem);
    expect(await heard(page)).toEqual([]);
  }
});

test('the finger drags, taps and types as a hand does', async ({ launch }) => {
  const { page } = await launch(PHONE);
  const bar = '<div style="position: sticky; bottom: 0; height: 200px; background: red"></div>';
  await show(page, `${GAP}<div style="height: 500px; overflow: auto">${GAP}${GO}${GAP}${bar}</div>${GAP}`);
  await tap(button(page, 'Go'));
  await tap(button(page, 'Go'));
  await doubleTap(button(page, 'Go'));
  await expect.poll(() => heard(page)).toEqual(Array(4).fill('click button'));
  const [first, second, third, fourth] = (await events(page)).map(({ timeStamp }) => timeStamp);
  expect(second - first).toBeGreaterThan(450);
  expect(fourth - third).toBeLessThan(400);

  await show(page, `<input value="old"><select><option>A<option>B</select>${GAP}<input type="file">`);
  await type(page.getByRole('textbox'), 'new');
  await expect(page.getByRole('textbox')).toHaveValue('new');
  expect(await heard(page)).toEqual(['click input']);
  await choose(page.getByRole('combobox'), 'B');
  await chooseFile(page.locator('[type=file]'), { name: 'a.txt', mimeType: '', buffer: Buffer.from('a') });
  expect((await heard(page)).slice(1)).toEqual([
    'change input',
    'change select',
    'click input',
    'change input',
  ]);
});
