import type { Tile } from '../campaign/backup/backup';
import type { MapImage } from '../world/map-image';
import type { Database } from './database';

/** Those of them that are here. */
export async function readTiles(database: Database, keys: string[]): Promise<Tile[]> {
  return (await database.tiles.bulkGet(keys)).filter((row) => row !== undefined);
}

export function writeTiles(database: Database, owner: string, tiles: Tile[]): Promise<unknown> {
  return database.tiles.bulkPut(tiles.map(({ key, bytes }) => ({ key, owner, bytes })));
}

export function countTiles(database: Database, { id }: MapImage): Promise<number> {
  return database.tiles.where('key').startsWith(`${id}/`).count();
}

/** Drops the owner's tiles of the images whose ids are `unwanted`. */
export async function dropTiles(
  database: Database,
  owner: string,
  unwanted: (image: string) => boolean,
): Promise<void> {
  const keys = await database.tiles.where({ owner }).primaryKeys();
  await database.tiles.bulkDelete(keys.filter((key) => unwanted(key.slice(0, key.indexOf('/')))));
}
