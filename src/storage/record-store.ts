import { equalFlat } from 'lib0/array';
import { setIfUndefined } from 'lib0/map';
import type { GmRecord } from '../campaign/record/record';
import type { HexKey } from '../hex/hex';
import { CHART_LAYERS } from '../world/chart';
import { fromBlocks, indexOf } from '../world/block-index';
import type { Entry, Table } from '../world/tables';
import { cardOf, type Database } from './database';
import type { WriteQueue } from './write-queue';
import { migrate } from '../campaign/record/migrate';
import { FORMAT, refuseNewerFormat } from '../campaign/record/format';

type Rows = Map<string, unknown>;
type Chunk = Record<HexKey, unknown>;

/** A line for each different hex: its JSON, a tab, and JSON of its keys. This is read back much sooner than stored objects. */
function chunkToText(chunk: Chunk): string {
  const keysOf = new Map<string, string[]>();
  for (const [key, hex] of Object.entries(chunk))
    if (hex !== undefined) setIfUndefined(keysOf, JSON.stringify(hex), (): string[] => []).push(key);
  return [...keysOf].map(([hex, keys]) => `${hex}\t${JSON.stringify(keys)}`).join('\n');
}

/** Equal hexes are one object, which `parsed` keeps by its JSON. Before format 3 the row held the chunk itself. */
function rowToChunk(row: unknown, parsed: Map<string, unknown>): Chunk {
  if (typeof row !== 'string') return row as Chunk;
  const chunk: Chunk = {};
  for (const line of row.split('\n').filter(Boolean)) {
    const [json = '', keys = ''] = line.split('\t');
    const hex = setIfUndefined(parsed, json, (): unknown => JSON.parse(json));
    for (const key of JSON.parse(keys) as HexKey[]) chunk[key] = hex;
  }
  return chunk;
}

function sameChunk(a: Chunk, b: Chunk | undefined): boolean {
  if (a === b) return true;
  const keys = Object.keys(a);
  return !!b && keys.length === Object.keys(b).length && keys.every((key) => a[key] === b[key]);
}

const ENTRIES_IN_A_ROW = 250;

/** The tables' entries in runs, by the key of their row, so that editing one entry writes only its run. */
function entryRows(tables: readonly Table[] = []): Map<string, Entry[]> {
  const rows = new Map<string, Entry[]>();
  for (const [place, { entries }] of tables.entries())
    for (let from = 0; from < entries.length; from += ENTRIES_IN_A_ROW)
      rows.set(`entries/${place}/${from}`, entries.slice(from, from + ENTRIES_IN_A_ROW));
  return rows;
}

/** Before format 3 the entries were in the tables' own row. */
function tablesIn(rows: Rows): unknown {
  const tables = rows.get('tables');
  if (!Array.isArray(tables)) return tables;
  return (tables as Table[]).map((table, place) => {
    const runs: unknown[] = [];
    for (let from = 0; rows.has(`entries/${place}/${from}`); from += ENTRIES_IN_A_ROW)
      runs.push(rows.get(`entries/${place}/${from}`));
    return runs.length > 0 ? { ...table, entries: runs.flat() } : table;
  });
}

function layersOf({ world, party: { chart } }: GmRecord): Record<string, Chunk> {
  const { archived: _archived, ...chartLayers } = chart;
  return { lands: world.lands, ...chartLayers };
}

/** The rows that differ, with undefined for one to delete. Records are immutable, so identity is enough. */
function changedRows(before: GmRecord | null, after: GmRecord): Rows {
  const {
    world,
    party: { chart, ink, ...party },
    history: { finished, archives, previousTurn, notes, replacedMaps, ...history },
    ...rest
  } = after;
  const head = { ...rest, party, history };
  const rows: Rows = new Map([['head', head]]);
  const { lands: _lands, tables: _tables, ...restOfWorld } = world;
  // The rows 'printing', 'volume' and 'bound' keep the names under which released versions stored them.
  if (world !== before?.world) rows.set('printing', restOfWorld);
  if (world.tables !== before?.world.tables) {
    rows.set(
      'tables',
      world.tables.map((table) => ({ ...table, entries: [] })),
    );
    const [old, fresh] = [entryRows(before?.world.tables), entryRows(world.tables)];
    for (const key of old.keys()) if (!fresh.has(key)) rows.set(key, undefined);
    for (const [key, run] of fresh) if (!equalFlat(run, old.get(key) ?? [])) rows.set(key, run);
  }
  if (replacedMaps !== before?.history.replacedMaps) rows.set('replaced-maps', replacedMaps);
  if (ink !== before?.party.ink) rows.set('ink', ink);
  if (notes !== before?.history.notes) rows.set('notes', notes);
  if (previousTurn !== before?.history.previousTurn) rows.set('previous-turn', previousTurn);
  const lists = [
    ['turn', before?.history.finished, finished],
    ['volume', before?.history.archives, archives],
    ['bound', before?.party.chart.archived, chart.archived],
  ] as [string, Chunk?, Chunk?][];
  for (const [kind, old = {}, fresh = {}] of lists) {
    for (const key of old === fresh ? [] : Object.keys({ ...old, ...fresh }))
      if (old[key] !== fresh[key]) rows.set(`${kind}/${key}`, fresh[key]);
  }
  for (const [layer, hexes] of Object.entries(layersOf(after))) {
    const earlier = (before && layersOf(before)[layer]) ?? {};
    if (earlier === hexes) continue;
    const [old, fresh] = [indexOf(earlier), indexOf(hexes)];
    for (const key of old.keys()) if (!fresh.has(key)) rows.set(`${layer}/${key}`, undefined);
    for (const [key, chunk] of fresh)
      if (!sameChunk(chunk, old.get(key))) rows.set(`${layer}/${key}`, chunkToText(chunk));
  }
  return rows;
}

