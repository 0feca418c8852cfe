import type { PathKind, Terrain } from '../world/land';
import type { Entry, Table } from '../world/tables';
import { HILLS, MOUNTAINS } from './events/heights';
import { COAST, FARMLAND, PLAINS, SCRUB, SWAMP } from './events/lowlands';
import { withId } from './events/ids';
import { withSeenAs } from './events/seen-as';
import { AFLOAT, SETTLED, WASTE, WILD, WOODED } from './events/shared';
import { BARRENS, DESERT, TUNDRA } from './events/wastes';
import { LAKE, OCEAN } from './events/waters';
import { RIVER, ROAD, STREAM, TRAIL } from './events/ways';
import { DEEP_FOREST, FOREST, FORESTED_HILLS, JUNGLE } from './events/woods';

// These name no DC, and no effect but food, so they serve any rule set. An entry with foes is a threat.

function land(name: string, terrain: Terrain, own: Entry[], shared: Entry[]): Table {
  return {
    id: terrain,
    name,
    where: { terrains: [terrain] },
    entries: [...own, ...shared].map(withId).map(withSeenAs),
  };
}

function way(name: string, path: PathKind, own: Entry[], shared: Entry[]): Table {
  return { id: path, name, where: { path }, entries: [...own, ...shared].map(withId).map(withSeenAs) };
}

export const STOCK_EVENTS: Table[] = [
  way('Road', 'road', ROAD, SETTLED),
  way('River', 'river', RIVER, AFLOAT),
  way('Stream', 'stream', STREAM, WILD),
  way('Trail', 'trail', TRAIL, WILD),
  land('Plains', 'plains', PLAINS, WILD),
  land('Farmland', 'farmland', FARMLAND, SETTLED),
  land('Scrub', 'scrub', SCRUB, WASTE),
  land('Coast', 'coast', COAST, SETTLED),
  land('Forest', 'forest', FOREST, WOODED),
  land('Forested hills', 'forested-hills', FORESTED_HILLS, WILD),
  land('Deep forest', 'deep-forest', DEEP_FOREST, WOODED),
  land('Swamp', 'swamp', SWAMP, WILD),
  land('Jungle', 'jungle', JUNGLE, WOODED),
  land('Desert', 'desert', DESERT, WASTE),
  land('Hills', 'hills', HILLS, WILD),
  land('Mountains', 'mountains', MOUNTAINS, WILD),
  land('Lake', 'lake', LAKE, AFLOAT),
  land('Ocean', 'ocean', OCEAN, AFLOAT),
  land('Barrens', 'barrens', BARRENS, WASTE),
  land('Tundra', 'tundra', TUNDRA, WASTE),
];
