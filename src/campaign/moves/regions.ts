import { Refusal } from '../../engine/refusal';
import { type Hex, hexToKey, keyToHex } from '../../hex/hex';
import { redrawTerrains } from '../../world/chart-archive';
import { withChanges } from '../../world/block-index';
import { changeLands } from '../../world/editing';
import { COLOUR, inRegion, type OwnTerrain, type Region, repainted } from '../../world/regions';
import type { Table } from '../../world/tables';
import type { Lands } from '../../world/world';
import { amended, type GmRecord } from '../record/record';
import { LONGEST_NAME } from '../record/values';
import { editLands } from './mapmaking';
import type { Move } from './play';

// Regions, and the GM's own terrains.

/** Why a region or a terrain cannot have this name, or null if it can. */
export function refuseName(name: string): string | null {
  if (!name.trim()) return 'Give it a name.';
  return name.length > LONGEST_NAME ? `A name holds at most ${LONGEST_NAME} characters.` : null;
}

function named<Item extends { name: string }>(item: Item): Item {
  const refusal = refuseName(item.name);
  if (refusal) throw new Refusal(refusal);
  return { ...item, name: item.name.trim() };
}

/** Every hex of a region is given to this one, or to none. */
function handedOver(lands: Lands, from: string, to: Region | undefined): Lands {
  const hexes = Object.keys(lands).filter((key) => lands[key]?.region === from);
  return changeLands(lands, hexes.map(keyToHex), (land) => inRegion(land, to));
}

export function addRegion(region: Omit<Region, 'id'>): Move {
  return ({ record }, random) =>
    amended(record, {
      world: { regions: [...record.world.regions, named({ ...region, id: random.newId() })] },
    });
}

/** A new Danger goes to all of its hexes. Any other change leaves those that the GM has set apart. */
export function editRegion(id: string, change: (region: Region) => Region): Move {
  return ({ record }) => {
    const { regions, lands } = record.world;
    const before = regions.find((region) => region.id === id);
    if (!before) return record;
    const after = named(change(before));
    return amended(record, {
      world: {
        regions: regions.map((region) => (region === before ? after : region)),
        lands: after.danger === before.danger ? lands : handedOver(lands, id, after),
      },
    });
  };
}

/** Without its region a table would be rolled all over the map, so it is rolled nowhere. */
export function unassigned({ where: _where, ...table }: Table): Table {
  return table;
}

export function removeRegion(id: string): Move {
  return ({ record }) => {
    const { regions, lands, tables } = record.world;
    return amended(record, {
      world: {
        regions: regions.filter((region) => region.id !== id),
        lands: handedOver(lands, id, undefined),
        tables: tables.map((table) => (table.where?.region === id ? unassigned(table) : table)),
      },
    });
  };
}

/** With no id, it rubs out whichever region the hexes are in. Blank paper stays blank. */
export function paintRegion(hexes: readonly Hex[], id: string | undefined): Move {
  return (game, random) => {
    const { regions, lands } = game.record.world;
    const region = regions.find((each) => each.id === id);
    if (id !== undefined && !region) throw new Refusal('There is no region to paint. Tap New region first.');
    const onMap = hexes.filter((hex) => lands[hexToKey(hex)]);
    if (onMap.length === 0) return game.record;
    return editLands(() => changeLands(lands, onMap, (land) => inRegion(land, region)))(game, random);
  };
}

/** A table that is already rolled somewhere stays there, and the region gets a copy. */
export function giveTable(regionId: string, tableId: string): Move {
  return ({ record }, random) => {
    const { regions, tables } = record.world;
    const [region, table] = [
      regions.find(({ id }) => id === regionId),
      tables.find(({ id }) => id === tableId),
    ];
    if (!region || !table) return record;
    const { path } = table.where ?? {};
    const given = { ...table, where: { region: regionId, ...(path && { path }) } };
    return amended(record, {
      world: {
        tables: table.where
          ? [{ ...given, id: random.newId(), name: `${region.name}: ${table.name}` }, ...tables]
          : [given, ...tables.filter((each) => each !== table)],
      },
    });
  };
}

function checked(terrain: OwnTerrain): OwnTerrain {
  if (!COLOUR.test(terrain.colour)) throw new Refusal('Choose a colour.');
  return named(terrain);
}

/** The hexes that have them follow, on the party's map too. */
function withTerrains(record: GmRecord, terrains: OwnTerrain[]): GmRecord {
  const { world, party } = record;
  const changed = repainted(world.lands, terrains);
  return amended(record, {
    world: {
      terrains,
      lands: withChanges(world.lands, changed),
    },
    party: { chart: redrawTerrains(party.chart, terrains) },
  });
}

export function addTerrain(terrain: Omit<OwnTerrain, 'id'>): Move {
  return ({ record }, random) =>
    amended(record, {
      world: { terrains: [...record.world.terrains, checked({ ...terrain, id: random.newId() })] },
    });
}

export function editTerrain(id: string, changes: Partial<Omit<OwnTerrain, 'id'>>): Move {
  return ({ record }) =>
    withTerrains(
      record,
      record.world.terrains.map((terrain) =>
        terrain.id === id ? checked({ ...terrain, ...changes }) : terrain,
      ),
    );
}

/** Its hexes go back to its base. */
export function removeTerrain(id: string): Move {
  return ({ record }) => {
    const { terrains, tables } = record.world;
    const without = (table: Table): Table =>
      table.where?.own?.includes(id)
        ? { ...table, where: { ...table.where, own: table.where.own.filter((each) => each !== id) } }
        : table;
    return withTerrains(
      amended(record, { world: { tables: tables.map(without) } }),
      terrains.filter((terrain) => terrain.id !== id),
    );
  };
}
