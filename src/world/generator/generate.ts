import type { Chance } from '../../dice/dice';
import { seededChance } from '../../dice/seeded';
import {
  DIRECTIONS,
  distance,
  type Hex,
  type HexKey,
  hexToKey,
  neighbour,
  neighboursOf,
  offsetsWithin,
  shift,
} from '../../hex/hex';
import { type Cell, cellToHex, type Numbering } from '../../hex/numbering';
import { findRoute, stepsToHexes } from '../../hex/route';
import { regionOf, unpaintedLand } from '../editing';
import { isWater, type Land, type Terrain } from '../land';
import { type Atlas, centredOn, type Lands, layPath } from '../world';
import { pick, siteMaker } from './names';
import { raiseRelief, type Relief } from './relief';
import { type Patron, stock } from './stocking';

export const SIZES = { small: [20, 15], medium: [36, 26], large: [58, 43] } as const;

/** Warmth and rain, each added to a hex's own. */
export const MAP_CLIMATES = {
  temperate: [0.5, 0],
  cold: [0.14, -0.05],
  arid: [0.8, -0.42],
  tropical: [0.92, 0.2],
} as const;

export interface Recipe {
  seed: number;
  size: keyof typeof SIZES;
  climate: keyof typeof MAP_CLIMATES;
}

const PRINTED: Numbering = { pointy: false, shoved: 'even', origin: [1, 1] };
const [STREAM, RIVER] = [7, 13];
const HEXES_PER_TOWN = 70;
const HEXES_PER_SITE = 22;
/** In hexes: the map that home should have all round it, and the longest walk to its nearest site. */
const ROOM_AT_HOME = 3;
const FIRST_WALK = 3;

function rectangleOf([columns, rows]: readonly [number, number]): Hex[] {
  return Array.from({ length: columns * rows }, (_, index): Cell => [
    (index % columns) + 1,
    Math.floor(index / columns) + 1,
  ]).map((cell) => cellToHex(PRINTED, cell));
}

function terrainOf(cell: Relief, bySea: boolean, climate: Recipe['climate']): Terrain {
  const { height, pooled, flow } = cell;
  const [warmth, rain] = [
    MAP_CLIMATES[climate][0] + (cell.south - 0.5) * 0.3 - height * 0.15,
    cell.wetness + MAP_CLIMATES[climate][1],
  ];
  if (height < 0) return 'ocean';
  if (pooled > 0.1 && flow > 4 && rain > 0.3) return 'lake';
  if (height > 0.87) return 'mountains';
  if (height > 0.68) return rain > 0.6 && warmth > 0.1 ? 'forested-hills' : 'hills';
  if (warmth < 0.08) return 'tundra';
  if (rain > 0.72 && (height < 0.14 || pooled > 0.04)) return 'swamp';
  if (bySea && rain < 0.6) return 'coast';
  if (rain < 0) return warmth > 0.6 && height < 0.5 ? 'desert' : 'barrens';
  if (rain < 0.14) return 'scrub';
  if (rain < 0.52) return 'plains';
  return warmth > 0.75 && rain > 0.65 ? 'jungle' : rain > 0.85 ? 'deep-forest' : 'forest';
}

const around = (lands: Lands, hex: Hex): Land[] =>
  DIRECTIONS.flatMap((side) => lands[hexToKey(neighbour(hex, side))] ?? []);
const EASY: Partial<Record<Terrain, number>> = {
  farmland: 1.5,
  plains: 1.5,
  coast: 1.5,
  scrub: 2,
  forest: 2.5,
  hills: 3,
};

/** Far apart, on one landmass, and by water where they can be. */
function foundTowns(lands: Lands, cells: Relief[], chance: Chance): Hex[] {
  const at = (hex: Hex): Land => lands[hexToKey(hex)] as Land;
  const peak = cells.reduce((highest, cell) => (cell.height > highest.height ? cell : highest));
  const mainland = regionOf(lands, peak.hex, ({ terrain }) => isWater(terrain));
  const appeal = (hex: Hex): number =>
    chance(6) +
    (at(hex).paths.river ? 5 : 0) +
    (at(hex).terrain === 'coast' ? 3 : 0) +
    (EASY[at(hex).terrain] ? 8 : 0) +
    around(lands, hex).length * 2;
  const towns: Hex[] = [];
  for (const [hex] of mainland
    .map((each) => [each, appeal(each)] as const)
    .toSorted(([, a], [, b]) => b - a)) {
    if (
      towns.length < Math.max(3, cells.length / HEXES_PER_TOWN) &&
      towns.every((town) => distance(town, hex) >= 5)
    )
      towns.push(hex);
  }
  return towns;
}

/** Each town to the nearest that is already joined, over easy ground and existing roads. */
function layRoads(lands: Lands, towns: Hex[]): void {
  const [joined, rest] = [towns.slice(0, 1), towns.slice(1)];
  const cost = (from: Hex, side: (typeof DIRECTIONS)[number]): number => {
    const to = lands[hexToKey(neighbour(from, side))];
    if (!to || isWater(to.terrain)) return Infinity;
    return lands[hexToKey(from)]?.paths.road?.includes(side)
      ? 1
      : (EASY[to.terrain] ?? 6) + (to.paths.river ? 1 : 0);
  };
  while (rest.length > 0) {
    const [from, to] = rest
      .flatMap((town) => joined.map((other) => [town, other] as const))
      .reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best));
    layPath(lands, 'road', stepsToHexes(from, findRoute(from, to, cost) ?? []));
    joined.push(...rest.splice(rest.indexOf(from), 1));
  }
}

