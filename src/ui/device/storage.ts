import { openDatabase } from '../../storage/database';
import { type Finding, within } from './finding';

const WRITE_MS = 5000;
const ASK_MS = 2000;
/** Only map images come near this. */
const LITTLE_ROOM_BYTES = 100e6;

const FREEING = {
  ios: 'Free some room under Settings, General, iPhone Storage (or iPad Storage). Do not clear Safari’s website data: that deletes your campaigns.',
  android:
    'Free some room under Settings, Storage. Do not clear the browser’s storage or site data: that deletes your campaigns.',
};

async function writesAndReads(): Promise<boolean> {
  const database = openDatabase();
  const value = crypto.getRandomValues(new Uint8Array(65_536));
  // Its own key, since two windows may check at once.
  const key = `check/${value.subarray(0, 4).join('-')}`;
  try {
    await database.own.put({ key, value });
    const read = await database.own.get(key);
    await database.own.delete(key);
    return String(read?.value) === String(value);
  } finally {
    database.close();
  }
}

/** Undefined if the browser will not say. */
function ask<T>(question: Promise<T> | undefined): Promise<T | undefined> {
  return within(ASK_MS, Promise.resolve(question), undefined).catch(() => undefined);
}

function sizeName(bytes: number): string {
  return bytes < 1e9 ? `${Math.floor(bytes / 1e6)} MB` : `${Math.floor(bytes / 1e9)} GB`;
}

export async function checkStorage(hasUnsavedPlay: boolean): Promise<Finding> {
  const [works, persistent, { quota, usage = 0 } = {}] = await Promise.all([
    within(WRITE_MS, writesAndReads(), false).catch(() => false),
    ask(navigator.storage?.persisted?.()),
    ask(navigator.storage?.estimate?.()),
  ]);
  const room = quota === undefined ? undefined : Math.max(0, quota - usage);
  const found = [
    works ? 'A test was saved and read back.' : 'A test could not be saved and read back.',
    ...(hasUnsavedPlay ? ['This page has play that is not saved.'] : []),
    room === undefined
      ? 'The browser does not say how much room is left.'
      : `The browser allows ${sizeName(room)} more.`,
    `It has ${persistent ? '' : 'not '}promised to keep what is saved.`,
  ].join(' ');
  if (!works || hasUnsavedPlay)
    return {
      verdict: 'fault',
      found,
      advice:
        'If you are the GM, back up now. Use a window that is not private, and let this site store data.',
      ...FREEING,
    };
  if (room !== undefined && room < LITTLE_ROOM_BYTES)
    return { verdict: 'warning', found, advice: 'That is little room for map images.', ...FREEING };
  if (persistent) return { verdict: 'good', found };
  return {
    verdict: 'warning',
    found,
    advice: 'If you are the GM, back up after each game. A private window forgets everything when it closes.',
    ios: 'Safari may clear a site that you have not opened for a week. It does not do that to an installed app.',
    android: 'The browser may clear it when the device is nearly full. Installing makes that less likely.',
  };
}
