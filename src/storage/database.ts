import { Dexie, type EntityTable, type Table } from 'dexie';
import type { GmRecord } from '../campaign/record/record';

/** A campaign that this device referees, as the first screen lists it. */
export interface CampaignCard {
  id: string;
  format: number;
  name: string;
  day: number;
  /** How many of that day's turns are over. */
  part?: number;
  /** A card of format 2 or earlier lacks these two until its campaign is next opened. */
  rules?: string;
  playedAt?: number;
}

export function cardOf({ id, format, table, rules, turn }: GmRecord): CampaignCard {
  const { day, part } = turn.start;
  return { id, format, name: table.name, day, part, rules: rules.id, playedAt: Date.now() };
}

/** A seat at someone's table. Its id names its copy of the party document. */
export interface SeatCard {
  id: string;
  format: number;
  campaign: string;
  name: string;
  device: string;
  window: boolean;
  /** A table display. */
  display?: boolean;
  /** As last seen. A card lacks these until its seat has been opened and has had the view. */
  rules?: string;
  day?: number;
  playedAt?: number;
  /** The GM removed this device from the table. */
  removed?: boolean;
}

/** A deleted or replaced campaign, kept as a backup file. */
export interface BinnedCampaign {
  id: string;
  campaign: string;
  name: string;
  day: number;
  part?: number;
  rules?: string;
  /** Entries of format 2 or earlier lack it. */
  fate?: 'deleted' | 'replaced' | 'set aside';
  deletedAt: number;
  /** The ids of its images, whose tiles stay in `tiles`. */
  images?: string[];
  /** A ZIP without the tiles; or, up to format 2, JSON text with them. */
  file: Uint8Array<ArrayBuffer> | string;
}

export interface RecordRow {
  campaign: string;
  key: string;
  value: unknown;
}

/** A sealed copy; or, with no tag or label, one of its parts. */
export interface CopyRow {
  seat: string;
  sealed: string;
  tag?: string;
  turn?: string;
}

export type Database = Dexie & {
  campaigns: EntityTable<CampaignCard, 'id'>;
  rows: Table<RecordRow, [string, string]>;
  seats: EntityTable<SeatCard, 'id'>;
  updates: EntityTable<{ id: number; document: string; update: Uint8Array }, 'id'>;
  tiles: EntityTable<{ key: string; owner: string; bytes: Uint8Array<ArrayBuffer> }, 'key'>;
  bin: EntityTable<BinnedCampaign, 'id'>;
  /** A phone's sealed copies of GM records, one for each seat. */
  copies: Table<CopyRow, string>;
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
    bin: 'id',
    tiles: 'key, owner',
    copies: 'seat, tag',
  });
  return database;
}
