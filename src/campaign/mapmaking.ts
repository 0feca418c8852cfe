import { equalityDeep } from 'lib0/function';
import { type Hex, hexToKey, keyToHex, offsetsWithin, shift } from '../hex/hex';
import type { Numbering } from '../hex/numbering';
import { CENTRE } from '../hex/sub-hex';
import { addSightings, BLANK_CHART, forget, partyMap, type Sighting } from '../world/chart';
import { extend, MOST_HEXES, unpaintedLand } from '../world/editing';
import type { Land } from '../world/land';
import { hexesUnder, type MapImage } from '../world/map-image';
import { MOST_ROWS, nestsTooDeep, weighed } from '../world/table-odds';
import { DEEPEST_NESTING, type Table } from '../world/tables';
import type { Atlas, Lands, World } from '../world/world';
import { turnsPlayed } from './binding';
import type { Note } from './notes';
import type { Move } from './play';
import { type GmRecord, withTurn } from './record';
import { Refusal } from './refusal';

function withWorld(record: GmRecord, changes: Partial<World>): GmRecord {
  return { ...record, world: { ...record.world, ...changes } };
}

function withSightings(record: GmRecord, sightings: Sighting[]): GmRecord {
  return { ...record, chart: addSightings(record.chart, record.world.lands, sightings) };
}

function lookAround(hex: Hex): Sighting[] {
  return [
    { lesson: 'visited', hex },
    { lesson: 'seen', hex, radius: 1 },
  ];
}

function refuseUnderWay({ turn }: GmRecord): void {
  if (turn.frozen) throw new Refusal('The party is under way. Finish this turn, or undo it, first.');
}

/** The party sees at once what changes around it; before its first day, it sees every change to what it knows. */
export function editLands(change: (lands: Lands) => Lands): Move {
  return ({ record }) => {
    const lands = change(record.world.lands);
    if (Object.keys(lands).length > MOST_HEXES) throw new Refusal(`A map holds at most ${MOST_HEXES} hexes.`);
    const { position, lost } = record.turn.start;
    const known =
      turnsPlayed(record) === 0
        ? Object.keys(partyMap(record.chart)).map((key): Sighting => ({ lesson: 'seen', hex: keyToHex(key) }))
        : [];
    return withSightings(withWorld(record, { lands }), lost ? [] : [...known, ...lookAround(position)]);
  };
}

export function placeParty(hex: Hex): Move {
  return ({ record }) => {
    refuseUnderWay(record);
    if (!record.world.lands[hexToKey(hex)]) throw new Refusal('The party must stand on the map.');
    const start = {
      ...record.turn.start,
      position: hex,
      believed: hex,
      within: CENTRE,
      believedWithin: CENTRE,
      lost: false,
    };
    // Before its first day, the party was never where it had been put.
    const placed = withTurn(turnsPlayed(record) === 0 ? { ...record, chart: BLANK_CHART } : record, {
      start,
    });
    return withSightings({ ...placed, previousTurn: null }, [{ lesson: 'way-found' }, ...lookAround(hex)]);
  };
}

export function reveal(hexes: Hex[]): Move {
  return ({ record }) =>
    withSightings(
      record,
      hexes.map((hex) => ({ lesson: 'seen', hex })),
    );
}

/** The party cannot forget the hexes around it. */
export function hide(hexes: Hex[]): Move {
  return ({ record }) => {
    const inSight = offsetsWithin(1).map((offset) => hexToKey(shift(record.turn.start.believed, offset)));
    return {
      ...record,
      chart: forget(
        record.chart,
        hexes.map(hexToKey).filter((key) => !inSight.includes(key)),
      ),
    };
  };
}

export function replaceMap(atlas: Atlas): Move {
  return (game, luck) => {
    refuseUnderWay(game.record);
    const record = { ...withWorld(game.record, { ...atlas, images: {} }), chart: BLANK_CHART };
    return placeParty(CENTRE)({ ...game, record }, luck);
  };
}

/** The GM's image brings its numbering, and unpainted hexes wherever it reaches past the map. */
export function layImage(whose: 'gm' | 'players', image: MapImage | undefined, numbering: Numbering): Move {
  return (game, luck) => {
    const record = withWorld(game.record, {
      numbering,
      images: { ...game.record.world.images, [whose]: image },
    });
    if (!image || whose === 'players') return record;
    if (((image.width / image.scale.x) * (image.height / image.scale.y)) / 2.6 > MOST_HEXES) {
      throw new Refusal(
        `With those marks the image would hold more than ${MOST_HEXES} hexes. Check their numbers.`,
      );
    }
    // A blank sheet's hexes would stick out around the image.
    const isKept = ([key, land]: [string, Land]): boolean =>
      turnsPlayed(record) > 0 ||
      record.turn.frozen !== null ||
      key === hexToKey(record.turn.start.position) ||
      !equalityDeep(land, unpaintedLand());
    return editLands((lands) =>
      extend(Object.fromEntries(Object.entries(lands).filter(isKept)), hexesUnder(image, numbering.pointy)),
    )({ ...game, record }, luck);
  };
}

export function renumber(numbering: Numbering): Move {
  return ({ record }) => withWorld(record, { numbering });
}

function withTables(record: GmRecord, tables: Table[], changed: Table[]): GmRecord {
  for (const { id, name, entries } of changed) {
    if (entries.length > MOST_ROWS) throw new Refusal(`A table holds at most ${MOST_ROWS} rows.`);
    if (nestsTooDeep(tables, id))
      throw new Refusal(`${name} would lead back to itself, or more than ${DEEPEST_NESTING} tables deep.`);
  }
  return withWorld(record, { tables });
}

/** New tables come first, so that one which is given a terrain wins over the stock table for it. */
export function addTables(given: Table[]): Move {
  return ({ record }, luck) => {
    const ids = given.map(() => luck.newId());
    const idOf = (name: string): string | undefined =>
      ids[given.findIndex(({ id }) => id === name)] ??
      record.world.tables.find((table) => table.name === name)?.id;
    const added = given.map((table, index) => ({
      ...table,
      id: ids[index] ?? '',
      entries: table.entries.map(({ table: link, ...entry }) =>
        link && idOf(link) ? { ...entry, table: idOf(link) } : entry,
      ),
    }));
    return withTables(record, [...added, ...record.world.tables], added);
  };
}

export function editTable(id: string, change: (table: Table) => Table): Move {
  return ({ record }) => {
    const tables = record.world.tables.map((table) => (table.id === id ? weighed(change(table)) : table));
    return withTables(
      record,
      tables,
      tables.filter((table) => table.id === id),
    );
  };
}

export function removeTable(id: string): Move {
  return ({ record }) => {
    const user = record.world.tables.find(({ entries }) => entries.some(({ table }) => table === id));
    if (user) throw new Refusal(`${user.name} rolls on this table. Change that row first.`);
    return withWorld(record, { tables: record.world.tables.filter((table) => table.id !== id) });
  };
}

export function addNote(note: Omit<Note, 'id' | 'author'>): Move {
  return ({ record }, luck) => ({
    ...record,
    notes: [...(record.notes ?? []), { ...note, id: luck.newId(), author: note.hex ? 'Rumour' : 'GM' }],
  });
}

export function removeNote(id: string): Move {
  return ({ record }) => ({ ...record, notes: record.notes?.filter((note) => note.id !== id) });
}
