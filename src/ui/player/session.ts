import { liveLuck } from '../../campaign/luck';
import { Player } from '../../campaign/player';
import { FORMAT, Refusal } from '../../campaign/record';
import type { Place } from '../../link/guest';
import { Room } from '../../link/room';
import { type Database, deviceId, refuseNewerFormat, type SeatCard } from '../../storage/database';
import { DocumentStore } from '../../storage/document-store';
import { holdLock } from '../../storage/lock';
import { Scribe } from '../../storage/scribe';

/** This device's seat at one table, wired to its storage. */
export interface SeatSession extends Place {
  card: SeatCard;
  player: Player;
  scribe: Scribe;
  saveAgain(): void;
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
  const documents = new DocumentStore(database, scribe, `seat-${id}`);
  const doc = await documents.load();
  const player = new Player(card.device, doc, () => scribe.settled(), liveLuck);
  const room = await Room.open(doc);
  return {
    card,
    player,
    scribe,
    room,
    device: card.device,
    stamp: () => player.stamp,
    saveAgain: () => void documents.saveWhole(),
    close() {
      room.close();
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
