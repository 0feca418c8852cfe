import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './support/devices';
import { seat, startSample } from './support/table';

// The build counts only static imports, so it would miss a script that is fetched later and still waited for.
test('a phone reaches Today on at most 200 kB of script', async ({ launch }) => {
  const [{ page: gm }, { page: phone }] = [await launch(TABLET), await launch(PHONE)];
  await startSample(gm);
  await seat(gm, [[phone, 'Pike']]);
  await expect(phone.locator('.saving')).toHaveAttribute('data-state', 'saved');
  await phone.addInitScript(() => {
    const fetched = new Promise((resolve) => {
      new MutationObserver(() => {
        if (document.querySelector('.role-card'))
          resolve(performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname));
      }).observe(document, { subtree: true, childList: true });
    });
    Object.assign(window, { fetched });
  });
  await phone.reload();
  const scripts = new Set((await phone.evaluate<string[]>('fetched')).filter((path) => path.endsWith('.js')));
  const bytes = [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/app${path}`)).length, 0);
  expect([...scripts].flatMap((path) => /([\w-]+)-rules-/.exec(path)?.[1] ?? [])).toEqual(['half-the-fun']);
  expect(bytes, [...scripts].join(' ')).toBeLessThanOrEqual(200_000);
});
