import 'fake-indexeddb/auto';
import { createRoot } from 'solid-js';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../../src/storage/database';
import { createOpenStores } from '../../../src/ui/unsaved';
import { loseConnection, refuseToOpen } from '../support/lost-database';

afterEach(() => vi.restoreAllMocks());

async function setUp() {
  vi.stubGlobal('navigator', { locks: { request: (_name, _options, hold) => hold({}) } });
  const database = openDatabase(expect.getState().currentTestName);
  await database.own.put({ key: 'day', value: 1 });
  const stores = createRoot((dispose) => (onTestFinished(dispose), createOpenStores(database)));
  return {
    database,
    stores,
    sleep: () => loseConnection(database),
    wake: () => document.dispatchEvent(new Event('visibilitychange')),
    day: async () => (await database.own.get('day')).value,
  };
}

test('waking replaces a dead connection, for screens that only read', async () => {
  const { sleep, wake, day } = await setUp();
  sleep();
  await expect(day()).rejects.toThrow('server lost');
  wake();
  await vi.waitFor(async () => expect(await day()).toBe(1));
});

test('waking leaves a live connection alone', async () => {
  const { database, wake, day } = await setUp();
  const connection = database.backendDB();
  wake();
  await day();
  expect(database.backendDB()).toBe(connection);
});

test('writes that meet a dead connection together, as the page wakes, are all saved', async () => {
  const { database, stores, sleep, wake } = await setUp();
  const names = ['gm-a', 'seat-b', 'seat-c'];
  const opened = await Promise.all(names.map((name) => stores.open(name, 'locked', async () => name)));
  sleep();
  const writes = opened.map(({ writeQueue, loaded }) =>
    writeQueue.write(database, () => database.own.put({ key: loaded, value: 2 })),
  );
  wake();
  await Promise.all(writes);
  expect(stores.unsaved).toEqual([]);
  expect(await database.own.toCollection().primaryKeys()).toEqual(['day', ...names]);
});

test('after a reopening that failed, the next waking saves what was played meanwhile', async () => {
  const { database, stores, sleep, wake, day } = await setUp();
  const { writeQueue } = await stores.open('gm-a', 'locked', day);
  sleep();
  const opening = refuseToOpen();
  wake();
  await writeQueue.write(database, () => database.own.put({ key: 'day', value: 2 }));
  expect(writeQueue.state).toBe('failed');
  opening.mockRestore();
  wake();
  await vi.waitFor(() => expect(writeQueue.state).toBe('saved'));
  expect(await day()).toBe(2);
});
