import { counted } from '../../engine/text/words';
import type { OfflineState } from '../installation';
import { type Finding, within } from './finding';
import { WHY_NOT_OFFLINE } from './offline-words';

const READ_MS = 6000;

/** The build gives each script, style sheet and font a name that ends in a hash. */
const BUILT_FILE = /[\w.-]+-[\w-]{8}\.(?:js|css|woff2)\b/g;

/** Looks in the cache for the page, for every file that it names, and for every file that those name. */
async function countFiles(): Promise<{ saved: number; missing: number }> {
  const files = new Set(['index.html']);
  let missing = 0;
  // A set's iterator also visits what is added on the way.
  for (const file of files) {
    const response = await caches.match(file, { ignoreSearch: true, ignoreVary: true });
    if (!response) missing++;
    else if (!file.endsWith('.woff2'))
      for (const [name] of (await response.text()).matchAll(BUILT_FILE)) files.add(`assets/${name}`);
  }
  return { saved: files.size - missing, missing };
}

export const FILES_LOST: Finding = {
  verdict: 'fault',
  found: 'Some of Hexfare’s files are gone from the browser’s cache, or cannot be read.',
  advice:
    'With the internet, and with no other tab of Hexfare open, save them again. Your campaigns are not touched.',
};

export async function checkOfflineFiles(state: OfflineState): Promise<Finding> {
  if (state === 'lost') return FILES_LOST;
  if (state !== 'ready') {
    const { status, advice } = WHY_NOT_OFFLINE[state];
    return { verdict: state === 'failed' ? 'fault' : 'warning', found: `${status}.`, advice };
  }
  const count = await within(READ_MS, countFiles(), null).catch(() => null);
  if (!count || count.missing > 0) return FILES_LOST;
  return {
    verdict: 'good',
    found: `All ${counted(count.saved, 'file')} that Hexfare needs are in the browser’s cache.`,
  };
}

export function checkInstalled(installed: boolean, state: OfflineState): Finding {
  if (installed) return { verdict: 'good', found: 'Hexfare was opened from the home screen.' };
  const found = 'Hexfare is running in a browser tab.';
  if (state === 'lan')
    return { verdict: 'warning', found, advice: 'Play in this tab. Installing needs a real HTTPS host.' };
  return {
    verdict: 'warning',
    found,
    advice: 'It plays here too, but what an installed app saves is safer.',
    ios: 'In Safari, tap Share, then Add to Home Screen. The installed app cannot see what Safari has saved: back up a campaign first, and restore it there.',
    android: 'In Chrome or Firefox, open the ⋮ menu and tap Install or Add to Home screen.',
  };
}
