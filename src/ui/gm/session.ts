import * as Y from 'yjs';
import type { Advance } from '../../campaign/advance';
import { makeBackupFile, type Tile } from '../../campaign/backup/backup';
import type { Origin } from '../../campaign/backup/comparison';
import { newPhrase } from '../../campaign/backup/phrase';
import { deleteExpiredMaps } from '../../campaign/moves/replacing-maps';
import { admit } from '../../campaign/moves/seating';
import { liveRandom } from '../../campaign/random';
import { FORMAT } from '../../campaign/record/format';
import { newCampaign } from '../../campaign/record/new-campaign';
import { Referee } from '../../campaign/sync/referee';
import type { Scenario } from '../../content/sample';
import { Refusal } from '../../engine/refusal';
import type { Found } from '../../link/backup/recovery';
import { Host } from '../../link/host';
import { LARGEST_FROM_A_PHONE } from '../../link/transport/guard';
import type { Database } from '../../storage/database';
import {
  askToPersist,
  certificateIfAny,
  deviceId,
  openStoredValues,
  type StoredValue,
} from '../../storage/device';
import { DocumentStore } from '../../storage/document-store';
import { reconnecting } from '../../storage/failures';
import type { OpenStores } from '../../storage/open-stores';
import { RecordStore } from '../../storage/record-store';
import { dropSpareTiles } from '../../storage/shelf';
import { readTiles } from '../../storage/tiles';
import { WriteQueue } from '../../storage/write-queue';
import { afterPaint } from '../shell/after-paint';
import { Cutter } from '../art/cutter';
import type { LastBackup } from './settings/backup-reminder';

/** A campaign that this tab referees, wired to its storage and its links. */
export interface GmSession {
  database: Database;
  device: string;
  referee: Referee;
  /** Empty until `ready`. */
  doc: Y.Doc;
  /** The screens are drawn from the record alone, so the document is read after they are first painted. Moves wait for it. */
  ready: Promise<void>;
  host: Host;
  cutter: Cutter;
  writeQueue: WriteQueue;
  /** Whether the browser has promised not to clear the campaign. */
  persistent: Promise<boolean>;
  lastBackup: StoredValue<LastBackup>;
  /** A phone's copy that is later than this record. */
  laterPlay: StoredValue<Found>;
  /** From memory, so that it can be made even when storage has failed. Only the images are read from there. */
  backupFile(advance?: Advance): ReturnType<typeof makeBackupFile>;
  /** Seats a second window of this browser, and gives the id under which it opens. */
  seatWindow(display: boolean): Promise<string>;
  close(): void;
}

export async function startCampaign(database: Database, scenario: Scenario): Promise<string> {
  const device = await reconnecting(database, () => deviceId(database));
  const record = newCampaign(scenario, { device, phrase: newPhrase(liveRandom.chance) }, liveRandom);
  const writeQueue = new WriteQueue();
  await new RecordStore(database, writeQueue).save(record);
  if (writeQueue.failure) throw new Refusal(`The campaign could not be saved: ${writeQueue.failure}.`);
  return record.id;
}

/** The part of a session that outlives its screens while it has play that is not saved. */
interface Loaded extends Pick<GmSession, 'device' | 'referee' | 'doc' | 'ready'> {
  certificate: RTCCertificate | null;
  storedValue: <T>(name: string) => StoredValue<T>;
}

async function begin(database: Database, referee: Referee): Promise<void> {
  await Promise.all([referee.start(), referee.play(deleteExpiredMaps(Date.now()))]);
  const { record } = referee.game;
  // An image that was taken off is kept until now, so that this could be undone. Tidying can wait if it fails.
  await dropSpareTiles(database, record.id, record).catch(() => undefined);
}

async function load(database: Database, writeQueue: WriteQueue, id: string): Promise<Loaded> {
  const records = new RecordStore(database, writeQueue);
  const [record, device, certificate, storedValue] = await reconnecting(database, () =>
    Promise.all([
      records.load(id),
      deviceId(database),
      certificateIfAny(database),
      openStoredValues(database, writeQueue, `gm-${id}`),
    ]),
  );
  if (!record) throw new Refusal('There is no such campaign on this device.');
  const store = new DocumentStore(database, writeQueue, `gm-${id}`);
  const reading = afterPaint().then(() => reconnecting(database, () => store.load()));
  const referee = new Referee(record, store.doc, (changed) => records.save(changed), liveRandom, reading);
  return { device, referee, doc: store.doc, ready: begin(database, referee), certificate, storedValue };
}

export async function openCampaign(database: Database, stores: OpenStores, id: string): Promise<GmSession> {
  const { loaded, writeQueue, leave } = await stores.open(
    `gm-${id}`,
    'This campaign is open in another tab or window. Play there, or close it and try again.',
    (writeQueue) => load(database, writeQueue, id),
  );
  const { device, referee, doc, certificate, storedValue } = loaded;
  const tiles = (keys: string[]): Promise<Tile[]> => reconnecting(database, () => readTiles(database, keys));
  const laterPlay = storedValue<Found>('later-play');
  const room = loaded.ready
    .then(() => import('../../link/transport/room'))
    .then(({ Room }) => Room.open(doc, LARGEST_FROM_A_PHONE));
  const cutter = new Cutter(tiles);
  const host = new Host(referee, room, {
    certificate,
    wayBack: (phone) => storedValue(`way-back/${phone}`),
    readTiles: tiles,
    cutPatch: cutter.cut,
    origin: storedValue<Origin>('origin').kept,
    laterPlay,
  });
  return {
    database,
    device,
    referee,
    doc,
    ready: room.then(() => undefined),
    host,
    cutter,
    writeQueue,
    laterPlay,
    persistent: askToPersist(),
    lastBackup: storedValue('last-backup'),
    async backupFile(advance) {
      await loaded.ready;
      return makeBackupFile(
        { record: referee.game.record, document: Y.encodeStateAsUpdate(doc) },
        tiles,
        advance,
      );
    },
    async seatWindow(display) {
      const seat = liveRandom.newId();
      await referee.play(admit(seat, true, undefined, display));
      await reconnecting(database, () =>
        database.seats.put({
          id: seat,
          format: FORMAT,
          campaign: id,
          name: referee.game.record.table.name,
          device: seat,
          window: true,
          display,
        }),
      );
      return seat;
    },
    close() {
      host.close();
      cutter.close();
      // The lock is held until the start has written all that it will.
      void room
        .then((opened) => opened.close())
        .catch(() => undefined)
        .then(leave);
    },
  };
}
