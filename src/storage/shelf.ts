import { Dexie } from 'dexie';
import * as Y from 'yjs';
import { type Advance, between, unwatched } from '../campaign/advance';
import {
  type Backup,
  inBatches,
  inherit,
  makeBackupFile,
  parseBackupFile,
  parseBackupText,
} from '../campaign/backup/backup';
import { originOf } from '../campaign/backup/comparison';
import { liveRandom } from '../campaign/random';
import { amended, type GmRecord } from '../campaign/record/record';
import { imagesOf } from '../campaign/record/replaced-maps';
import { type BinnedCampaign, cardOf, type Database } from './database';
import { deviceId, dropStoredValues } from './device';
import { readDocument } from './document-store';
import { withLock } from './lock';
import { readRecord, writeRecord } from './record-store';
import { eraseSeat } from './seats';
import { countTiles, dropTiles, writeTiles } from './tiles';
import { Damage } from '../campaign/record/checking';
import { Refusal } from '../engine/refusal';
import type { World } from '../world/world';

// Whole campaigns coming onto this device and leaving it. Each change is one transaction.

const OPEN_ELSEWHERE = 'This campaign is open in another tab or window. Close it there first.';

export async function readCampaign(database: Database, id: string): Promise<Backup | null> {
  const record = await readRecord(database, id);
  if (!record) return null;
  return { record, document: Y.encodeStateAsUpdate(await readDocument(database, `gm-${id}`)) };
}

export function isDamaged(database: Database, id: string): Promise<boolean> {
  return readRecord(database, id).then(
    () => false,
    (error: unknown) => error instanceof Damage,
  );
}

function imageIdsOf(record: GmRecord | null): string[] {
  return record ? imagesOf(record).map(({ id }) => id) : [];
}

/** Its tiles stay where they are, so that the bin needs next to no room of its own. */
async function toBinned(
  backup: Backup,
  fate: BinnedCampaign['fate'],
  advance = unwatched,
): Promise<BinnedCampaign> {
  const { id: campaign, name, day, part, rules } = cardOf(backup.record);
  const { file } = await makeBackupFile(backup, undefined, advance);
  return {
    id: liveRandom.newId(),
    campaign,
    name,
    day,
    part,
    rules,
    fate,
    deletedAt: Date.now(),
    images: imageIdsOf(backup.record),
    file: new Uint8Array(await file.arrayBuffer()),
  };
}

export async function putInBin(database: Database, backup: Backup): Promise<void> {
  await database.bin.add(await toBinned(backup, 'set aside'));
}

/** Drops the campaign's tiles that neither `record` nor any version of it in the bin needs: all, or `only` some. */
export async function dropSpareTiles(
  database: Database,
  id: string,
  record: GmRecord | null,
  only?: string[],
): Promise<void> {
  const needed = new Set(imageIdsOf(record));
  await database.bin.each(({ campaign, images = [] }) => {
    if (campaign === id) for (const image of images) needed.add(image);
  });
  await dropTiles(database, `gm-${id}`, (image) => !needed.has(image) && (only?.includes(image) ?? true));
}

/** Writes nothing, so that it works on a full disk. */
async function erase(database: Database, id: string): Promise<void> {
  await Promise.all([
    database.campaigns.delete(id),
    database.rows.where({ campaign: id }).delete(),
    database.updates.where({ document: `gm-${id}` }).delete(),
    database.own.delete(`gm-${id}/later-play`),
  ]);
}

/** Once no version of a campaign is left, its ways back to the phones and its windows' seats go too. */
async function dropRemains(database: Database, id: string): Promise<void> {
  if (await database.campaigns.get(id)) return;
  if (await database.bin.filter(({ campaign }) => campaign === id).count()) return;
  await dropStoredValues(database, `gm-${id}`);
  const windows = database.seats.filter(({ campaign, window }) => window && campaign === id);
  for (const seat of await windows.primaryKeys()) await eraseSeat(database, seat);
}

/**
 * A phone's copy has no tiles, and a map drawn over an image that is not there would be blank. The players' image stays
 * named, since the phones still have it.
 */
