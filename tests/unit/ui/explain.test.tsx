import { render, screen } from '@solidjs/testing-library';
import { Dexie } from 'dexie';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import { readFile, readText } from '../../../src/formats/read';
import { unchanged } from '../../../src/storage/failures';
import { holdLock } from '../../../src/storage/lock';
import { WriteQueue } from '../../../src/storage/write-queue';
import { explain } from '../../../src/ui/shell/explain';
import { Hint } from '../../../src/ui/controls/Hint';
import { NoticeBoard, useNotices } from '../../../src/ui/shell/notices';
import { Opened } from '../../../src/ui/shell/Opened';

const BUG = new ReferenceError('Can’t find variable: RTCPeerConnection');
const PLAIN = 'Something went wrong in Hexfare. Try again. If that fails, reload the page.';

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => undefined));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test.each([
  [new Refusal('Pike has a role already.'), /^Pike has a role already\.$/],
  [new Dexie.AbortError(new DOMException('', 'QuotaExceededError')), /storage is full\. Free some room/],
  [new Dexie.DatabaseClosedError(new Dexie.MissingAPIError()), /keep anything.*Lockdown Mode/],
  [new DOMException('The operation is insecure.', 'SecurityError'), /keep anything.*site data/],
  [new DOMException('The user denied permission to access the database.', 'UnknownError'), /site data/],
  [new DOMException('Connection to Indexed Database server lost', 'UnknownError'), /stopped answering/],
  [new TypeError('Failed to fetch dynamically imported module: a.js'), /could not be loaded.*reload/],
  [new TypeError('error loading dynamically imported module: a.js'), /could not be loaded/],
  [new TypeError('Importing a module script failed.'), /could not be loaded/],
  [new DOMException('The I/O read operation failed.', 'NotReadableError'), /file could not be read/],
])('%s has words of its own', (error, words) => expect(explain(error)).toMatch(words));

test.each([BUG, 'a string', undefined, null])('%s is told plainly, and goes to the console', (error) => {
  expect(explain(error)).toBe(PLAIN);
  expect(console.error).toHaveBeenCalledWith(error);
});

test('a bug’s own words reach no notice, opening, change or failed save', async () => {
  function Attempting() {
    useNotices().attempt(Promise.reject(BUG));
    return <Opened open={() => Promise.reject(BUG)}>{() => 'Open'}</Opened>;
  }
  render(() => (
    <NoticeBoard>
      <Attempting />
    </NoticeBoard>
  ));
  await vi.waitFor(() => expect(screen.getAllByText(PLAIN)).toHaveLength(2));
  expect(explain(unchanged(BUG))).toBe(`Nothing was changed. ${PLAIN}`);
  const writeQueue = new WriteQueue();
  await writeQueue.write({}, () => Promise.reject(BUG));
  expect(writeQueue.failure).toBe('something went wrong in Hexfare');
});

test('the file readers’ messages are meant for people', async () => {
  expect(() => readText('', 'Pasted table')).toThrow(Refusal);
  await expect(readFile(Uint8Array.of(0x1f, 0x8b, 1, 2, 3), 'map.wxx')).rejects.toThrow(Refusal);
});

test.each([
  ['lacks locks', undefined],
  ['refuses locks', { request: () => Promise.reject(new DOMException('Denied', 'SecurityError')) }],
])('a browser that %s is not taken for one with another tab open', async (_, locks) => {
  vi.stubGlobal('navigator', { locks });
  expect(await holdLock('gm-a').catch(explain)).toContain('will not let Hexfare keep anything');
});

test('a screen shows with Web Storage turned off', () => {
  vi.stubGlobal('localStorage', null);
  render(() => <Hint id="map">Tap a hex.</Hint>);
  expect(screen.getByRole('note').textContent).toContain('Tap a hex.');
});
