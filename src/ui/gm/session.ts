import { liveLuck } from '../../campaign/luck';
import { partsOf, type PartyDocument } from '../../campaign/party-document';
import { FORMAT, type GmRecord, newCampaign, Refusal } from '../../campaign/record';
import { Referee } from '../../campaign/referee';
import { Host } from '../../link/host';
import { Room } from '../../link/room';
import { type Database, deviceId } from '../../storage/database';
import { DocumentStore } from '../../storage/document-store';
import { holdLock } from '../../storage/lock';
import { RecordStore } from '../../storage/record-store';
import { Scribe } from '../../storage/scribe';

/** A campaign that this tab referees, wired to its storage and its links. */
export interface GmSession {
  device: string;
  referee: Referee;
  parts: PartyDocument;
  host: Host;
  scribe: Scribe;
  saveAgain(): void;
  /** Seats a second window of this browser, and gives the id under which it opens. */
  seatWindow(): Promise<string>;
  close(): void;
}

export async function startSample(database: Database): Promise<string> {
  const { sampleJourney } = await import('../../content/sample');
  const record = newCampaign(sampleJourney(), await deviceId(database), liveLuck);
  const scribe = new Scribe();
  await new RecordStore(database, scribe).save(record);
  if (scribe.failure) throw new Refusal(`The campaign could not be saved: ${scribe.failure}.`);
  return record.id;
}

async function wire(database: Database, id: string, release: () => void): Promise<GmSession> {
  const scribe = new Scribe();
  const [records, documents] = [
    new RecordStore(database, scribe),
    new DocumentStore(database, scribe, `gm-${id}`),
  ];
  const [record, doc, device] = await Promise.all([records.load(id), documents.load(), deviceId(database)]);
  if (!record) throw new Refusal('There is no such campaign on this device.');
  const referee = new Referee(record, doc, (changed: GmRecord) => records.save(changed), liveLuck);
  await referee.review();
  const room = await Room.open(doc);
  const host = new Host(referee, room);
  return {
    device,
    referee,
    host,
    scribe,
    parts: partsOf(doc),
    saveAgain: () => void Promise.all([records.save(referee.game.record), documents.saveWhole()]),
    async seatWindow() {
      const seat = liveLuck.newId();
      await host.openWindowSeat(seat);
      await database.seats.put({
        id: seat,
        format: FORMAT,
        campaign: id,
        name: record.name,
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
