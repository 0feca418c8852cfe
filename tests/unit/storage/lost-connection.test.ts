import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { makeBackupFile, parseBackupFile } from '../../../src/campaign/backup/backup';
import { openDatabase } from '../../../src/storage/database';
import { reconnecting } from '../../../src/storage/failures';
import { readTiles, writeTiles } from '../../../src/storage/tiles';
import { Backdrop } from '../../../src/ui/map/backdrop';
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

test('nor does it wait for ever on a database that never answers', async () => {
  const database = await databaseAfterSleep();
  vi.spyOn(indexedDB, 'open').mockReturnValue({});
  expect(await backUpAndRead(database)).toEqual({ lacksImages: true, tiles: [] });
}, 15_000);

test('a tile of the map that could not be read is asked for again', async () => {
  const backdrop = new Backdrop(await databaseAfterSleep());
  vi.stubGlobal('createImageBitmap', async () => ({}));
  const pen = { context: {}, camera: { x: 0, y: 0, k: 40 } };
  const draw = () => backdrop.draw(pen, campaign.record.world.images.gm, { x: 800, y: 600 }, 1);
  const opening = refuseToOpen();
  expect(await draw()).toBe(false);
  opening.mockRestore();
  expect(await draw()).toBe(true);
});
