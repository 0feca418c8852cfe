import * as Y from 'yjs';
import { makeBackupFile } from '../../campaign/backup/backup';
import { liveLuck } from '../../campaign/luck';
import { partsOf, type PartyDocument } from '../../campaign/sync/party-document';
import { newPhrase } from '../../campaign/backup/phrase';
import { FORMAT } from '../../campaign/record/format';
import { newCampaign } from '../../campaign/record/new-campaign';
import { Refusal } from '../../campaign/refusal';
import { Referee } from '../../campaign/sync/referee';
import { admit } from '../../campaign/moves/seating';
import type { Setting } from '../../content/sample';
import { LARGEST_FROM_A_PHONE } from '../../link/guard';
import { Host } from '../../link/host';
import { Room } from '../../link/room';
import type { Database } from '../../storage/database';
import {
  askToPersist,
  deviceCertificate,
  deviceId,
  type Keepsake,
  openKeepsakes,
} from '../../storage/device';
import { DocumentStore } from '../../storage/document-store';
import { holdLock } from '../../storage/lock';
import { RecordStore } from '../../storage/record-store';
import { Scribe } from '../../storage/scribe';
import { dropOtherTiles, readTiles } from '../../storage/tiles';
import type { MapImage } from '../../world/map-image';
import type { LastBackup } from './backup-reminder';

/** A campaign that this tab referees, wired to its storage and its links. */
export interface GmSession {
  database: Database;
  device: string;
  referee: Referee;
  doc: Y.Doc;
  parts: PartyDocument;
  host: Host;
  scribe: Scribe;
  /** Whether the browser has promised not to clear the campaign. */
  persistent: Promise<boolean>;
  lastBackup: Keepsake<LastBackup>;
  /** From memory, so that it can be made even when the disk is full. */
  backupFile(): Promise<string>;
  /** Seats a second window of this browser, and gives the id under which it opens. */
  seatWindow(): Promise<string>;
  close(): void;
}

export async function startCampaign(database: Database, setting: Setting): Promise<string> {
  const record = newCampaign(
    setting,
    { device: await deviceId(database), phrase: newPhrase(liveLuck.chance) },
    liveLuck,
  );
  const scribe = new Scribe();
  await new RecordStore(database, scribe).save(record);
  if (scribe.failure) throw new Refusal(`The campaign could not be saved: ${scribe.failure}.`);
  return record.id;
}

async function wire(database: Database, id: string, release: () => void): Promise<GmSession> {
  const scribe = new Scribe();
  const records = new RecordStore(database, scribe);
  const [record, doc, device, certificate, keepsake] = await Promise.all([
    records.load(id),
    new DocumentStore(database, scribe, `gm-${id}`).load(),
    deviceId(database),
    deviceCertificate(database),
    openKeepsakes(database, scribe, `gm-${id}`),
  ]);
  if (!record) throw new Refusal('There is no such campaign on this device.');
  const referee = new Referee(record, doc, (changed) => records.save(changed), liveLuck);
  await referee.start();
  const room = await Room.open(doc, LARGEST_FROM_A_PHONE);
  const host = new Host(referee, room, {
    certificate,
    wayBack: (phone) => keepsake(`way-back/${phone}`),
    tilesOf: (image) => readTiles(database, [image]),
  });
  const images = (): MapImage[] => Object.values(referee.game.record.world.images);
  await scribe.write(database.tiles, () => dropOtherTiles(database, `gm-${id}`, images()));
  return {
    database,
    device,
    referee,
    doc,
    host,
    scribe,
    parts: partsOf(doc),
    persistent: askToPersist(),
    lastBackup: keepsake('last-backup'),
    backupFile: async () =>
      makeBackupFile({
        record: referee.game.record,
        document: Y.encodeStateAsUpdate(doc),
        tiles: await readTiles(database, images()),
      }),
    async seatWindow() {
      const seat = liveLuck.newId();
      await referee.play(admit(seat, true));
      await database.seats.put({
        id: seat,
        format: FORMAT,
        campaign: id,
        name: record.table.name,
        device: seat,
        window: true,
      });
      return seat;
    },
    close() {
      host.close();
      room.close();
      void scribe.settled().then(release);
    },
  };
}

export async function openCampaign(database: Database, id: string): Promise<GmSession> {
  const release = await holdLock(`gm-${id}`);
  if (!release)
    throw new Refusal(
      'This campaign is open in another tab or window. Play there, or close it and try again.',
    );
  return wire(database, id, release).catch((error: Error) => {
    release();
    throw error;
  });
}
