import { fromBase64, toBase64 } from 'lib0/buffer';
import { wait } from 'lib0/promise';
import * as Y from 'yjs';
import { allTilesOf } from '../../world/map-image';
import { type Advance, between, unwatched } from '../advance';
import { liveRandom } from '../random';
import { amended, type GmRecord } from '../record/record';
import { imagesOf } from '../record/replaced-maps';
import { latest, readStamp } from '../record/stamp';
import { Refusal } from '../../engine/refusal';
import { replayTurn } from '../replay';
import { partsOf } from '../sync/party-document';
import { project } from '../view/projection';
import { checksumOf } from './checksum';
import { faultIn, LARGEST_TEXT, makeEnvelope, parseEnvelope } from './envelope';
import { migrate } from '../record/migrate';

/** Browsers cannot read a much larger file in one piece. */
const LARGEST_BACKUP = 2_000_000_000;
/** Tiles past these are left out, so that no backup is too large to restore. A plain ZIP lists 65,535 files. */
const MOST_TILES = { bytes: LARGEST_BACKUP - LARGEST_TEXT, count: 60_000 };
const TILES_AT_ONCE = 32;
/** Storage that takes this long over so few may never answer. */
const TILES_MS = 10_000;

export interface Tile {
  key: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A whole campaign. The party document comes too, so that phones' later edits still merge with it. */
export interface Backup {
  record: GmRecord;
  document: Uint8Array;
  /** The map images' tiles, to be unpacked a few at a time. A phone's copy has none. */
  tiles?: { keys: string[]; read(keys: string[]): Tile[] };
}

export function tileKeysOf(record: GmRecord): string[] {
  return [...new Set(imagesOf(record).flatMap((image) => allTilesOf(image).map(({ key }) => key)))];
}

export function* inBatches(keys: string[]): Generator<string[]> {
  for (let at = 0; at < keys.length; at += TILES_AT_ONCE) yield keys.slice(at, at + TILES_AT_ONCE);
}

/** A ZIP. It is made even if `readTiles` fails, for the campaign matters more than its images. */
export async function makeBackupFile(
  { record, document }: Backup,
  readTiles: (keys: string[]) => Promise<Tile[]> = () => Promise.resolve([]),
  advance = unwatched,
): Promise<{ file: Blob; lacksImages: boolean }> {
  const zip = new (await import('./zip')).ZipWriter();
  const keys = tileKeysOf(record);
  const tileChecksums: Record<string, string> = {};
  const tilesShare = keys.length > 0 ? 0.5 : 0;
  let size = 0;
  for (const batch of inBatches(keys.slice(0, MOST_TILES.count))) {
    await advance((tilesShare * keys.indexOf(batch[0] as string)) / keys.length);
    const tiles = await Promise.race([readTiles(batch).catch(() => null), wait(TILES_MS)]);
    if (!tiles) break;
    for (const { bytes } of tiles) size += bytes.length;
    if (size > MOST_TILES.bytes) break;
    for (const { key, bytes } of tiles) tileChecksums[key] = await checksumOf(bytes);
    zip.addTiles(tiles);
  }
  const text = await makeEnvelope({ record, document: toBase64(document), tileChecksums });
  return {
    file: await zip.finish(text, between(tilesShare, 1, advance)),
    lacksImages: Object.keys(tileChecksums).length < keys.length,
  };
}

/** Proves that the campaign opens before anything is stored. */
export async function tried(stored: unknown, document: Uint8Array, advance = unwatched): Promise<Backup> {
  try {
    Y.applyUpdate(new Y.Doc(), document);
  } catch {
    throw faultIn('document', 'is damaged');
  }
  await advance(0.5);
  try {
    const record = migrate(stored);
    project(replayTurn(record, liveRandom));
    return { record, document };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    console.error(error);
    throw new Refusal('This backup does not hold a campaign that can be played. Try an earlier one.');
  }
}

/** A whole backup of format 1 or 2, or the text of a later one. Gives the checksums of the tiles beside it. */
export async function parseBackupText(
  text: string,
  advance = unwatched,
): Promise<[Backup, checksums: Record<string, string>]> {
  await advance(0.2);
  const { content, intact } = await parseEnvelope(text);
  await advance(0.5);
  // Tried first, because the name of a faulty field says more than a checksum that does not match.
  const backup = await tried(content.record, fromBase64(content.document), between(0.5, 1, advance));
  if (!intact)
    throw new Refusal(
      'This backup was changed after it was made, so it cannot be trusted. Use an unedited copy.',
    );
  const { tiles, tileChecksums = {} } = content;
  if (tiles)
    backup.tiles = {
      keys: tileKeysOf(backup.record).filter((key) => key in tiles),
      read: (keys) => keys.map((key) => ({ key, bytes: fromBase64(tiles[key] as string).slice() })),
    };
  return [backup, tileChecksums];
}

async function parseZip(file: Blob, advance: Advance): Promise<Backup> {
  const { ZipReader, pathOfTile } = await import('./zip');
  const zip = new ZipReader(new Uint8Array(await file.arrayBuffer()));
  const [backup, checksums] = await parseBackupText(zip.text(), between(0, 0.5, advance));
  const keys = tileKeysOf(backup.record).filter((key) => key in checksums);
  for (const batch of inBatches(keys)) {
    await advance(0.5 + keys.indexOf(batch[0] as string) / keys.length / 2);
    for (const { key, bytes } of zip.tiles(batch))
      if ((await checksumOf(bytes)) !== checksums[key]) throw faultIn(pathOfTile(key), 'is damaged');
  }
  return keys.length > 0 ? { ...backup, tiles: { keys, read: (batch) => zip.tiles(batch) } } : backup;
}

export async function parseBackupFile(file: Blob, advance = unwatched): Promise<Backup> {
  const isZip = (await file.slice(0, 2).text()) === 'PK';
  const limit = isZip ? LARGEST_BACKUP : LARGEST_TEXT;
  if (file.size > limit)
    throw new Refusal(`A backup of this kind is at most ${limit / 1e6} MB; this file is larger.`);
  return isZip ? parseZip(file, advance) : (await parseBackupText(await file.text(), advance))[0];
}

/**
 * The record as the device that restores it holds it: a new epoch, so that the old device steps down, which
 * remembers how far the backup went, so that a table which went farther is noticed.
 */
export function inherit({ record, document }: Backup, device: string): GmRecord {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, document);
  const inherited = latest(record.table.stamp, readStamp(partsOf(doc).view.get('stamp')));
  return amended(record, {
    table: {
      inherited,
      overtakenBy: null,
      stamp: { epoch: inherited.epoch + 1, device, revision: 0 },
      // A second window belonged to the old device.
      seats: record.table.seats.filter((seat) => !seat.window),
    },
  });
}
