import 'fake-indexeddb/auto';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readBin } from '../../../src/storage/bin';
import { openDatabase } from '../../../src/storage/database';
import { causeOf } from '../../../src/storage/failures';
import { withLock } from '../../../src/storage/lock';
import { OpenStores } from '../../../src/storage/open-stores';
import { removeTable } from '../../../src/storage/seats';
import {
  bringBack,
  deleteCampaign,
  deleteForGood,
  emptyFromBin,
  readCampaign,
  restoreCampaign,
} from '../../../src/storage/shelf';
import { dayAndTurn } from '../../../src/ui/shell/day-and-turn';
import { backupAt, withImage } from '../support/backups';

function setUp() {
  const [held, disk] = [new Set(), { full: false }];
  const request = async (name, _options, hold) => {
    await new Promise((resolve) => setTimeout(resolve, 5));
    if (held.has(name)) throw new Error('Timed out');
    held.add(name);
    await hold();
    held.delete(name);
  };
  vi.stubGlobal('navigator', { locks: { request } });
  const database = openDatabase(expect.getState().currentTestName);
  for (const table of database.tables)
    for (const hook of ['creating', 'updating'])
      table.hook(hook, () => {
        if (disk.full) throw new DOMException('full', 'QuotaExceededError');
      });
  const images = async () => [
    ...new Set((await database.tiles.toArray()).map(({ key }) => key.split('/')[0])),
  ];
  const filled = async () => {
    const counts = await Promise.all(database.tables.map((table) => table.count()));
    return database.tables.filter((_, index) => counts[index] > 0).map(({ name }) => name);
  };
  return { database, disk, images, filled };
}

const [early, late] = [withImage(backupAt(1), 'early'), withImage(backupAt(3), 'late')];
const { id } = early.record;
const DAY_MS = 86_400_000;

test('what is replaced or deleted can be brought back for 30 days, with its images', async () => {
  const { database, images, filled } = setUp();
  const day = async () => (await readCampaign(database, id))?.record.turn.start.day;
  await restoreCampaign(database, late);
  await restoreCampaign(database, early);
  expect(await day()).toBe(2);
  await bringBack(database, (await readBin(database))[0]);
  expect([await day(), (await readBin(database)).map((each) => each.day)]).toEqual([4, [2]]);
  await deleteCampaign(database, id);
  expect([await filled(), await images(), await database.tiles.count()]).toEqual([
    ['own', 'bin', 'tiles'],
    ['early', 'late'],
    10,
  ]);
  expect(await readBin(database, Date.now() + 29.9 * DAY_MS)).toHaveLength(2);
  await readBin(database, Date.now() + 30.1 * DAY_MS);
  expect([await filled(), await database.own.toCollection().keys()]).toEqual([['own'], ['device']]);
});

test.each([
  ['restoring', (database, advance) => restoreCampaign(database, late, advance)],
  ['deleting', (database, advance) => deleteCampaign(database, id, advance)],
  ['bringing back', async (database, advance) => bringBack(database, (await readBin(database))[0], advance)],
])('%s changes nothing if it is cancelled, at any step', async (_, work) => {
  const { database } = setUp();
  for (const backup of [withImage(backupAt(2), 'binned'), early]) await restoreCampaign(database, backup);
  const stored = async () =>
    JSON.stringify(await Promise.all(database.tables.map((table) => table.toArray())));
  const before = await stored();
  for (let steps = 0; ; steps++) {
    const shares = [];
    const outcome = await work(database, async (share) => {
      await new Promise(setImmediate);
      if (shares.push(share) > steps) throw new Error('Cancelled');
    }).catch((error) => error.message);
    if (outcome === undefined) {
      expect([shares.at(-1), shares]).toEqual([1, shares.toSorted((a, b) => a - b)]);
      break;
    }
    expect([outcome, (await stored()) === before]).toEqual(['Cancelled', true]);
  }
  expect(await stored()).not.toBe(before);
});

