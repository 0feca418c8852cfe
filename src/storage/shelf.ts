import * as Y from 'yjs';
import { type Backup, inherit, makeBackupFile, parseBackupFile } from '../campaign/backup/backup';
import { liveLuck } from '../campaign/luck';
import { Refusal } from '../campaign/refusal';
import type { BinnedCampaign, Database } from './database';
import { deviceId } from './device';
import { readDocument } from './document-store';
import { holdLock } from './lock';
import { readRecord, writeRecord } from './record-store';
import { dropOtherTiles, readTiles, writeTiles } from './tiles';

// Whole campaigns coming onto this device and leaving it. Each change is one transaction.

export async function readCampaign(database: Database, id: string): Promise<Backup | null> {
  const record = await readRecord(database, id);
  if (!record) return null;
  const document = Y.encodeStateAsUpdate(await readDocument(database, `gm-${id}`));
  return { record, document, tiles: await readTiles(database, Object.values(record.world.images)) };
}

async function toBinned(backup: Backup): Promise<BinnedCampaign> {
  const {
    id: campaign,
    table: { name },
    turn,
  } = backup.record;
  return {
    id: liveLuck.newId(),
    campaign,
    name,
    day: turn.start.day,
    deletedAt: Date.now(),
    file: await makeBackupFile(backup),
  };
}

export async function putInBin(database: Database, backup: Backup): Promise<void> {
  await database.bin.add(await toBinned(backup));
}

/** Moves the campaign, if it is here, to the bin, and puts another in its place. */
async function replace(database: Database, id: string, next: Backup | null, fromBin?: string): Promise<void> {
  const release = await holdLock(`gm-${id}`);
  if (!release) throw new Refusal('This campaign is open in another tab or window. Close it there first.');
  try {
    const current = await readCampaign(database, id);
    const binned = current && (await toBinned(current));
    const record = next && inherit(next, await deviceId(database));
    // Phones may have seen this device's own later epochs, which must not be mistaken for the new one.
    if (record && current)
      record.table.stamp.epoch = Math.max(record.table.stamp.epoch, current.record.table.stamp.epoch + 1);
    const { campaigns, rows, updates, bin, tiles } = database;
    await database.transaction('rw', [campaigns, rows, updates, bin, tiles], async () => {
      if (binned) await bin.add(binned);
      if (fromBin) await bin.delete(fromBin);
      await Promise.all([
        campaigns.delete(id),
        rows.where({ campaign: id }).delete(),
        updates.where({ document: `gm-${id}` }).delete(),
      ]);
      // A phone's copy has no images, so those that are here are kept for it.
      if (!next || !record) {
        await dropOtherTiles(database, `gm-${id}`, []);
        return;
      }
      await writeTiles(database, `gm-${id}`, next.tiles ?? {});
      await writeRecord(database, null, record);
      await updates.add({ document: `gm-${id}`, update: next.document });
    });
  } finally {
    release();
  }
}

export function deleteCampaign(database: Database, id: string): Promise<void> {
  return replace(database, id, null);
}

export function restoreCampaign(database: Database, backup: Backup): Promise<void> {
  return replace(database, backup.record.id, backup);
}

export async function bringBack(database: Database, binned: BinnedCampaign): Promise<void> {
  await replace(database, binned.campaign, await parseBackupFile(new Blob([binned.file])), binned.id);
}
