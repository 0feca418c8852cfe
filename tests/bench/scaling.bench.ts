import { expect, type Page } from '@playwright/test';
import { TABLET } from '../e2e/support/devices';
import { chooseFile, drag, enter, tap, type } from '../e2e/support/finger';
import { button, openPage } from '../e2e/support/table';
import { middleOf } from '../e2e/support/world';
import { freshCampaign, largeCampaign, revealedMap, usualCampaign } from './campaigns';
import { keyOf, tableOf } from './texts';
import { report, restore, slow, test, watchFor } from './support';

// Each of these does one thing at a usual size and at ten times it.

/** Runs in the page. `window.begun` then gives the clock time of the next such event. */
function watchForEvent(kind: string) {
  window.begun = new Promise((resolve) =>
    addEventListener(kind, () => resolve(performance.timeOrigin + performance.now()), {
      capture: true,
      once: true,
    }),
  );
}

/** Runs in the page. `window.shown` then gives the clock time at which the next change is saved and wholly painted. */
function watchForSave() {
  const status = document.querySelector<HTMLElement>('.saving');
  const saved = new Promise((resolve) =>
    new MutationObserver(() => status.dataset.state === 'saved' && resolve(null)).observe(status, {
      attributes: true,
    }),
  );
  window.shown = saved.then(async () => {
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (document.querySelector('canvas[data-painted=false]'));
    return performance.timeOrigin + performance.now();
  });
}

/** From the first event of this kind that `act` causes, until `awaited` is painted, or else the change that was saved. */
async function timeFrom(page: Page, kind: string, act: () => Promise<unknown>, awaited?: string[]) {
  await page.evaluate(watchForEvent, kind);
  await (awaited ? page.evaluate(watchFor, awaited) : page.evaluate(watchForSave));
  await act();
  return page.evaluate(async () => (await window.shown) - (await window.begun));
}

async function samples(count: number, take: (round: number) => Promise<number>) {
  const taken = [];
  for (let round = 0; round < count; round++) taken.push(await take(round));
  return taken;
}

/** The time that the app takes to preview the file, and then to take it in. */
async function importFile(page: Page, text: string, accept: string) {
  const file = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await tap(button(page, 'Import'));
  const open = () => chooseFile(page.getByLabel('Open a file'), file);
  const reading = await timeFrom(page, 'change', open, ['dialog button.primary', accept]);
  return reading + (await timeFrom(page, 'click', () => tap(button(page, accept))));
}

async function timeImports(page: Page, text: string, accept: string) {
  await openPage(page, 'World');
  return samples(3, async () => {
    const time = await importFile(page, text, accept);
    await tap(button(page, /^Undo: Import/));
    return time;
  });
}

/** Reports the second of two runs against the first. Each has a browser of its own. */
function compare(
  name: string,
  limit: number,
  campaignOf: (times: number) => Promise<Buffer>,
  run: (page: Page, times: number) => Promise<number[]>,
) {
  test(name, async ({ launch, server }) => {
    const runs = [];
    for (const times of [1, 10]) {
      const gm = await launch(TABLET);
      await restore(gm, server.url, await campaignOf(times));
      runs.push(await run(gm.page, times));
      await gm.page.goto('about:blank');
    }
    report(name, limit, 'ms', runs[1], runs[0]);
  });
}

const mapOf = (times: number) => (times === 1 ? revealedMap(1, 1) : revealedMap(5, 2));

compare('brush', 2, mapOf, async (page) => {
  await openPage(page, 'World');
  await tap(button(page, 'Terrain'));
  const { x, y } = await middleOf(page.getByRole('application'));
  await slow([page]);
  return samples(9, (round) => {
    const stroke = [-150, 0, 150].map((across) => ({ x: x + across, y: y + 60 * (round - 4) }));
    return timeFrom(page, 'pointerup', () => drag(page, stroke));
  });
});

compare('edit-row', 2, freshCampaign, async (page, times) => {
  await openPage(page, 'World');
  await importFile(page, tableOf(1000 * times), 'Add 1 table');
  await tap(page.locator('.table-row').first());
  await slow([page]);
  return samples(9, async (round) => {
    await type(page.getByLabel('Name', { exact: true }), `Wolf ${round}`);
    return timeFrom(page, 'keydown', () => enter(page));
  });
});

compare('import-table', 12, freshCampaign, (page, times) =>
  timeImports(page, tableOf(1000 * times), 'Add 1 table'),
);

compare('import-key', 12, freshCampaign, (page, times) =>
  timeImports(page, keyOf(500 * times), 'Merge into the map'),
);

compare(
  'search',
  12,
  (times) => (times === 1 ? usualCampaign() : largeCampaign()),
  (page) =>
    samples(3, async () => {
      // Leaving the page drops what the last search unpacked.
      await openPage(page, 'Journey');
      await openPage(page, 'Journal');
      await tap(page.getByRole('searchbox'));
      // Not a finger: the word goes in whole, so that one search is timed.
      return timeFrom(page, 'input', () => page.keyboard.insertText('xylophone'), [
        '.empty',
        'No day has those words',
      ]);
    }),
);

compare('go-back', 12, largeCampaign, async (page, times) => {
  let day = Number((await page.getByRole('heading', { level: 1 }).textContent()).slice('Day '.length));
  return samples(3, async () => {
    day -= 100 * times;
    await openPage(page, 'Journal');
    await type(page.getByRole('searchbox'), '');
    // Not a finger: a search for each letter would unpack the archives before the clock starts.
    await page.keyboard.insertText(`day ${day}`);
    const entry = page
      .getByRole('article')
      .filter({ has: page.getByRole('heading', { name: `Day ${day}`, exact: true }) });
    await expect(entry).toBeVisible();
    await tap(button(entry, 'Go back to here'));
    return timeFrom(page, 'click', () => tap(button(page, /^Erase from/)));
  });
});
