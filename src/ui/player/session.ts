import { toBase64 } from 'lib0/buffer';
import * as Y from 'yjs';
import { liveLuck } from '../../campaign/luck';
import { Player } from '../../campaign/sync/player';
import { FORMAT } from '../../campaign/record/format';
import { Refusal } from '../../campaign/refusal';
import type { Lodging, Place } from '../../link/guest';
import type { Pass } from '../../link/messages';
import type { Room } from '../../link/room';
import { type Database, refuseNewerFormat, type SeatCard } from '../../storage/database';
import { askToPersist, deviceCertificate, deviceId, openKeepsakes } from '../../storage/device';
import { DocumentStore, readDocument } from '../../storage/document-store';
import { holdLock } from '../../storage/lock';
import { Scribe } from '../../storage/scribe';
import { writeTiles } from '../../storage/tiles';

/** This device's seat at one table, wired to its storage. */
export interface SeatSession extends Place {
  database: Database;
  card: SeatCard;
  doc: Y.Doc;
  player: Player;
  scribe: Scribe;
  close(): void;
}

export async function openSeat(database: Database, id: string): Promise<SeatSession> {
  const card = await database.seats.get(id);
  if (!card) throw new Refusal('This device has no seat at that table. Join it again from the first screen.');
  refuseNewerFormat(card.format);
  const release = await holdLock(`seat-${id}`);
  if (!release)
    throw new Refusal('This seat is open in another tab or window. Play there, or close it and try again.');
  const scribe = new Scribe();
  const [doc, certificate, keepsake] = await Promise.all([
    new DocumentStore(database, scribe, `seat-${id}`).load(),
    deviceCertificate(database),
    openKeepsakes(database, scribe, `seat-${id}`),
  ]);
  void askToPersist();
  const player = new Player(card.device, doc, () => scribe.settled(), liveLuck);
  // The copy's turn is kept beside it, so that starting up need not read the copy.
  const [pass, copy] = [keepsake<Pass>('pass'), keepsake<string>('copy')];
  let room: Promise<Room> | undefined;
  return {
    database,
    card,
    doc,
    player,
    scribe,
    room: () => (room ??= import('../../link/room').then(({ Room }) => Room.open(doc))),
    certificate,
    campaign: card.campaign,
    device: card.device,
    window: card.window,
    wayBack: keepsake('way-back'),
    get copy() {
      return copy.kept;
    },
    get pass() {
      return pass.kept;
    },
    stamp: () => player.stamp,
    keepPass: (given) => void pass.keep(given),
    keepTile: (key, data) =>
      void scribe.write(database.tiles, () => writeTiles(database, `seat-${id}`, { [key]: data })),
    keepCopy: (given) =>
      void scribe.write(database.copies, async () => {
        await database.copies.put({ ...given, seat: id });
        void copy.keep(given.turn);
      }),
    close() {
      void room?.then((opened) => opened.close());
      void scribe.settled().then(release);
    },
  };
}

/** A phone that has sat at this table before gets its old seat back. */
export async function takeSeat(database: Database, campaign: string, name: string): Promise<SeatSession> {
  const kept = await database.seats.get(campaign);
  await database.seats.put({
    id: campaign,
    format: FORMAT,
    campaign,
    device: await deviceId(database),
    window: false,
    ...kept,
    name,
  });
  return openSeat(database, campaign);
}

export async function findCopy(database: Database, tag: string): ReturnType<Lodging['findCopy']> {
  const copy = await database.copies.get({ tag });
  if (!copy) return null;
  return {
    sealed: copy.sealed,
    document: toBase64(Y.encodeStateAsUpdate(await readDocument(database, `seat-${copy.seat}`))),
  };
}