test('a bin entry of format 2 comes back with the tiles that it holds', async () => {
  const { database } = setUp();
  const envelope = JSON.parse(
    readFileSync(new URL('../../fixtures/format-2/backup.json', import.meta.url), 'utf8'),
  );
  const { record } = Object.assign(envelope.content, { tiles: { 'early/0/512/0': 'AQID' } });
  record.world.images = early.record.world.images;
  envelope.sha256 = createHash('sha256').update(JSON.stringify(envelope.content)).digest('hex');
  await database.bin.add({
    id: 'old',
    campaign: record.id,
    deletedAt: Date.now(),
    file: JSON.stringify(envelope),
  });
  await bringBack(database, (await readBin(database))[0]);
  expect((await readCampaign(database, record.id)).record.table.name).toBe(record.name);
  expect([[...(await database.tiles.get('early/0/512/0')).bytes], await readBin(database)]).toEqual([
    [1, 2, 3],
    [],
  ]);
});

test('on a full disk, deleting for good frees room, and spares the images of other versions', async () => {
  const { database, disk, images } = setUp();
  for (const backup of [late, early, early]) await restoreCampaign(database, backup);
  disk.full = true;
  expect(await deleteCampaign(database, id).catch(causeOf)).toBe('this device’s storage is full');
  const [first, second] = (await readBin(database)).sort((a, b) => a.day - b.day);
  await emptyFromBin(database, first);
  expect(await images()).toEqual(['early', 'late']);
  await deleteForGood(database, id);
  expect([await images(), await database.rows.count()]).toEqual([['late'], 0]);
  await emptyFromBin(database, second);
  expect([await images(), await readBin(database)]).toEqual([[], []]);
});

test('removing a table leaves nothing of it, and all of another', async () => {
  const { database, filled } = setUp();
  for (const seat of ['a', 'ab']) {
    await database.seats.put({ id: seat });
    await database.copies.put({ seat, tag: seat });
    await database.updates.add({ document: `seat-${seat}` });
    await database.tiles.put({ key: seat, owner: `seat-${seat}` });
    await database.own.put({ key: `seat-${seat}/pass` });
  }
  await removeTable(database, 'a');
  expect(await filled()).toHaveLength(5);
  await removeTable(database, 'ab');
  expect(await filled()).toEqual([]);
});

test('play that is not saved is held, and locked, until it is', async () => {
  const { database, disk } = setUp();
  const [stores, load] = [new OpenStores(database), vi.fn(async () => ({}))];
  const lock = () => withLock('gm-a', 'locked', async () => 'free').catch(causeOf);
  const first = await stores.open('gm-a', 'locked', load);
  disk.full = true;
  await first.writeQueue.write(load, () => database.own.put({ key: 'day', value: 3 }));
  first.leave();
  expect([await lock(), stores.unsaved]).toEqual([
    'locked',
    [{ name: 'gm-a', cause: 'this device’s storage is full' }],
  ]);
  await expect(stores.refuseIfUnsaved('gm-a')).rejects.toThrow('not saved');
  const second = await stores.open('gm-a', 'locked', load);
  expect(second.loaded).toBe(first.loaded);
  second.leave();
  disk.full = false;
  stores.retry();
  await stores.settled();
  expect([await lock(), stores.unsaved, (await database.own.get('day')).value]).toEqual(['free', [], 3]);
  await stores.open('gm-a', 'locked', load);
  expect(load).toHaveBeenCalledTimes(2);
});

test('after a lost connection and a failed reopening, Try again saves', async () => {
  const { database } = setUp();
  const { writeQueue } = await new OpenStores(database).open('gm-a', 'locked', () => database.open());
  const lost = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  });
  onTestFinished(() => lost.mockRestore());
  database.backendDB().close();
  await writeQueue.write(database, () => database.own.put({ key: 'day', value: 3 }));
  expect(writeQueue.failure).toBe('the browser’s storage stopped answering');
  lost.mockRestore();
  writeQueue.retry();
  await writeQueue.idle();
  expect([writeQueue.state, (await database.own.get('day')).value]).toEqual(['saved', 3]);
});

test('versions of one day are told apart by their turn, and by how they left', async () => {
  const { database } = setUp();
  const { turn } = early.record;
  const record = { ...early.record, turn: { ...turn, start: { ...turn.start, part: 1 } } };
  await restoreCampaign(database, { ...early, record });
  await restoreCampaign(database, early);
  await deleteCampaign(database, id);
  expect((await readBin(database)).map((each) => `${each.fate} ${dayAndTurn(each)}`).sort()).toEqual([
    'deleted day 2',
    'replaced day 2, turn 2',
  ]);
});