async function withImagesAtHand(database: Database, record: GmRecord, { tiles }: Backup): Promise<GmRecord> {
  const lost = new Set<string>();
  for (const image of imagesOf(record))
    if (
      !tiles?.keys.some((key) => key.startsWith(`${image.id}/`)) &&
      (await countTiles(database, image)) === 0
    )
      lost.add(image.id);
  const atHand = (images: World['images'], spared?: string): World['images'] =>
    Object.fromEntries(
      Object.entries(images).filter(([whose, image]) => whose === spared || !lost.has(image?.id)),
    );
  return amended(record, {
    world: { images: atHand(record.world.images, 'players') },
    history: {
      replacedMaps: record.history.replacedMaps.map((map) => ({ ...map, images: atHand(map.images) })),
    },
  });
}

/** Moves the campaign, if it is here, to the bin, and puts another in its place. Cancelled, it changes nothing. */
function replace(
  database: Database,
  id: string,
  next: Backup | null,
  advance: Advance,
  fromBin?: string,
): Promise<void> {
  return withLock(`gm-${id}`, OPEN_ELSEWHERE, async () => {
    const current = await readCampaign(database, id).catch((error: unknown) => {
      // One that is damaged cannot go to the bin. Whoever restores a file over it has been told so.
      if (!(error instanceof Damage) || !next) throw error;
      if (fromBin) throw new Refusal('The version on this device is damaged. Delete it for good first');
      return null;
    });
    const binned =
      current && (await toBinned(current, next ? 'replaced' : 'deleted', between(0.1, 0.5, advance)));
    await advance(0.5);
    const record = next && (await withImagesAtHand(database, inherit(next, await deviceId(database)), next));
    // Phones may have seen this device's own later epochs, which must not be mistaken for the new one.
    if (record && current)
      record.table.stamp.epoch = Math.max(record.table.stamp.epoch, current.record.table.stamp.epoch + 1);
    await advance(0.6);
    const origin = record && (await originOf(next, record.table.stamp.epoch));
    // A transaction would end by itself while the page is painted.
    const advanceWithin: Advance = (share) => Dexie.waitFor(advance(0.7 + 0.3 * share));
    await database.transaction('rw', database.tables, async () => {
      if (binned) await database.bin.add(binned);
      if (fromBin) await database.bin.delete(fromBin);
      await erase(database, id);
      if (next && record) {
        const { tiles, document } = next;
        const keys = tiles?.keys ?? [];
        for (const batch of inBatches(keys)) {
          await advanceWithin(keys.indexOf(batch[0] as string) / keys.length);
          await writeTiles(database, `gm-${id}`, tiles?.read(batch) ?? []);
        }
        await writeRecord(database, null, record);
        await database.updates.add({ document: `gm-${id}`, update: document });
        await database.own.put({ key: `gm-${id}/origin`, value: origin });
      }
      await dropSpareTiles(database, id, record);
      await advanceWithin(1);
    });
  });
}

export function deleteCampaign(database: Database, id: string, advance = unwatched): Promise<void> {
  return replace(database, id, null, advance);
}

/** Reads nothing of the campaign, so that one which cannot be opened can be deleted too. */
export function deleteForGood(database: Database, id: string): Promise<void> {
  return withLock(`gm-${id}`, OPEN_ELSEWHERE, () =>
    database.transaction('rw', database.tables, async () => {
      await erase(database, id);
      await dropSpareTiles(database, id, null);
      await dropRemains(database, id);
    }),
  );
}

export async function emptyFromBin(
  database: Database,
  { id, campaign, images = [] }: BinnedCampaign,
): Promise<void> {
  // Undefined for a campaign that cannot be read, whose images must then all stay.
  const record = images.length > 0 ? await readRecord(database, campaign).catch(() => undefined) : undefined;
  await database.transaction('rw', database.tables, async () => {
    await database.bin.delete(id);
    if (record !== undefined) await dropSpareTiles(database, campaign, record, images);
    await dropRemains(database, campaign);
  });
}

export function restoreCampaign(database: Database, backup: Backup, advance = unwatched): Promise<void> {
  return replace(database, backup.record.id, backup, advance);
}

export async function bringBack(
  database: Database,
  { id, campaign, file }: BinnedCampaign,
  advance = unwatched,
): Promise<void> {
  const reading = between(0, 0.5, advance);
  const backup =
    typeof file === 'string'
      ? (await parseBackupText(file, reading))[0]
      : await parseBackupFile(new Blob([file]), reading);
  await replace(database, campaign, backup, between(0.5, 1, advance), id);
}
