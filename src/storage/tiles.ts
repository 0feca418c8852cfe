import { fromBase64, toBase64 } from 'lib0/buffer';
import type { MapImage } from '../world/map-image';
import type { Database } from './database';

/** Tiles by key, in base64: as a backup file holds them, and as the link sends them. */
export type TileTexts = Record<string, string>;

export async function readTiles(database: Database, images: (MapImage | undefined)[]): Promise<TileTexts> {
  const prefixes = images.flatMap((image) => (image ? `${image.id}/` : []));
  const rows = await database.tiles.where('key').startsWithAnyOf(prefixes).toArray();
  return Object.fromEntries(rows.map(({ key, bytes }) => [key, toBase64(bytes)]));
}

export function writeTiles(database: Database, owner: string, tiles: TileTexts): Promise<unknown> {
  return database.tiles.bulkPut(
    Object.entries(tiles).map(([key, text]) => ({ key, owner, bytes: fromBase64(text).slice() })),
  );
}

export function countTiles(database: Database, { id }: MapImage): Promise<number> {
  return database.tiles.where('key').startsWith(`${id}/`).count();
}

/** An image that was replaced is kept until the campaign is next opened, so that replacing it can be undone. */
export async function dropOtherTiles(
  database: Database,
  owner: string,
  kept: (MapImage | undefined)[],
): Promise<void> {
  const keys = await database.tiles.where({ owner }).primaryKeys();
  await database.tiles.bulkDelete(
    keys.filter((key) => !kept.some((image) => image && key.startsWith(`${image.id}/`))),
  );
}
