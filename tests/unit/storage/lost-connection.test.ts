import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { makeBackupFile, parseBackupFile } from '../../../src/campaign/backup/backup';
import { openDatabase } from '../../../src/storage/database';
import { reconnecting } from '../../../src/storage/failures';
import { readTiles, writeTiles } from '../../../src/storage/tiles';
import { backupAt, tilesIn, withImage } from '../support/backups';
import { loseConnection, refuseToOpen } from '../support/lost-database';

afterEach(() => vi.restoreAllMocks());

const campaign = withImage(backupAt(3), 'map');

async function databaseAfterSleep() {
  const database = openDatabase(expect.getState().currentTestName);
  await writeTiles(database, campaign.record.id, tilesIn(campaign));
  loseConnection(database);
  return database;
}

async function backUpAndRead(database) {
  const tiles = (keys) => reconnecting(database, () => readTiles(database, keys));
  const { file, lacksImages } = await makeBackupFile(campaign, tiles);
  const restored = await parseBackupFile(file);
  expect(restored.record).toEqual(campaign.record);
  return { lacksImages, tiles: restored.tiles ? tilesIn(restored) : [] };
}

test('a backup after a lost connection has its map images', async () => {
  const database = await databaseAfterSleep();
  expect(await backUpAndRead(database)).toEqual({ lacksImages: false, tiles: tilesIn(campaign) });
});

test('with a database that will not open again, it has all else, and says so', async () => {
  const database = await databaseAfterSleep();
  refuseToOpen();
  expect(await backUpAndRead(database)).toEqual({ lacksImages: true, tiles: [] });
});
