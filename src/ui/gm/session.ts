import * as Y from 'yjs';
import { makeBackupFile, type Tile } from '../../campaign/backup/backup';
import type { Origin } from '../../campaign/backup/comparison';
import { liveLuck } from '../../campaign/luck';
import { newPhrase } from '../../campaign/backup/phrase';
import { FORMAT } from '../../campaign/record/format';
import { newCampaign } from '../../campaign/record/new-campaign';
import { Refusal } from '../../engine/refusal';
import { Referee } from '../../campaign/sync/referee';
import { admit } from '../../campaign/moves/seating';
import type { Setting } from '../../content/sample';
import { LARGEST_FROM_A_PHONE } from '../../link/guard';
import { Host } from '../../link/host';
import type { Found } from '../../link/recovery';
import { Room } from '../../link/room';
import type { Database } from '../../storage/database';
import { askToPersist, certificateIfAny, deviceId, type Keepsake, openKeepsakes } from '../../storage/device';
import { DocumentStore } from '../../storage/document-store';
import { reconnecting } from '../../storage/failures';
import type { OpenStores } from '../../storage/open-stores';
import { RecordStore } from '../../storage/record-store';
import { Scribe } from '../../storage/scribe';
import { dropSpareTiles } from '../../storage/shelf';
import { readTiles } from '../../storage/tiles';
import type { LastBackup } from './backup-reminder';
import { deleteExpiredMaps } from '../../campaign/moves/replacing-maps';

/** A campaign that this tab referees, wired to its storage and its links. */
export interface GmSession {
  database: Database;
  device: string;
  referee: Referee;
  doc: Y.Doc;
  host: Host;
  scribe: Scribe;
  /** Whether the browser has promised not to clear the campaign. */
  persistent: Promise<boolean>;
  lastBackup: Keepsake<LastBackup>;
  /** A phone's copy that is later than this record. */
  laterPlay: Keepsake<Found>;
  /** From memory, so that it can be made even when storage has failed. Only the images are read from there. */
  backupFile(): ReturnType<typeof makeBackupFile>;
  /** Seats a second window of this browser, and gives the id under which it opens. */
  seatWindow(): Promise<string>;
  close(): void;
}

export async function startCampaign(database: Database, setting: Setting): Promise<string> {
  const device = await reconnecting(database, () => deviceId(database));
  const record = newCampaign(setting, { device, phrase: newPhrase(liveLuck.chance) }, liveLuck);
  const scribe = new Scribe();
  await new RecordStore(database, scribe).save(record);
  if (scribe.failure) throw new Refusal(`The campaign could not be saved: ${scribe.failure}.`);
  return record.id;
}

/** The part of a session that outlives its screens while it has play that is not saved. */
interface Loaded extends Pick<GmSession, 'device' | 'referee' | 'doc'> {
  certificate: RTCCertificate | null;
  keepsake: <T>(name: string) => Keepsake<T>;
}

async function load(database: Database, scribe: Scribe, id: string): Promise<Loaded> {
  const records = new RecordStore(database, scribe);
  const [record, doc, device, certificate, keepsake] = await reconnecting(database, () =>
    Promise.all([
      records.load(id),
      new DocumentStore(database, scribe, `gm-${id}`).load(),
      deviceId(database),
      certificateIfAny(database),
      openKeepsakes(database, scribe, `gm-${id}`),
    ]),
  );
  if (!record) throw new Refusal('There is no such campaign on this device.');
  const referee = new Referee(record, doc, (changed) => records.save(changed), liveLuck);
  await referee.start();
  await referee.play(deleteExpiredMaps(Date.now()));
  // An image that was taken off is kept until now, so that this could be undone. Tidying can wait if it fails.
  await dropSpareTiles(database, id, referee.game.record).catch(() => undefined);
  return { device, referee, doc, certificate, keepsake };
}

export async function openCampaign(database: Database, stores: OpenStores, id: string): Promise<GmSession> {
  const { loaded, scribe, leave } = await stores.open(
    `gm-${id}`,
    'This campaign is open in another tab or window. Play there, or close it and try again.',
    (scribe) => load(database, scribe, id),
  );
  const { device, referee, doc, certificate, keepsake } = loaded;
  const tiles = (keys: string[]): Promise<Tile[]> => reconnecting(database, () => readTiles(database, keys));
  const laterPlay = keepsake<Found>('later-play');
  const room = await Room.open(doc, LARGEST_FROM_A_PHONE).catch((error: unknown) => {
    leave();
    throw error;
  });
  const host = new Host(referee, room, {
    certificate,
    wayBack: (phone) => keepsake(`way-back/${phone}`),
    readTiles: tiles,
    origin: keepsake<Origin>('origin').kept,
    laterPlay,
  });
  return {
    database,
    device,
    referee,
    doc,
    host,
    scribe,
    laterPlay,
    persistent: askToPersist(),
    lastBackup: keepsake('last-backup'),
    backupFile: () =>
      makeBackupFile({ record: referee.game.record, document: Y.encodeStateAsUpdate(doc) }, tiles),
    async seatWindow() {
      const seat = liveLuck.newId();
      await referee.play(admit(seat, true));
      await reconnecting(database, () =>
        database.seats.put({
          id: seat,
          format: FORMAT,
          campaign: id,
          name: referee.game.record.table.name,
          device: seat,
          window: true,
        }),
      );
      return seat;
    },
    close() {
      host.close();
      room.close();
      leave();
    },
  };
}
