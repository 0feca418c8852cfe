import { cleanup, render, screen } from '@solidjs/testing-library';
import { afterEach, expect, test, vi } from 'vitest';
import type { Database } from '../../../src/storage/database';
import { OpenStores } from '../../../src/storage/open-stores';
import { Opened } from '../../../src/ui/shell/Opened';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** A campaign whose lock another page holds until the returned function is called. */
async function showLocked() {
  let free = () => {};
  const freed = new Promise<void>((resolve) => (free = resolve));
  const request = (_: string, { signal }, job: () => unknown) =>
    new Promise((resolve, reject) => {
      signal.addEventListener('abort', reject);
      void freed.then(() => signal.aborted || resolve(job()));
    });
  vi.stubGlobal('navigator', { locks: { request } });
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => timeout(5));
  const [stores, load] = [new OpenStores({} as Database), vi.fn(async () => null)];
  const open = async () => ({ close: (await stores.open('gm-a', 'Open elsewhere.', load)).leave });
  render(() => <Opened open={open}>{() => 'The campaign'}</Opened>);
  await screen.findByText('Open elsewhere.');
  return { free, load };
}
const aMoment = () => new Promise((resolve) => setTimeout(resolve, 20));

test('a campaign opens by itself once the other page lets go', async () => {
  (await showLocked()).free();
  expect(await screen.findByText('The campaign')).toBeTruthy();
});

test('a forgotten tab does not take it until it is looked at', async () => {
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  const { free, load } = await showLocked();
  free();
  await aMoment();
  expect(load).not.toHaveBeenCalled();
  hidden.mockReturnValue(false);
  document.dispatchEvent(new Event('visibilitychange'));
  expect(await screen.findByText('The campaign')).toBeTruthy();
});

test('a screen that was left does not take it', async () => {
  const { free, load } = await showLocked();
  cleanup();
  free();
  await aMoment();
  expect(load).not.toHaveBeenCalled();
});

test('nor does one that is left just as the lock comes free', async () => {
  const { free, load } = await showLocked();
  free();
  await Promise.resolve();
  cleanup();
  await aMoment();
  expect(load).not.toHaveBeenCalled();
});
