import { Dexie, type EntityTable, type Table } from 'dexie';
import { liveLuck } from '../campaign/luck';
import { FORMAT, Refusal } from '../campaign/record';

/** A campaign that this device referees, as the first screen lists it. */
export interface CampaignCard {
  id: string;
  format: number;
  name: string;
  day: number;
}

/** A place at someone's table. Its id names its copy of the party document. */
export interface SeatCard {
  id: string;
  format: number;
  campaign: string;
  name: string;
  device: string;
  window: boolean;
}

export interface RecordRow {
  campaign: string;
  key: string;
  value: unknown;
}

export type Database = Dexie & {
  campaigns: EntityTable<CampaignCard, 'id'>;
  rows: Table<RecordRow, [string, string]>;
  seats: EntityTable<SeatCard, 'id'>;
  updates: EntityTable<{ id: number; document: string; update: Uint8Array }, 'id'>;
  /** What belongs to the device and not to a campaign. */
  own: EntityTable<{ key: string; value: unknown }, 'key'>;
};

export function openDatabase(name = 'hexfare'): Database {
  const database = new Dexie(name) as Database;
  database.version(1).stores({
    campaigns: 'id',
    rows: '[campaign+key], campaign',
    seats: 'id',
    updates: '++id, document',
    own: 'key',
  });
  return database;
}

export function deviceId(database: Database): Promise<string> {
  return database.transaction('rw', database.own, async () => {
    const value = ((await database.own.get('device'))?.value as string | undefined) ?? liveLuck.newId();
    await database.own.put({ key: 'device', value });
    return value;
  });
}

export function refuseNewerFormat(format: number): void {
  if (format > FORMAT)
    throw new Refusal('This was saved by a newer Hexfare. Update the app to open it; nothing was changed.');
}
