import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { setOut } from '../../../src/campaign/moves/play';
import { FORMAT } from '../../../src/campaign/record/format';
import { amended } from '../../../src/campaign/record/record';
import { undoFrom } from '../../../src/campaign/moves/undo';
import { openDatabase } from '../../../src/storage/database';
import { DocumentStore } from '../../../src/storage/document-store';
import { RecordStore } from '../../../src/storage/record-store';
import { WriteQueue } from '../../../src/storage/write-queue';
import { Solo } from '../support/table';

function setUp() {
  const database = openDatabase(expect.getState().currentTestName);
  const disk = { full: false, written: [] };
  for (const table of [database.rows, database.updates]) {
    for (const hook of ['creating', 'updating']) {
      table.hook(hook, (...given) => {
        if (disk.full) throw new DOMException('full', 'QuotaExceededError');
        disk.written.push(given.at(-2).key);
      });
    }
  }
  return { database, disk, writeQueue: new WriteQueue() };
}

test('a record comes back whole after every move, undo included', async () => {
  const { database, writeQueue } = setUp();
  const [store, solo] = [new RecordStore(database, writeQueue), new Solo()];
  for (const act of [
    () => solo.finishDay(),
    () => solo.finishDay().play(setOut),
    () => solo.play(undoFrom(0)),
  ]) {
    const { record } = act().game;
    await store.save(record);
    expect(await new RecordStore(database, writeQueue).load(record.id)).toEqual(record);
  }
});

test('equal hexes of different blocks come back as one object, whatever their text holds', async () => {
  const { database, writeQueue } = setUp();
  const { record } = new Solo().game;
  const hex = { ...record.world.lands['0,0'], name: 'Tab\tand\nbreak "both"' };
  const lands = { ...record.world.lands, '0,0': hex, '-1,-1': structuredClone(hex) };
  await new RecordStore(database, writeQueue).save(amended(record, { world: { lands } }));
  const { world } = await new RecordStore(database, writeQueue).load(record.id);
  expect(world.lands).toEqual(lands);
  expect(world.lands['-1,-1']).toBe(world.lands['0,0']);
});

test('a move writes only the head', async () => {
  const { database, disk, writeQueue } = setUp();
  const [store, solo] = [new RecordStore(database, writeQueue), new Solo().finishDay()];
  await store.save(solo.game.record);
  disk.written = [];
  await store.save(solo.play(setOut).game.record);
  expect(disk.written).toEqual(['head']);
});

test('a failed write is shown, and the next good one loses nothing', async () => {
  const { database, disk, writeQueue } = setUp();
  const [records, documents, solo] = [
    new RecordStore(database, writeQueue),
    new DocumentStore(database, writeQueue, 'doc'),
    new Solo(),
  ];
  const map = (await documents.load()).getMap('m');
  await records.save(solo.game.record);
  disk.full = true;
  map.set('first', 1);
  await records.save(solo.finishDay().game.record);
  expect([writeQueue.state, writeQueue.failure]).toEqual(['failed', 'this device’s storage is full']);
  disk.full = false;
  map.set('second', 2);
  await records.save(solo.play(setOut).game.record);
  await writeQueue.settled();
  expect(writeQueue.state).toBe('saved');
  expect(await new RecordStore(database, writeQueue).load(solo.game.record.id)).toEqual(solo.game.record);
  expect((await new DocumentStore(database, writeQueue, 'doc').load()).getMap('m').toJSON()).toEqual({
    first: 1,
    second: 2,
  });
});

test('compaction drops deleted values', async () => {
  const { database, writeQueue } = setUp();
  const map = (await new DocumentStore(database, writeQueue, 'doc').load()).getMap('m');
  map.set('key', 'unsaid');
  for (let count = 0; count < 210; count++) map.set('key', count);
  await writeQueue.settled();
  const rows = await database.updates.toArray();
  expect(rows.length).toBeLessThan(20);
  expect(rows.some(({ update }) => Buffer.from(update).includes('unsaid'))).toBe(false);
  expect((await new DocumentStore(database, writeQueue, 'doc').load()).getMap('m').get('key')).toBe(209);
});

test('a record of a newer format is refused', async () => {
  const { database, writeQueue } = setUp();
  const { record } = new Solo().game;
  await new RecordStore(database, writeQueue).save({ ...record, format: FORMAT + 1 });
  await expect(new RecordStore(database, writeQueue).load(record.id)).rejects.toThrow('Update the app');
});
