import * as Y from 'yjs';
import { tileKeysOf } from '../../../src/campaign/backup/backup';
import { Sealer } from '../../../src/campaign/backup/sealed-copy';
import { amended } from '../../../src/campaign/record/record';
import { Solo } from './table';

export const EMPTY = Y.encodeStateAsUpdate(new Y.Doc());

export const backupAt = (days) => ({
  record: Array.from({ length: days }).reduce((solo) => solo.finishDay(), new Solo()).game.record,
  document: EMPTY,
});

/** With a GM's map image, of five tiles unless it is larger. */
export function withImage(backup, id, makeBytes = () => Buffer.from(id), side = 1024) {
  const image = { id, width: side, height: side, origin: { x: 0, y: 0 }, scale: { x: 40, y: 40 } };
  const record = amended(backup.record, { world: { images: { gm: image } } });
  const keys = tileKeysOf(record);
  const bytes = new Map(keys.map((key) => [key, makeBytes()]));
  const read = (some) => some.map((key) => ({ key, bytes: new Uint8Array(bytes.get(key)) }));
  return { ...backup, record, tiles: { keys, read } };
}

/** As a phone holds it once every part has come. */
export async function sealWhole(key, record, label) {
  const copyWith = await new Sealer(key).seal(record, label);
  const copy = await copyWith((await copyWith([])).needs);
  return { ...copy, parts: Object.values(copy.parts) };
}

export const readerOf = (backup) => async (keys) => backup.tiles.read(keys);
export const tilesIn = ({ tiles }) => tiles.read(tiles.keys);
