import type { FinishedTurn, GmRecord } from '../campaign/record';
import { type HexKey, keyToHex } from '../hex/hex';
import { type Chart, LEAVES } from '../world/chart';
import type { World } from '../world/world';
import { type Database, refuseNewerFormat } from './database';
import type { Scribe } from './scribe';

const CHUNK = 16;

type Rows = Map<string, unknown>;
type Chunk = Record<HexKey, unknown>;

function chunksOf(layer: string, hexes: Chunk): Map<string, Chunk> {
  const chunks = new Map<string, Chunk>();
  for (const [key, value] of Object.entries(hexes)) {
    const { q, r } = keyToHex(key);
    const name = `${layer}/${Math.floor(q / CHUNK)},${Math.floor(r / CHUNK)}`;
    const chunk = chunks.get(name) ?? {};
    chunk[key] = value;
    chunks.set(name, chunk);
  }
  return chunks;
}

function sameChunk(a: Chunk, b: Chunk | undefined): boolean {
  const keys = Object.keys(a);
  return !!b && keys.length === Object.keys(b).length && keys.every((key) => a[key] === b[key]);
}

function layersOf({ world, chart }: GmRecord): Record<string, Chunk> {
  return { lands: world.lands, ...chart };
}

/** The rows that differ, with undefined for one to delete. Records are immutable, so identity is enough. */
function changedRows(before: GmRecord | null, after: GmRecord): Rows {
  const { world, chart: _chart, finished, previousTurn, ...head } = after;
  const rows: Rows = new Map([['head', head]]);
  const { lands: _lands, tables: _tables, ...printing } = world;
  if (world !== before?.world) rows.set('printing', printing);
  if (world.tables !== before?.world.tables) rows.set('tables', world.tables);
  if (previousTurn !== before?.previousTurn) rows.set('previous-turn', previousTurn);
  for (let index = 0; index < Math.max(finished.length, before?.finished.length ?? 0); index++) {
    if (finished[index] !== before?.finished[index]) rows.set(`turn/${index}`, finished[index]);
  }
  for (const [layer, hexes] of Object.entries(layersOf(after))) {
    const earlier = (before && layersOf(before)[layer]) ?? {};
    if (earlier === hexes) continue;
    const [old, fresh] = [chunksOf(layer, earlier), chunksOf(layer, hexes)];
    for (const key of old.keys()) if (!fresh.has(key)) rows.set(key, undefined);
    for (const [key, chunk] of fresh) if (!sameChunk(chunk, old.get(key))) rows.set(key, chunk);
  }
  return rows;
}

function rowsToRecord(rows: Rows): GmRecord {
  const layers: Record<string, Chunk> = Object.fromEntries(['lands', ...LEAVES].map((layer) => [layer, {}]));
  const finished: FinishedTurn[] = [];
  for (const [key, value] of rows) {
    const [kind = '', name] = key.split('/');
    if (kind === 'turn') finished[Number(name)] = value as FinishedTurn;
    else Object.assign(layers[kind] ?? {}, value);
  }
  const { lands, ...chart } = layers;
  return {
    ...(rows.get('head') as GmRecord),
    world: { ...(rows.get('printing') as object), lands, tables: rows.get('tables') } as World,
    chart: chart as unknown as Chart,
    previousTurn: rows.get('previous-turn') as GmRecord['previousTurn'],
    finished,
  };
}

export async function readRecord(database: Database, id: string): Promise<GmRecord | null> {
  const card = await database.campaigns.get(id);
  if (!card) return null;
  refuseNewerFormat(card.format);
  const rows = await database.rows.where({ campaign: id }).toArray();
  return rowsToRecord(new Map(rows.map(({ key, value }) => [key, value])));
}

export function writeRecord(database: Database, stored: GmRecord | null, record: GmRecord): Promise<void> {
  const { campaigns, rows } = database;
  const { id: campaign, format, name } = record;
  const changed = [...changedRows(stored, record)];
  return database.transaction('rw', campaigns, rows, async () => {
    await Promise.all([
      campaigns.put({ id: campaign, format, name, day: record.turn.start.day }),
      rows.bulkDelete(
        changed.flatMap(([key, value]) => (value === undefined ? [[campaign, key] as [string, string]] : [])),
      ),
      rows.bulkPut(
        changed.flatMap(([key, value]) => (value === undefined ? [] : [{ campaign, key, value }])),
      ),
    ]);
  });
}

/** Keeps one GM record as rows: a head, map chunks, and a row for each finished turn. */
export class RecordStore {
  readonly #database: Database;
  readonly #scribe: Scribe;
  /** Moves on only after a good write, so the next one makes up for any that failed. */
  #stored: GmRecord | null = null;

  constructor(database: Database, scribe: Scribe) {
    this.#database = database;
    this.#scribe = scribe;
  }

  async load(id: string): Promise<GmRecord | null> {
    return (this.#stored = await readRecord(this.#database, id));
  }

  save(record: GmRecord): Promise<void> {
    return this.#scribe.write(this, async () => {
      await writeRecord(this.#database, this.#stored, record);
      this.#stored = record;
    });
  }
}