/** With home first: the most appealing of those that stand clear of the map's edge, or else the clearest. */
function homeFirst(lands: Lands, towns: Hex[]): Hex[] {
  const room = (town: Hex): number =>
    offsetsWithin(ROOM_AT_HOME).filter((offset) => lands[hexToKey(shift(town, offset))]).length;
  return towns.toSorted((a, b) => room(b) - room(a));
}

/** The wild hexes that a short walk from home reaches, over easy ground if any are. */
function nearHome(lands: Lands, towns: Hex[]): Land[] {
  const reached = (isOpen: (terrain: Terrain) => boolean): Land[] => {
    const hexes = new Map(towns.slice(0, 1).map((home) => [hexToKey(home), home]));
    for (let step = 0; step < FIRST_WALK; step++)
      for (const hex of Array.from(hexes.values(), neighboursOf).flat())
        if (isOpen(lands[hexToKey(hex)]?.terrain ?? 'ocean')) hexes.set(hexToKey(hex), hex);
    return [...hexes].flatMap(([key, hex]) =>
      towns.every((town) => distance(town, hex) > 1) ? (lands[key] as Land) : [],
    );
  };
  const easy = reached((terrain) => !!EASY[terrain]);
  return easy.length > 0 ? easy : reached((terrain) => !isWater(terrain));
}

function settle(lands: Lands, cells: Relief[], towns: Hex[], chance: Chance): void {
  const sites = siteMaker(chance);
  for (const { hex } of cells) {
    const land = lands[hexToKey(hex)] as Land;
    const remoteness = Math.min(...towns.map((town) => distance(town, hex)));
    const wildness =
      Math.floor((remoteness + (EASY[land.terrain] || isWater(land.terrain) ? 0 : 2)) / 3) -
      (land.paths.road ? 1 : 0);
    land.danger =
      remoteness <= 1 ? remoteness : Math.min(isWater(land.terrain) ? 2 : 4, Math.max(1, 1 + wildness));
    if (remoteness <= 1 && ['plains', 'scrub'].includes(land.terrain)) land.terrain = 'farmland';
    if (remoteness === 0) land.sites.push(sites.town());
    else if (remoteness > 1 && !isWater(land.terrain) && chance(HEXES_PER_SITE) === 1)
      land.sites.push(sites.hidden());
  }
  // So that the first evening has somewhere to arrive.
  const near = nearHome(lands, towns);
  if (near.length > 0 && near.every((land) => land.sites.length === 0))
    pick(near, chance).sites.push(sites.hidden());
}

/** The same recipe always gives the same map. `relief` is keyed as the map is before it is centred on its first town. */
export function generateWithRelief({ seed, size, climate }: Recipe): {
  lands: Lands;
  towns: Hex[];
  relief: Map<HexKey, Relief>;
} {
  const chance = seededChance(seed);
  const relief = raiseRelief(rectangleOf(SIZES[size]), chance);
  const cells = [...relief.values()];
  const lands: Lands = {};
  for (const cell of cells) {
    const bySea = DIRECTIONS.some(
      (side) => (relief.get(hexToKey(neighbour(cell.hex, side)))?.height ?? 0) < 0,
    );
    lands[hexToKey(cell.hex)] = {
      terrain: terrainOf(cell, bySea, climate),
      danger: 1,
      paths: {},
      sites: [],
      details: {},
    };
  }
  const thirst = 1 - Math.min(0, MAP_CLIMATES[climate][1]) * 2;
  for (const { hex, drainsTo, flow } of cells) {
    const onWater = [hex, drainsTo?.hex ?? hex].every((end) =>
      isWater(lands[hexToKey(end)]?.terrain ?? 'ocean'),
    );
    if (drainsTo && flow >= STREAM * thirst && !onWater)
      layPath(lands, flow >= RIVER * thirst ? 'river' : 'stream', [hex, drainsTo.hex]);
  }
  const founded = foundTowns(lands, cells, chance);
  layRoads(lands, founded);
  const towns = homeFirst(lands, founded);
  settle(lands, cells, towns, chance);
  return { lands, towns, relief };
}

/** The map with its key written, and the person of its home town. */
export function generateWithPatron(recipe: Recipe): { atlas: Atlas; patron?: Patron } {
  const { lands, towns } = generateWithRelief(recipe);
  const atlas = centredOn({ lands, numbering: PRINTED }, towns[0] as Hex);
  // Dice of its own, so that new ideas never move a site.
  return { atlas, patron: stock(atlas, seededChance(-recipe.seed)) };
}

export function generate(recipe: Recipe): Atlas {
  return generateWithPatron(recipe).atlas;
}

export function blankAtlas(size: Recipe['size']): Atlas {
  const [columns, rows] = SIZES[size];
  const lands = Object.fromEntries(rectangleOf(SIZES[size]).map((hex) => [hexToKey(hex), unpaintedLand()]));
  return centredOn({ lands, numbering: PRINTED }, cellToHex(PRINTED, [columns >> 1, rows >> 1]));
}