/** In the format that the rows were written in. */
function rowsToRecord(rows: Rows): unknown {
  const blocks = new Map<string, Map<string, Chunk>>(
    ['lands', ...CHART_LAYERS].map((layer) => [layer, new Map()]),
  );
  const [finished, archives, archived] = [[], [], {}];
  const lists: Record<string, object> = { turn: finished, volume: archives, bound: archived };
  const parsed = new Map<string, unknown>();
  for (const [key, value] of rows) {
    const [kind = '', name = ''] = key.split('/');
    if (kind in lists) Object.assign(lists[kind] ?? {}, { [name]: value });
    else blocks.get(kind)?.set(name, rowToChunk(value, parsed));
  }
  const head = rows.get('head') as Partial<GmRecord> | undefined;
  // An older format's rows may be cut differently, so a copy leaves their index behind.
  const joined = (index: Map<string, Chunk>): Chunk =>
    head?.history ? fromBlocks(index) : { ...fromBlocks(index) };
  const { lands, ...chartLayers } = Object.fromEntries(
    [...blocks].map(([layer, index]) => [layer, joined(index)]),
  );
  const world = { ...(rows.get('printing') as object), lands, tables: tablesIn(rows) };
  const turns = { finished, previousTurn: rows.get('previous-turn') };
  // Before format 3 the record had no parts, and two of its keys had the names that their rows still have.
  if (!head?.history)
    return { ...head, world, chart: { ...chartLayers, bound: archived }, volumes: archives, ...turns };
  const history = {
    ...head.history,
    ...turns,
    archives,
    notes: rows.get('notes'),
    replacedMaps: rows.get('replaced-maps'),
  };
  const party = { ...head.party, chart: { ...chartLayers, archived }, ink: rows.get('ink') };
  return { ...head, world, party, history };
}

export async function readRecord(database: Database, id: string): Promise<GmRecord | null> {
  const card = await database.campaigns.get(id);
  if (!card) return null;
  refuseNewerFormat(card.format);
  const rows = await database.rows.where({ campaign: id }).toArray();
  return migrate(rowsToRecord(new Map(rows.map(({ key, value }) => [key, value]))));
}

export function writeRecord(database: Database, stored: GmRecord | null, record: GmRecord): Promise<void> {
  const { campaigns, rows } = database;
  const campaign = record.id;
  const changed = [...changedRows(stored, record)];
  return database.transaction('rw', campaigns, rows, async () => {
    if (!stored) await rows.where({ campaign }).delete();
    await Promise.all([
      campaigns.put(cardOf(record)),
      rows.bulkDelete(
        changed.flatMap(([key, value]) => (value === undefined ? [[campaign, key] as [string, string]] : [])),
      ),
      rows.bulkPut(
        changed.flatMap(([key, value]) => (value === undefined ? [] : [{ campaign, key, value }])),
      ),
    ]);
  });
}

/** Keeps one GM record as rows: a head, the blocks of its maps, runs of its tables' entries, and a row for each archive and each turn since. */
export class RecordStore {
  readonly #database: Database;
  readonly #writeQueue: WriteQueue;
  /** Moves on only after a good write, so the next one makes up for any that failed. */
  #stored: GmRecord | null = null;

  constructor(database: Database, writeQueue: WriteQueue) {
    this.#database = database;
    this.#writeQueue = writeQueue;
  }

  async load(id: string): Promise<GmRecord | null> {
    const [card, record] = await Promise.all([
      this.#database.campaigns.get(id),
      readRecord(this.#database, id),
    ]);
    // The rows of an older format are all replaced by the first save, in one transaction.
    this.#stored = card?.format === FORMAT ? record : null;
    return record;
  }

  /** Gives whether it was stored. */
  async save(record: GmRecord): Promise<boolean> {
    await this.#writeQueue.write(this, async () => {
      await writeRecord(this.#database, this.#stored, record);
      this.#stored = record;
    });
    return this.#stored === record;
  }
}
